// A dash adds 225 a tick for 5 ticks, and 30 ticks of heat; above 70 it stalls.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/hostile_rules.hpp"

namespace undercooked::drawn {
namespace {

Scene runway() {
    return Scene({"1..............."}, with_dash).facing(right);
}

Scene dashed_at(std::initializer_list<Tick> ticks) {
    Scene scene = runway();
    for (const Tick tick : ticks) {
        scene.wait_until(tick - 1).tap(dash_button);
    }
    return scene;
}

TEST(Dash, IsABurstOnTopOfTheWalk) {
    EXPECT_EQ(dashed_at({1}).wait(9).position().x, 500 + 5 * 225);
    EXPECT_EQ(runway().move(100, 0).tap(dash_button).wait(5).position().x,
              500 + 5 * 225 + 75 + 150 + 4 * 175);
}

TEST(Dash, GoesTheWayOfTheLastMoveAndDownAtFirst) {
    const Scene scene({"1..", "...", "..."}, with_dash);
    EXPECT_EQ(Scene(scene).tap(dash_button).position(), (Point{500, 725}));
    EXPECT_EQ(Scene(scene).facing({1, 1}).tap(dash_button).position(), (Point{500 + 157, 500 + 157}));
}

TEST(Dash, DoesNothingUnlessTheLevelHasIt) {
    for (const Tweak& tweak : {Tweak{}, Tweak{with_fire}}) {
        auto scene = Scene({"1", "."}, tweak).tap(dash_button | throw_button);
        EXPECT_EQ(scene.position(), (Point{500, 500}));
        EXPECT_THAT(scene.events(), ElementsAre());
    }
}

TEST(Dash, PassesThroughNeitherWallNorCook) {
    EXPECT_EQ(Scene({"1.#."}, with_dash).move(100, 0).wait(3).tap(dash_button).wait(4).position().x, 1700);
    auto scene = Scene({"1..2"}, with_dash).move(100, 0).move(-100, 0, 1).wait(2).tap(dash_button).wait(9);
    EXPECT_THAT(scene.position(1).x - scene.position(0).x, testing::AnyOf(600, 601));
}

TEST(Dash, OverheatsAboveSeventyAndStallsUntilCold) {
    EXPECT_FALSE(dashed_at({1, 7, 21}).saw(EventType::overheated));
    const Scene scene = dashed_at({1, 7, 20, 90, 92});
    EXPECT_THAT(scene.ticks_of(EventType::overheated), ElementsAre(20));
    EXPECT_THAT(scene.ticks_of(EventType::fizzled), ElementsAre(90));
    EXPECT_THAT(dashed_at({1, 7, 20, 91}).ticks_of(EventType::dashed), ElementsAre(1, 7, 20, 91));
}

TEST(Dash, FizzlesDuringADashOrAStun) {
    EXPECT_THAT(dashed_at({1, 5}).ticks_of(EventType::fizzled), ElementsAre(5));
    EXPECT_THAT(dashed_at({1, 6}).ticks_of(EventType::dashed), ElementsAre(1, 6));
    EXPECT_TRUE(runway().stunned_for(1).tap(dash_button).saw(EventType::fizzled));
}

}  // namespace
}  // namespace undercooked::drawn
