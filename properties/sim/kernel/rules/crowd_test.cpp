// Cooks push each other apart by position alone, and drop a move only for lack of room.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Crowd, SharesABumpEquallyAndAddsNoVelocity) {
    auto scene = Scene({"12.."}).standing_at(1000, 500, 0).standing_at(1651, 500, 1);
    scene.move(100, 0).wait(1);  // 75 on, and so 24 deep.
    EXPECT_EQ(scene.position(0), (Point{1063, 500}));
    EXPECT_EQ(scene.position(1), (Point{1663, 500}));
    EXPECT_EQ(scene.velocity(0), (Point{75, 0}));
    EXPECT_EQ(scene.velocity(1), Point{});
}

TEST(Crowd, LetsCooksTouchButNotOverlapByOne) {
    const auto other_after = [](int x) {
        return Scene({"12.."}).standing_at(x, 500, 1).move(100, 0).wait(1).position(1).x;
    };
    EXPECT_EQ(other_after(1175), 1175);
    EXPECT_EQ(other_after(1174), 1175);
}

TEST(Crowd, TreatsEveryPairOfSeatsAlike) {
    for (Seat one = 0; one < max_cooks; ++one) {
        for (Seat other = 0; other < max_cooks; ++other) {
            if (one != other) {
                auto scene = Scene({"1234.", ".....", ".....", "....."});
                scene.standing_at(4500, 1000, one).standing_at(4500, 1651, other).move(0, 100, one).wait(1);
                EXPECT_EQ(scene.position(one), (Point{4500, 1063}));
                EXPECT_EQ(scene.position(other), (Point{4500, 1663}));
            }
        }
    }
}

TEST(Crowd, PushesAlongXWhenBothAxesSeparatedThePairEqually) {
    auto scene = Scene({"1..", ".2.", "..."}).standing_at(900, 900, 0);
    scene.move(8, 8).wait(1);  // 14 deep on each axis.
    EXPECT_EQ(scene.position(0), (Point{907, 914}));
    EXPECT_EQ(scene.position(1), (Point{1507, 1500}));
}

TEST(Crowd, NeverPushesACookOntoATileThatBlocks) {
    Scene scene({"1.2.="});
    scene.move(100, 0).wait(60);
    EXPECT_EQ(scene.position(0), (Point{3100, 500}));
    EXPECT_EQ(scene.position(1), (Point{3700, 500}));
}

TEST(Crowd, NeverLetsCooksSwapPlacesThroughEachOther) {
    Scene scene({"1.2.3.4"});
    scene.move(100, 0, 0).move(100, 0, 1).move(-100, 0, 2).move(-100, 0, 3);
    for (int tick = 0; tick < 100; ++tick) {
        ASSERT_TRUE(std::ranges::is_sorted(scene.wait(1).state().position, {}, &Point::x));
    }
}

/// Both cooks enter a gap that holds only one: the first from (1300, 1200) by 200 up, and the second from
/// (1900, 1300) by 200 to the left and 10 up.
Scene squeeze(Seat earlier) {
    Scene scene({"#.#", "1.2"}, [](LevelSpec& spec) { spec.tuning = {.top_speed = 200, .acceleration = 5}; });
    scene.standing_at(1300, 1200, 0).standing_at(1900, 1300, 1).edit([](State& state) {
        state.velocity = {Point{0, -200}, Point{-200, -15}};
    });
    return scene.move(1, 1, earlier).move(0, -100, 0).move(-100, 0, 1).wait(1);
}

TEST(Crowd, DropsTheLaterArrivalsMoveWhenThereIsNoRoom) {
    const Scene scene = squeeze(0);
    EXPECT_EQ(scene.position(0), (Point{1300, 1000}));
    EXPECT_EQ(scene.position(1), (Point{1900, 1300}));
}

TEST(Crowd, DropsTheOtherMoveTooIfThePairStillOverlaps) {
    const Scene scene = squeeze(1);
    EXPECT_EQ(scene.position(0), (Point{1300, 1200}));
    EXPECT_EQ(scene.position(1), (Point{1900, 1300}));
}

TEST(Crowd, HasNobodyInTheEmptySeats) {
    for (const char* row : {"1...", "1..2", "1.32"}) {
        EXPECT_EQ(Scene({row}).move(-100, -100).wait(10).position(), (Point{300, 300}));
    }
}

}  // namespace
}  // namespace undercooked::drawn
