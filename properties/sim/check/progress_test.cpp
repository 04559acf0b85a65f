// `no_deadlock` fires when held work or a cook with a free way gets nowhere.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

TEST(Progress, FiresWhenHeldWorkDoesNotAdvanceByOne) {
    const std::vector<Corruption> table{
        {"work", "went from 9 to 9", [](Substep& s) { s.at(the_board).progress = s.below(10); }},
        {"work", "went from 9 to 11", [](Substep& s) { s.at(the_board).progress = s.above(10); }},
        {"released", "cook 0 works at the chop_board at (0, 1)", [](Substep& s) { s.input.buttons[0] = 0; }},
    };
    expect_each_to_fire("no_deadlock", busy_scene(), table);
    expect_each_to_fire(
        "no_deadlock", Scene({"1", "X"}).holding(food({raw(bun)})).hold().wait(2),
        {{"work", "went from 3 to 3", [](Substep& s) { --s.state.cooks[0].trash_progress; }}});
}

/// Holds every cook in place against the first one's moves. Returns the tick at which `stuck` fires, or 0.
Tick found_stuck_at(const Scene& scene, const std::function<Move(Tick)>& move_at) {
    State state = scene.state();
    Checker checker(scene.level(), state);
    Events events;
    while (state.tick < 40) {
        const Input input{.moves = {move_at(state.tick + 1)}};
        step(scene.level(), state, input, events);
        state.position = scene.state().position;
        if (checker.after_step(input, state, events).value_or(Failure{}).clause == "stuck") {
            return state.tick;
        }
    }
    return 0;
}

Tick found_stuck_at(const Scene& scene, Move steady) {
    return found_stuck_at(scene, [&](Tick /*tick*/) { return steady; });
}

// A move is steady from its second tick.
TEST(Progress, FiresAfterTenStillTicksAgainstASteadyMove) {
    for (const Cell way : four_ways) {
        EXPECT_EQ(found_stuck_at(Scene({"1X"}), Move(way.x, way.y)), 11);
    }
    EXPECT_EQ(found_stuck_at(Scene({"1X"}).standing_at(500, 300), Move(1, -99)), 11);
    EXPECT_EQ(found_stuck_at(Scene({"1X"}), [](Tick tick) { return Move(tick < 11 ? 100 : 99, 0); }), 21);
}

TEST(Progress, ExcusesACookWhoIsIdleBlockedStunnedOrTouched) {
    EXPECT_EQ(found_stuck_at(Scene({"1X"}), Move()), 0);
    EXPECT_EQ(found_stuck_at(Scene({"1X"}).standing_at(300, 300), Move(-70, -70)), 0);
    EXPECT_EQ(found_stuck_at(Scene({"1X"}).stunned_for(12), Move(100, 0)), 12 + 11);
    EXPECT_EQ(found_stuck_at(Scene({"12X"}).standing_at(501, 500), Move(100, 0)), 0);
    EXPECT_EQ(found_stuck_at(Scene({"12X"}), Move(100, 0)), 11);
}

}  // namespace
}  // namespace undercooked::drawn
