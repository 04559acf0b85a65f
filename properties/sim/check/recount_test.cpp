// The recount fires on what is in range and adds up, yet is not what the rules make of the substep.
#include "properties/sim/check/corruption.hpp"
#include "properties/support/hostile_rules.hpp"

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
    const Scene scene({"1KX", "=.2"}, with_throwing);
    for (const Event event : std::vector<Event>{{.type = EventType::stunned, .cook = 0},
                                                {.type = EventType::dashed, .cook = 0},
                                                {.type = EventType::overheated, .cook = 0},
                                                {.type = EventType::teleported, .cook = 0},
                                                {.type = EventType::spill_warned},
                                                {.type = EventType::spilled},
                                                {.type = EventType::spill_dried},
                                                {.type = EventType::gate_closed},
                                                {.type = EventType::smoking, .fixture = 2},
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

TEST(Recount, FiresOnAHazardThatGoesUnannounced) {
    const auto banquets = [](LevelSpec& spec) {
        spec.shift.banquet_interval_ticks = spec.shift.banquet_deadline_ticks = 200;
        spec.shift.banquet_size = 2;
    };
    const Tweak shift = endless({{1, PerkStat::top_speed, 1}});
    const Scene gate({"1.GKX"});
    const Scene spill({"1....", "...KX"}, spills_every(50));
    Scene burning({"1.KX", "S..."}, with_fire);
    Scene scoring({"1KX"}, shift);
    const std::vector<std::tuple<EventType, Scene, std::string>> table{
        {EventType::gate_warned, Scene(gate).wait(39), "the rules give gate_warned"},
        {EventType::gate_closed, Scene(gate).wait(59), "hazards.closed_gates"},
        {EventType::spill_warned, Scene(spill).wait(49), "hazards.spills"},
        {EventType::spilled, Scene(spill).wait(69), "the rules give spilled"},
        {EventType::smoking, burning.with_cooked_batch({0, 1}).wait(159), "the rules give smoking"},
        {EventType::teleported, Scene({"O1KXO."}).standing_at(500, 500), "hazards.in_portal[0]"},
        {EventType::perks_offered, scoring.with_score(100), "the rules give perks_offered"},
        {EventType::banquet_ordered, Scene({"1KX"}, both(shift, banquets)).wait(199), "banquet_ordered"},
    };
    for (const auto& [type, scene, says] : table) {
        const auto drop_it = [&](Substep& s) {
            Event* const event = std::ranges::find(s.events, type, &Event::type);
            ASSERT_NE(event, s.events.end()) << name_of(type);
            s.events.erase(event);
        };
        EXPECT_THAT(recounted(scene, {}, drop_it), testing::HasSubstr(says));
    }
}

TEST(Recount, FiresOnADashThatIsIgnoredOrRefused) {
    const Scene scene({"1.KX"}, with_dash);
    const Input dashing{.buttons = {dash_button}};
    EXPECT_THAT(recounted(scene, dashing, [](Substep& s) { s.events.clear(); }),
                testing::StartsWith("feedback/button: cook 0 pressed dash or throw 1 time(s), and got 0"));
    EXPECT_THAT(recounted(scene, dashing, [](Substep& s) { s.events[0].type = EventType::fizzled; }),
                testing::HasSubstr("nothing keeps the cook from dashing"));
}

const Input throwing{.buttons = {throw_button}};

TEST(Recount, FiresOnAThrowThatGoesAstray) {
    Scene scene({"1..=..", "KX...2"}, with_throwing);
    scene.facing(right).holding(food({raw(bun)}));
    EXPECT_THAT(recounted(scene, throwing, [](Substep& s) { s.state.hazards.flights[0].lands_at += 2; }),
                testing::HasSubstr("hazards.flights[0].lands_at is 8, where the rules"));
    EXPECT_THAT(recounted(scene, throwing,
                          [&](Substep& s) {
                              s.events[0].type = EventType::fizzled;
                              s.state.hazards.flights[0] = {};
                              s.state.cooks[0].hand = scene.state().cooks[0].hand;
                          }),
                testing::HasSubstr("the rules give thrown by cook 0"));
    scene.tap(throw_button);
    EXPECT_THAT(recounted(scene, {}, [](Substep& s) { --s.state.hazards.flights[0].position.x; }),
                testing::HasSubstr("hazards.flights[0].position.x"));
}

TEST(Recount, FiresOnFoodThatFliesThroughAFreeHand) {
    Scene scene({"1.2=", "KX.."}, with_throwing);
    scene.facing(right).holding(food({raw(bun)})).tap(throw_button);
    scene.wait(1);
    EXPECT_THAT(recounted(scene, {},
                          [&](Substep& s) {
                              s.events.clear();
                              s.state.hazards.flights[0] = scene.state().hazards.flights[0];
                              s.state.hazards.flights[0].position.x += flight_speed;
                              s.hand() = {};
                          }),
                testing::HasSubstr("the rules give caught by cook 1 from cook 0"));
}

TEST(Recount, FiresOnFoodThatIsConveyedTwiceInABeat) {
    Scene scene({"1]]=", "KX.."});
    scene.with(food({raw(bun)}), {1, 0}).wait(15);
    EXPECT_THAT(recounted(scene, {},
                          [](Substep& s) {
                              s.at(2) = std::exchange(s.at(1), {});
                              add(s, {.type = EventType::conveyed, .fixture = 1});
                          }),
                testing::HasSubstr("that food has moved once already"));
}

TEST(Recount, FiresOnAFireThatLeapsOverAFixture) {
    Scene scene({"1===", "KX.."}, with_fire);
    scene.with_flames({1, 0}).edit([](State& state) { state.hazards.fires[0].generation = 0; }).wait(49);
    EXPECT_THAT(recounted(scene, {},
                          [](Substep& s) {
                              s.state.hazards.fires[1].fixture = 2;
                              s.events[0].fixture = 2;
                          }),
                testing::HasSubstr("no fire has spread to it"));
}

TEST(Recount, FiresOnCardsThatAreMiscounted) {
    Scene scene({"1KX"}, endless(std::vector<Perk>(5, {1, PerkStat::top_speed, 1})));
    scene.with_score(100).wait(1);
    const std::vector<std::tuple<Command, std::string, void (*)(Shift&)>> table{
        {Command::pick_2, "shift.tiers", [](Shift& shift) { shift.tiers = {}; }},
        {Command::banish_1, "shift.banishes_used", [](Shift& shift) { shift.banishes_used = 0; }},
        {Command::reroll, "shift.rerolls_used", [](Shift& shift) { shift.rerolls_used = 0; }},
        {Command::reroll, "shift.offer", [](Shift& shift) { shift.offer[1] = shift.offer[0]; }},
    };
    for (const auto& [command, field, corrupt] : table) {
        EXPECT_THAT(recounted(scene, {.command = command}, [&](Substep& s) { corrupt(s.state.shift); }),
                    testing::StartsWith("conservation/recount_shift: " + field));
    }
}

TEST(Strikes, FireOnACookWhomASpillOrAPortalPassesOver) {
    Scene running({"1....", "...KX"}, spills_every(500));
    running.move(100, 0).wait(3).edit([](State& state) { state.hazards.spills.push_back({{1, 0}, 1, 200}); });
    EXPECT_THAT(recounted(running, {.moves = {Move(100, 0)}},
                          [](Substep& s) {
                              s.state.velocity[0] = {175, 0};
                              s.state.stunned_until[0] = 0;
                          }),
                testing::StartsWith("feedback/slip: cook 0 has run onto the wet spill at (1, 0)"));

    const Scene beside = Scene({"O1KXO."}).standing_at(700, 500);
    EXPECT_THAT(recounted(beside, {}, [](Substep& s) { --s.state.position[0].x; }),
                testing::HasSubstr("stays in the portal at (0, 0)"));
    EXPECT_THAT(recounted(Scene({"O1KXO."}), {}, [](Substep& s) { s.state.hazards.in_portal[0] = true; }),
                testing::HasSubstr("still counts as in it"));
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
