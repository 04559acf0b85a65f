// Top speed is 3.5 tiles a second, which is 175 a tick, and 30 tiles/s² is 75 a tick each tick.
#include <cmath>

#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

const Rows open_floor{".....", ".....", "..1..", ".....", "....."};

std::vector<int> speeds_over(Scene& scene, int ticks) {
    std::vector<int> speeds;
    speeds.reserve(ticks);
    for (int tick = 0; tick < ticks; ++tick) {
        speeds.push_back(scene.wait(1).velocity().x);
    }
    return speeds;
}

TEST(Steering, ReachesTopSpeedInThreeTicksEveryWay) {
    for (const Cell way : four_ways) {
        Scene scene(open_floor);
        scene.move(100 * way.x, 100 * way.y);
        for (const int gone : {75, 225, 400, 575}) {
            const Point here = scene.wait(1).position();
            EXPECT_EQ((Cell{here.x, here.y}), (Cell{2500 + gone * way.x, 2500 + gone * way.y}));
        }
    }
}

TEST(Steering, BrakesAndReversesAtTheSameRate) {
    Scene scene(open_floor);
    scene.move(100, 0).wait(3);
    Scene braking = scene;
    EXPECT_THAT(speeds_over(braking.move(0, 0), 4), ElementsAre(100, 25, 0, 0));
    EXPECT_THAT(speeds_over(scene.move(-100, 0), 6), ElementsAre(100, 25, -50, -125, -175, -175));
}

TEST(Steering, ScalesSpeedWithTheMove) {
    EXPECT_THAT(speeds_over(Scene(open_floor).move(60, 0), 3), ElementsAre(75, 105, 105));
    EXPECT_THAT(speeds_over(Scene(open_floor).move(-1, 0), 2), ElementsAre(-1, -1));
    EXPECT_THAT(speeds_over(Scene(open_floor).move(9000, 0), 4), ElementsAre(75, 150, 175, 175));
}

TEST(Steering, IsNoFasterOnADiagonal) {
    Scene scene(open_floor);
    const Point first = scene.move(100, -100).wait(1).velocity();
    EXPECT_NEAR(std::hypot(first.x, first.y), 75, 2);
    EXPECT_EQ(scene.wait(3).velocity(), (Point{122, -122}));
}

TEST(Steering, TakesItsFiguresFromTheTuning) {
    Scene scene(open_floor, [](LevelSpec& spec) { spec.tuning = {.top_speed = 50, .acceleration = 20}; });
    EXPECT_THAT(speeds_over(scene.move(100, 0), 4), ElementsAre(20, 40, 50, 50));
}

TEST(Steering, KeepsToTheTopSpeedThroughTheWidestTurn) {
    const Tweak slippery = [](LevelSpec& spec) { spec.tuning = {max_stride, min_acceleration}; };
    Rows rows(32, std::string(32, '.'));
    rows[0][0] = '1';
    for (int x = 0; x <= 100; x += 5) {
        auto scene = Scene(rows, slippery).edit([](State& state) { state.velocity[0] = {max_stride, 0}; });
        scene.move(x, static_cast<int>(std::sqrt(100 * 100 - x * x)));
        for (int tick = 0; tick < 40; ++tick) {
            const Point velocity = scene.wait(1).velocity();
            ASSERT_LT(std::hypot(velocity.x, velocity.y), max_stride + 2);
        }
    }
}

TEST(Facing, FollowsTheLongerAxisOfTheLastMove) {
    const std::vector<std::pair<Cell, Cell>> cases{{{1, 0}, right}, {{-1, 0}, left},    {{0, -1}, up},
                                                   {{0, 1}, down},  {{51, -50}, right}, {{-51, 50}, left},
                                                   {{50, -50}, up}, {{-50, 50}, down}};
    for (const auto& [move, expected] : cases) {
        auto scene = Scene(open_floor).facing({-expected.y * 100, expected.x * 100});
        scene.move(move.x, move.y).wait(1).move(0, 0).wait(3);
        EXPECT_EQ(facing_of(scene.state().aim[0]), expected) << move;
    }
}

}  // namespace
}  // namespace undercooked::drawn
