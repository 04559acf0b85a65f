// Each clause about hazards and the endless shift fires on a state that breaks it.
#include "properties/sim/check/corruption.hpp"
#include "properties/support/hostile_rules.hpp"

namespace undercooked::drawn {
namespace {

/// After tick 71: the gate is closed, a spill is wet, a counter burns, a bun is in the air, and cards are
/// dealt.
Scene hostile_scene() {
    Scene scene({"1.......", "2G.=KX.."},
                both(both(with_throwing, spills_every(50)), endless({{1, PerkStat::top_speed, 1}})));
    scene.with_score(100).wait(69).facing(right).holding(food({raw(bun)})).standing_at(700, 1500, 1);
    return scene.with_flames({3, 1}).tap(throw_button).wait(1);
}

TEST(HazardBounds, FireOnWhatTheLevelDoesNotHave) {
    const std::vector<Corruption> table{
        {"hazard", "a thrown food", [](Substep& s) { s.state.hazards.flights[0].food.plated = true; }},
        {"hazard", "a thrown food", [](Substep& s) { s.state.hazards.flights[0].position.x = 8000; }},
        {"hazard", "a spill", [](Substep& s) { s.state.hazards.spills[0].cell.y = s.above(1); }},
        {"hazard", "a fire", [](Substep& s) { s.state.hazards.fires[0].fixture = s.above(2); }},
        {"hazard", "a gate", [](Substep& s) { s.state.hazards.closed_gates = s.above(1); }},
        {"hazard", "a perk card", [](Substep& s) { s.state.shift.offer[0] = s.above(0); }},
        {"banquet", "1 banquet dishes", [](Substep& s) { s.state.orders[0].banquet = 1; }},
    };
    expect_each_to_fire("bounds", hostile_scene(), table);
}

TEST(HazardBodies, FireOnFoodLostInTheAirAndACookInAGate) {
    expect_each_to_fire(
        "conservation", hostile_scene(),
        {{"portions", "1 taken, but 0", [](Substep& s) { s.state.hazards.flights[0] = {}; }}});
    expect_each_to_fire(
        "non_overlap", hostile_scene(),
        {{"gate", "cook 1 at (701, 1500)", [](Substep& s) { s.state.position[1].x = s.above(700); }}});
}

TEST(HazardTimers, FireOnWhatIsUnwarnedOverdueOrUnbounded) {
    const std::vector<Corruption> table{
        {"spill_due", "due at tick 73", [](Substep& s) { s.state.hazards.next_spill_at = s.below(74); }},
        {"spill", "unwarned",
         [](Substep& s) { s.state.hazards.spills.push_back({{2, 1}, s.below(93), 200}); }},
        {"spill", "overdue", [](Substep& s) { s.state.hazards.spills[0] = {{2, 1}, 93, s.below(74)}; }},
        {"fire", "the sink at (4, 1)",
         [](Substep& s) { s.state.hazards.fires.push_back({.lit_at = s.below(133), .fixture = 1}); }},
        {"fire", "too far", [](Substep& s) { s.state.hazards.fires[0].generation = s.above(3); }},
        {"fire_load", "still holds food", [](Substep& s) { s.pile(0, 1); }},
        {"gate", "73 ticks into its cycle", [](Substep& s) { s.state.hazards.closed_gates = 0; }},
        {"flight", "to land at tick 73",
         [](Substep& s) { s.state.hazards.flights[0].lands_at = s.below(74); }},
        {"dash", "until tick 78", [](Substep& s) { s.state.hazards.dashes[1].until = s.above(77); }},
        {"dash", "cools at 174", [](Substep& s) { s.state.hazards.dashes[1].cool_at = s.above(173); }},
        {"perk_cards", "at tick 73", [](Substep& s) { s.state.shift.picks_at = s.below(74); }},
    };
    expect_each_to_fire("no_deadlock", hostile_scene(), table);
}

}  // namespace
}  // namespace undercooked::drawn
