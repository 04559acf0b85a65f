// `bounds` fires on an index, a length or a figure out of range, and on a decided round that changes.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

TEST(Bounds, FiresOnAStateOfTheWrongShape) {
    const std::vector<Corruption> table{
        {"level", "not this level's", [](Substep& s) { s.state.crew = s.below(1); }},
        {"level", "not this level's", [](Substep& s) { s.state.crew = s.above(2); }},
        {"level", "not this level's", [](Substep& s) { s.state.fixtures.resize(s.above(8)); }},
        {"level", "not this level's", [](Substep& s) { s.state.ledger.resize(s.below(4)); }},
        {"empty_seat", "seat 2", [](Substep& s) { s.state.position[2].y = 1; }},
        {"empty_seat", "seat 3", [](Substep& s) { s.state.cooks[3].hand = food({raw(bun)}); }},
        {"empty_seat", "seat 3", [](Substep& s) { s.state.working_at[3] = the_board; }},
        {"food", "cook 1", [](Substep& s) { s.hand().portions[0].item = s.above(3); }},
        {"food", "cook 1", [](Substep& s) { s.hand().portions[1] = cooked(s.below(rice)); }},
        {"food", "cook 1", [](Substep& s) { s.hand().portions[2] = raw(bun); }},
        {"food", "cook 1", [](Substep& s) { s.hand().portions[3].item = bun; }},
        {"food", "cook 0", [](Substep& s) { s.state.cooks[0].hand.plated = true; }},
        {"food", "the counter at (4, 1)", [](Substep& s) { s.at(the_counter).food.portions[0].item = 255; }},
        {"food", "the prep at (5, 1)", [](Substep& s) { s.at(the_prep).food.quality = 1; }},
        {"work", "fixture 8, which does not exist", [](Substep& s) { s.state.working_at[0] = s.above(7); }},
        {"recipe", "order 1 is for recipe 3", [](Substep& s) { s.state.orders[0].recipe = s.above(2); }},
        {"recipe", "recipe -1", [](Substep& s) { s.state.orders[0].recipe = s.below(0); }},
    };
    expect_each_to_fire("bounds", busy_scene(), table);
}

TEST(Bounds, FiresOnCooksAndFoodOutOfRange) {
    const std::vector<Corruption> table{
        {"speed", "cook 1 has velocity (178, 0)", [](Substep& s) { s.state.velocity[1].x = s.above(177); }},
        {"speed", "(-125, -126)", [](Substep& s) { s.state.velocity[0] = {-125, short(s.below(-125))}; }},
        {"speed", "(-32768, -32768)", [](Substep& s) { s.state.velocity[0] = {INT16_MIN, INT16_MIN}; }},
        {"quality", "quality 801", [](Substep& s) { s.hand().quality = s.above(800); }},
        {"quality", "quality -1", [](Substep& s) { s.at(the_counter).food.quality = s.below(0); }},
        {"decay", "loses 0 quality a tick, where it should lose 1", [](Substep& s) { s.hand().decay = 0; }},
        {"decay", "should lose 0", [](Substep& s) { s.hand().portions[0].form = Form::raw; }},
        {"decay", "should lose 0", [](Substep& s) { s.hand().quality = s.below(1); }},
        {"decay", "should lose 2", [](Substep& s) { s.at(the_board).food.decay = 1; }},
        {"decay", "should lose 0", [](Substep& s) { s.at(the_counter).food.decay = 2; }},
        {"capacity", "the chop_board at (0, 1) holds 2", [](Substep& s) { s.pile(the_board, s.above(1)); }},
        {"capacity", "the stove at (2, 1) holds 4", [](Substep& s) { s.pile(the_stove, s.above(3)); }},
        {"capacity", "the sink at (2, 2) holds 1", [](Substep& s) { s.pile(the_sink, 1); }},
    };
    expect_each_to_fire("bounds", busy_scene(), table);
    expect_each_to_fire(
        "bounds", busy_scene().stunned_for(2, 1),
        {{"pinned", "cook 1 moved while stunned", [](Substep& s) { ++s.state.position[1].x; }}});
}

void fill_the_rail(Substep& s) {
    for (const int size = s.above(4); s.state.orders_added < size; ++s.state.orders_added) {
        s.state.orders.push_back(s.state.orders[0]);
    }
}

TEST(Bounds, FiresOnTalliesAndVerdictsOutOfRange) {
    const std::vector<Corruption> table{
        {"score", "the score is -1", [](Substep& s) { s.state.score = s.below(0); }},
        {"score", "is 6, and the dishes served earned 5",
         [](Substep& s) {
             s.state.cooks[1].score = 5;
             s.state.score = s.above(5);
         }},
        {"streak", "the streak is -1", [](Substep& s) { s.state.streak = s.below(0); }},
        {"streak", "is 1 and the longest 0", [](Substep& s) { s.state.streak = s.above(0); }},
        {"streak", "the longest 1, with 0 served", [](Substep& s) { s.state.longest_streak = s.above(0); }},
        {"rail", "holds 5 orders, and has room for 4", fill_the_rail},
        {"tick", "tick 11 followed tick 9", [](Substep& s) { s.state.tick = s.above(10); }},
        {"tick", "tick 9 followed tick 9", [](Substep& s) { s.state.tick = s.below(10); }},
        {"verdict", "a target of 0", [](Substep& s) { s.state.target = s.below(1); }},
        {"verdict", "a target of 1",
         [](Substep& s) {
             s.decide(Verdict::won);
             s.state.target = s.above(0);
         }},
        {"verdict", "lost at tick 10",
         [](Substep& s) {
             s.decide(Verdict::lost);
             s.state.ends_at = s.above(10);
         }},
    };
    expect_each_to_fire("bounds", busy_scene(), table);
}

TEST(Bounds, FiresWhenADecidedRoundChanges) {
    const std::vector<Corruption> table{
        {"frozen", "decided at tick 9", [](Substep& s) { ++s.state.position[1].x; }},
        {"frozen", "decided at tick 9", [](Substep& s) { ++s.at(the_board).progress; }},
        {"frozen", "decided at tick 9", [](Substep& s) { --s.state.tick; }},
        {"frozen", "decided at tick 9", [](Substep& s) { s.state.verdict = Verdict::playing; }},
        {"frozen", "decided at tick 9",
         [](Substep& s) { s.events.push_back({.tick = 11, .type = EventType::round_end}); }},
    };
    expect_each_to_fire("bounds", busy_scene().abort().wait(1), table);
}

}  // namespace
}  // namespace undercooked::drawn
