// Thrown food flies a tile every two ticks, for at most six tiles.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/hostile_rules.hpp"

namespace undercooked::drawn {
namespace {

const Food missile = food({raw(bun)});

Scene thrower(const Rows& rows, const Food& held = missile) {
    return Scene(rows, with_throwing).facing(right).holding(held);
}

TEST(Throw, IsWastedOnTheFloorAndDoesNotComeBack) {
    auto scene = thrower({"1......="}).tap(throw_button).wait(40);
    EXPECT_THAT(scene.events(EventType::wasted),
                ElementsAre(Event{.tick = 12, .type = EventType::wasted, .cook = 0, .subject = 6}));
    EXPECT_EQ(scene.state().ledger[bun].wasted, 1);
    EXPECT_EQ(scene.state().wasted, 1);
    EXPECT_EQ(scene.hand(), Food{});
}

TEST(Throw, LandsOnTheFurthestFixtureThatTakesIt) {
    auto scene = thrower({"1= =TXS#="}).tap(throw_button).wait(20);
    EXPECT_EQ(scene.food_at({3, 0}), missile);
    EXPECT_THAT(scene.events(EventType::landed),
                ElementsAre(Event{.tick = 6, .type = EventType::landed, .cook = 0, .fixture = 1}));
}

TEST(Throw, LoadsAStationAsAHandWould) {
    auto stove = thrower({"1.S"}, food({raw(rice)})).tap(throw_button).wait(99);
    EXPECT_THAT(stove.ticks_of(EventType::cooked), ElementsAre(4 + 80));
    auto board = thrower({"1.B"}, food({raw(tomato)})).tap(throw_button).wait_until(14);
    EXPECT_EQ(board.food_at({2, 0}), food({raw(tomato)}, 780));
    auto prep = thrower({"1.P"}).with(food({chopped(lettuce)}), {2, 0}).tap(throw_button).wait(9);
    EXPECT_EQ(prep.food_at({2, 0}), food({chopped(lettuce), raw(bun)}));
}

TEST(Throw, IsCaughtOnlyByAHandLessThanSixHundredFromItsPath) {
    const auto caught_at = [](int y) {
        auto scene = thrower({"1......", "..2...."}).standing_at(2500, y, 1);
        return scene.tap(throw_button).wait(12).saw(EventType::caught);
    };
    EXPECT_TRUE(caught_at(500 + 599));
    EXPECT_FALSE(caught_at(500 + 600));
}

TEST(Throw, IsCaughtByTheFirstFreeHandAndKeepsOnTheWay) {
    auto scene = thrower({"12=3="}, food({cooked(rice)})).holding(missile, 1).tap(throw_button).wait(9);
    EXPECT_THAT(scene.events(EventType::caught),
                ElementsAre(Event{.tick = 5, .type = EventType::caught, .cook = 2, .from = 0}));
    EXPECT_EQ(scene.hand(2), food({cooked(rice)}, 800 - 1 - 5));
    EXPECT_FALSE(thrower({"1.2"}).stunned_for(9, 1).tap(throw_button).wait(8).saw(EventType::caught));
}

TEST(Throw, IsWastedIfItsFixtureFillsOrBurnsMeanwhile) {
    EXPECT_TRUE(thrower({"1.="}).tap(throw_button).with(missile, {2, 0}).wait(3).saw(EventType::wasted));
    auto scene = thrower({"1.="}).tap(throw_button);
    EXPECT_TRUE(scene.with_flames({2, 0}).wait(3).saw(EventType::wasted));
}

TEST(Throw, FizzlesWithNothingToThrowOrNowhereToGo) {
    std::vector scenes{thrower({"1.."}, {}),
                       thrower({"1.."}, dish({raw(bun)})),
                       thrower({"1#."}),
                       thrower({"1G."}).wait(60),
                       thrower({"1.."}).stunned_for(1),
                       thrower({"1....."}).tap(throw_button).wait(1).holding(missile)};
    for (const Cell way : four_ways) {
        scenes.push_back(thrower({"1"}).facing(way));
    }
    for (Scene& scene : scenes) {
        const Food held = scene.hand();
        EXPECT_TRUE(scene.tap(throw_button).saw(EventType::fizzled));
        EXPECT_EQ(scene.hand(), held);
    }
}

TEST(Throw, EndsTrashing) {
    auto scene = thrower({"1x."}).hold().wait(3).tap(act_button | throw_button);
    EXPECT_EQ(scene.state().working_at[0], no_fixture);
    EXPECT_EQ(scene.state().cooks[0].trash_progress, 0);
}

}  // namespace
}  // namespace undercooked::drawn
