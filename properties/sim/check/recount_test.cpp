// The recount fires on what is in range and adds up, yet is not what the rules make of the substep.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

/// Takes one sound substep on `input`, spoils it, and gives the failure as `check/clause: message`.
std::string recounted(const Scene& scene, Input input, const std::function<void(Substep&)>& corrupt) {
    Substep seen{.state = scene.state(), .input = input};
    step(scene.level(), seen.state, seen.input, seen.events);
    EXPECT_FALSE(Checker(scene.level(), scene.state()).after_step(seen.input, seen.state, seen.events));
    corrupt(seen);
    const Failure failure = Checker(scene.level(), scene.state())
                                .after_step(seen.input, seen.state, seen.events)
                                .value_or(Failure{});
    return failure.check + "/" + failure.clause + ": " + failure.message;
}

const Input pressing{.buttons = {act_button}};

void add(Substep& s, Event event) {
    event.tick = s.state.tick;
    s.events.push_back(event);
}

TEST(Recount, FiresOnTheWrongAnswerToAPress) {
    const Scene scene({"1KX", "=.."});
    EXPECT_EQ(recounted(scene, pressing, [](Substep& s) { s.events[0].reason = Denial::station_busy; }),
              "feedback/answer: the rules give denied (nothing_here) by cook 0 at the counter at (0, 1), but "
              "the substep "
              "gave denied (station_busy) by cook 0 at the counter at (0, 1)");
}

TEST(Recount, FiresOnPointsThatAreOneOff) {
    Scene scene({"1KX", "w.."});
    scene.with_order(rice_bowl).holding(dish({cooked(rice)}));
    EXPECT_THAT(recounted(scene, pressing, [](Substep& s) { ++s.events[0].points; }),
                testing::StartsWith("feedback/points: the rules give served for 165 points"));
}

TEST(Recount, FiresOnAChangeThatNoEventExplains) {
    const std::vector<Corruption> table{
        {"recount_fixtures", "fixtures[2].cooked_at, of the stove at (2, 1), is 80",
         [](Substep& s) { --s.at(the_stove).cooked_at; }},
        {"recount_fixtures", "quality, of the counter at (4, 1), is 799",
         [](Substep& s) { --s.at(the_counter).food.quality; }},
        {"recount_cooks", "cooks[1].hand.plated is true, where", [](Substep& s) { s.hand().plated = true; }},
        {"recount_orders", "make it 1200", [](Substep& s) { --s.state.orders[0].expires_at; }},
        {"recount_next_order_at", "is 29", [](Substep& s) { --s.state.next_order_at; }},
        {"recount_stunned_until", "stunned_until[1]", [](Substep& s) { s.state.stunned_until[1] = 12; }},
        {"recount_tuning", "tuning.wash_ticks", [](Substep& s) { ++s.state.tuning.wash_ticks; }},
    };
    expect_each_to_fire("conservation", busy_scene(), table);
}

TEST(Recount, FiresOnAnEventWithoutGrounds) {
    const std::vector<Corruption> table{
        {"groundless", "no batch is due",
         [](Substep& s) { add(s, {.type = EventType::cooked, .fixture = the_stove}); }},
        {"groundless", "left that long",
         [](Substep& s) { add(s, {.type = EventType::burnt, .fixture = the_stove}); }},
        {"groundless", "names no stove", [](Substep& s) { add(s, {.type = EventType::burnt}); }},
        {"groundless", "no such cook or fixture",
         [](Substep& s) { add(s, {.type = EventType::burnt, .fixture = 99}); }},
        {"groundless", "run out of quality",
         [](Substep& s) { add(s, {.type = EventType::spoiled, .cook = 1}); }},
        {"groundless", "no such order",
         [](Substep& s) { add(s, {.type = EventType::order_missed, .recipe = soup}); }},
        {"groundless", "no new order",
         [](Substep& s) { add(s, {.type = EventType::order_added, .recipe = soup}); }},
        {"groundless", "handed_off by cook 0 from cook 1",
         [](Substep& s) { add(s, {.type = EventType::handed_off, .cook = 0, .from = 1}); }},
        {"groundless", "no hazards", [](Substep& s) { add(s, {.type = EventType::stunned, .cook = 1}); }},
        {"groundless", "nothing aborted", [](Substep& s) { s.decide(Verdict::aborted); }},
    };
    expect_each_to_fire("feedback", busy_scene(), table);
}

TEST(Recount, FiresOnAHazardWithoutGrounds) {
    const Scene scene({"1KX", "=.2"}, [](LevelSpec& level) { level.hazards.throwing = true; });
    for (const Event event : std::vector<Event>{{.type = EventType::stunned, .cook = 0},
                                                {.type = EventType::dashed, .cook = 0},
                                                {.type = EventType::thrown, .cook = 0},
                                                {.type = EventType::caught, .cook = 0, .from = 1},
                                                {.type = EventType::landed, .cook = 0, .fixture = 2},
                                                {.type = EventType::ignited, .fixture = 2},
                                                {.type = EventType::burnt_out, .fixture = 2},
                                                {.type = EventType::conveyed, .fixture = 2},
                                                {.type = EventType::wasted, .fixture = 2}}) {
        EXPECT_THAT(recounted(scene, {}, [&](Substep& s) { add(s, event); }),
                    testing::StartsWith("feedback/groundless: " + std::string(name_of(event.type))));
    }
}

TEST(Steering, FiresOnATurnOrASpeedThatNoIntentGave) {
    const std::vector<Corruption> table{
        {"facing", "cook 1 aims at (1, 0)", [](Substep& s) { s.state.aim[1].x = s.above(0); }},
        {"steering", "from velocity (0, 0) to (0, 1)",
         [](Substep& s) { s.state.velocity[1].y = s.above(0); }},
    };
    expect_each_to_fire("bounds", busy_scene(), table);
    EXPECT_THAT(
        recounted(Scene({"1.KX"}), {.moves = {Move(100, 0)}}, [](Substep& s) { ++s.state.velocity[0].x; }),
        testing::HasSubstr("to (76, 0) on a move of (100, 0)"));
}

}  // namespace
}  // namespace undercooked::drawn
