// Ice leaves a cook 15 of its 75 acceleration, and a floor conveyor adds 75 a tick to its move.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Ice, SlowsStartingAndStopping) {
    auto scene = Scene({"1~~~~~~~"}).standing_at(1500, 500);
    EXPECT_EQ(scene.move(100, 0).wait(4).position(), (Point{1500 + 15 + 30 + 45 + 60, 500}));
    EXPECT_EQ(scene.move(0, 0).wait(9).position(), (Point{1650 + 45 + 30 + 15, 500}));
}

TEST(Ice, HoldsOnlyTheCookWhoseCentreIsOnIt) {
    auto scene = Scene({"1~.", "2~."}).standing_at(999, 500).standing_at(1000, 1500, 1);
    scene.move(100, 0).move(100, 0, 1).wait(1);
    EXPECT_EQ(scene.velocity(0).x, 75);
    EXPECT_EQ(scene.velocity(1).x, 15);
}

TEST(FloorConveyor, CarriesACookItsWayWithoutGivingItVelocity) {
    for (const auto& [letter, way] : {std::pair{'v', down}, {'^', up}, {'<', left}, {'>', right}}) {
        auto scene = Scene({"1..", {'.', letter, '.'}, "..."}).standing_at(1500, 1500).wait(4);
        EXPECT_EQ(scene.position().x, 1500 + 300 * way.x);
        EXPECT_EQ(scene.position().y, 1500 + 300 * way.y);
        EXPECT_EQ(scene.velocity(), Point{});
    }
}

TEST(FloorConveyor, AddsToAWalkEitherWay) {
    const Scene scene = Scene({"1>>>>."}).standing_at(2500, 500);
    EXPECT_EQ(Scene(scene).move(100, 0).wait(3).position().x, 2500 + 150 + 225 + 250);
    EXPECT_EQ(Scene(scene).move(-100, 0).wait(3).position().x, 2500 - 0 - 75 - 100);
}

TEST(FloorConveyor, StopsAtAWallThatTheCookCanStillLeave) {
    auto scene =
        Scene({"1>#"}, [](LevelSpec& spec) { spec.tuning.acceleration = 25; }).standing_at(1500, 500);
    EXPECT_EQ(scene.wait(9).position().x, 1700);
    EXPECT_EQ(scene.move(-100, 0).wait(5).position().x, 1700 - 25 - 50);
}

TEST(FloorConveyor, LeavesAStunnedCookWhereItIs) {
    EXPECT_EQ(Scene({"1>."}).standing_at(1500, 500).stunned_for(3).wait(4).position().x, 1575);
}

}  // namespace
}  // namespace undercooked::drawn
