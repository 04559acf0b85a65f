// A trash destroys food after 8 ticks held, for 2 points.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

Scene over_the_trash(int score = 0, const Tweak& tweak = {}) {
    auto scene = Scene({"1", "X"}, tweak).holding(dish({raw(bun), raw(bun), raw(rice)}));
    return scene.with_score(score).edit(
        [](State& state) { state.streak = state.longest_streak = state.served = state.orders_added = 1; });
}

TEST(Trash, DestroysAWrongDishOnTheEighthTick) {
    Scene scene = over_the_trash(50).with_dirty_plates(1);
    EXPECT_FALSE(scene.hold().wait(7).hand().empty());
    EXPECT_THAT(
        scene.wait(20).events(),
        ElementsAre(at_fixture(1, EventType::work_started),
                    Event{.tick = 8, .points = -2, .type = EventType::trashed, .cook = 0, .fixture = 0}));
    EXPECT_EQ(scene.state().cooks[0], Cook{.score = 50});
    EXPECT_EQ(scene.state().score, 48);
    EXPECT_EQ(scene.state().ledger[bun], (Ledger{.taken = 2, .trashed = 2}));
    EXPECT_EQ(scene.state().streak, 1);
    EXPECT_EQ(scene.state().wasted, 0);
    EXPECT_EQ(scene.state().dirty_plates, 1);
}

TEST(Trash, NeverTakesTheScoreBelowZero) {
    EXPECT_EQ(over_the_trash(1).hold().wait(8).state().score, 0);
}

TEST(Trash, StartsAgainAfterAShortPress) {
    EXPECT_THAT(
        over_the_trash().hold().wait(7).release().wait(1).hold().wait(20).ticks_of(EventType::trashed),
        ElementsAre(16));
}

TEST(Trash, SparesTheFoodOfACookWhoTurnsAwayOrIsStunned) {
    EXPECT_FALSE(
        over_the_trash().hold().wait(7).move(0, -1).wait(1).move(0, 1).wait(20).saw(EventType::trashed));
    EXPECT_FALSE(over_the_trash().hold().wait(7).stunned_for(1).wait(20).saw(EventType::trashed));
}

TEST(Trash, HasNothingForAnEmptyHand) {
    EXPECT_EQ(refusal_in(Scene({"1", "X"})), Denial::nothing_here);
}

TEST(Trash, TimesEachCookApart) {
    auto scene = across("x").holding(food({raw(bun)}), 0).holding(food({raw(bun)}), 1);
    EXPECT_THAT(scene.hold(0).wait(3).hold(1).wait(20).ticks_of(EventType::trashed), ElementsAre(8, 11));
}

TEST(Trash, TakesItsFiguresFromTheTuning) {
    Scene scene =
        over_the_trash(50, [](LevelSpec& spec) { spec.tuning = {.trash_ticks = 3, .trash_penalty = 9}; });
    EXPECT_EQ(scene.hold().wait(3).state().score, 41);
}

}  // namespace
}  // namespace undercooked::drawn
