// `no_deadlock` fires on a timer that is overdue or unbounded.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

TEST(Timers, FireForFoodCooksAndOrders) {
    const std::vector<Corruption> table{
        {"spoiling", "quality 2 at tick 8", [](Substep& s) { s.hand().quality = s.below(3); }},
        {"spoiling", "at tick 11", [](Substep& s) { s.hand().since = s.above(10); }},
        {"spoiling", "quality 18 at tick 1", [](Substep& s) { s.at(the_board).food.quality = s.below(19); }},
        {"work_overdue", "has had 30 ticks", [](Substep& s) { s.at(the_board).progress = s.above(29); }},
        {"work_overdue", "has had -1 ticks", [](Substep& s) { s.at(the_sink).progress = s.below(0); }},
        {"work_overdue", "the sink at (2, 2) has had 30",
         [](Substep& s) { s.at(the_sink).progress = s.above(29); }},
        {"work_overdue", "the spawn_shelf at (5, 0)",
         [](Substep& s) { s.at(the_shelf).progress = s.above(0); }},
        {"stun", "cook 1 is stunned until tick 23",
         [](Substep& s) { s.state.stunned_until[1] = s.above(22); }},
        {"trash", "for 8 ticks", [](Substep& s) { s.state.cooks[0].trash_progress = s.above(7); }},
        {"trash", "for 1 ticks", [](Substep& s) { s.state.cooks[1].trash_progress = s.above(0); }},
        {"order_expiry", "expires at tick 10",
         [](Substep& s) { s.state.orders[0].expires_at = s.below(11); }},
        {"order_expiry", "expires at tick 1211",
         [](Substep& s) { s.state.orders[0].expires_at = s.above(1210); }},
        {"order_due", "due at tick 10", [](Substep& s) { s.state.next_order_at = s.below(11); }},
        {"order_due", "due at tick 311", [](Substep& s) { s.state.next_order_at = s.above(310); }},
        {"round_ends", "buzzer at tick 10", [](Substep& s) { s.state.ends_at = s.below(11); }},
        {"round_ends", "after an abort", [](Substep& s) { s.input.command = Command::abort; }},
    };
    expect_each_to_fire("no_deadlock", busy_scene(), table);
}

Fixture& stove_done(Substep& s, StovePhase phase, Tick at) {
    return s.at(the_stove) = {.food = food({cooked(rice)}), .cooked_at = at, .phase = phase};
}

TEST(Timers, FireForAStove) {
    const std::vector<Corruption> table{
        {"stove_idle", "the stove at (2, 1)", [](Substep& s) { s.at(the_stove).phase = StovePhase::idle; }},
        {"stove_idle", "busy without any",
         [](Substep& s) { std::swap(s.at(the_stove).food, s.at(the_prep).food); }},
        {"cooking", "until tick 10", [](Substep& s) { s.at(the_stove).cooked_at = s.below(11); }},
        {"cooking", "until tick 91", [](Substep& s) { s.at(the_stove).cooked_at = s.above(90); }},
        {"cooking", "with 0 ticks' worth", [](Substep& s) { stove_done(s, StovePhase::cooking, 11); }},
        {"uncooked", "not cooked", [](Substep& s) { s.at(the_stove).phase = StovePhase::cooked; }},
        {"burning", "burns at 10", [](Substep& s) { stove_done(s, StovePhase::cooked, s.below(-149)); }},
        {"burning", "burns at 171", [](Substep& s) { stove_done(s, StovePhase::cooked, s.above(10)); }},
        {"burning", "burns at 11", [](Substep& s) { stove_done(s, StovePhase::dirty, s.above(-150)); }},
        {"work_overdue", "has had 30",
         [](Substep& s) { stove_done(s, StovePhase::dirty, -150).progress = s.above(29); }},
    };
    expect_each_to_fire("no_deadlock", busy_scene(), table);
}

/// The first failure under a kernel whose timers never wake, so that only time passes.
std::string first_overdue(Scene scene) {
    State state = scene.edit([](State& edited) { edited.next_order_at = 250; }).state();
    state.caches.wake_at = never;
    Checker checker(scene.level(), state);
    Failure failure;
    while (failure.clause.empty() && state.tick < 300) {
        failure = failure_of_next(scene.level(), state, checker);
    }
    return failure.clause + " at " + std::to_string(failure.tick);
}

TEST(Timers, FireOnTheVeryTickThatADeadlineIsMissed) {
    const Scene scene({"1XB", "S.."}, [](LevelSpec& spec) { spec.orders.deadline_ticks = 70; });
    EXPECT_EQ(first_overdue(scene), "order_due at 250");
    EXPECT_EQ(first_overdue(Scene(scene).with_order(soup)), "order_expiry at 70");
    EXPECT_EQ(first_overdue(Scene(scene).with_cooked_batch({0, 1})), "burning at 160");
    EXPECT_EQ(first_overdue(Scene(scene).holding(food({raw(rice)})).hold().wait(1)), "cooking at 81");
    EXPECT_EQ(first_overdue(Scene(scene).holding(food({cooked(rice)}, 45))), "spoiling at 45");
    EXPECT_EQ(first_overdue(Scene(scene).with(food({chopped(tomato)}, 45), {2, 0})), "spoiling at 23");
}

}  // namespace
}  // namespace undercooked::drawn
