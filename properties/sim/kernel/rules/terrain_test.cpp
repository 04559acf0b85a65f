// A cook 600 wide stops flush against what blocks, slides along it, and is eased into gaps.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Terrain, StopsACookFlushAgainstWhateverBlocks) {
    for (const char obstacle : std::string("# =TBSPkxw")) {
        Scene scene({std::string("1.") + obstacle + "."});
        EXPECT_EQ(scene.move(100, 0).wait(20).position(), (Point{1700, 500})) << obstacle;
        EXPECT_EQ(scene.velocity(), Point{});
    }
}

TEST(Terrain, LetsACookWalkOverASinkATrashAndAWindow) {
    EXPECT_EQ(Scene({"1KXW."}).move(100, 0).wait(30).position(), (Point{4700, 500}));
}

TEST(Terrain, StopsACookAtEveryEdgeOfTheLargestMap) {
    Rows rows(32, std::string(32, '.'));
    rows[0][0] = '1';
    Scene scene(rows);
    EXPECT_EQ(scene.move(100, 0).wait(200).position(), (Point{31'700, 500}));
    EXPECT_EQ(scene.move(0, 100).wait(200).position(), (Point{31'700, 31'700}));
    EXPECT_EQ(scene.move(-100, 0).wait(200).position(), (Point{300, 31'700}));
    EXPECT_EQ(scene.move(0, -100).wait(200).position(), (Point{300, 300}));
}

TEST(Terrain, TakesOnlyTheVelocityThatRunsIntoIt) {
    Scene scene({"1........"});
    scene.move(60, -80).wait(12);
    EXPECT_EQ(scene.position().y, 300);
    EXPECT_EQ(scene.velocity(), (Point{105, 0}));
}

TEST(Terrain, LetsACookSlideHoweverSteeplyItLeans) {
    auto scene = Scene({"1."}).standing_at(500, 300);
    EXPECT_EQ(scene.move(1, -99).wait(20).position(), (Point{520, 300}));
}

TEST(Terrain, SweepsAlongXFirst) {
    auto scene = Scene({"1.", ".#"}).standing_at(700, 700);
    const Point after = scene.move(10, 10).wait(1).position();
    EXPECT_EQ(after, (Point{717, 700}));
}

TEST(Terrain, LetsNobodyBetweenTwoCornersThatTouch) {
    EXPECT_EQ(Scene({"1#", "#."}).move(100, 100).wait(20).position(), (Point{700, 700}));
}

/// Where a cook ends who leans on the wall at `x`, under a gap from 1,000 to 2,000.
Point after_leaning(int x, Cell move, int ticks) {
    return Scene({"#.#", ".1."}).standing_at(x, 1300).move(move.x, move.y).wait(ticks).position();
}

TEST(Easing, SidestepsAHundredATickUntilTheCornerIsClear) {
    EXPECT_EQ(after_leaning(1050, {0, -100}, 1), (Point{1150, 1300}));
    EXPECT_EQ(after_leaning(1050, {0, -100}, 3), (Point{1300, 1300}));
    EXPECT_EQ(after_leaning(1050, {0, -100}, 4), (Point{1300, 1225}));
    EXPECT_EQ(after_leaning(1701, {0, -100}, 1), (Point{1700, 1300}));
    EXPECT_EQ(after_leaning(1700, {0, -100}, 1), (Point{1700, 1225}));
}

TEST(Easing, NeedsTheCooksCentreInFrontOfTheGap) {
    EXPECT_EQ(after_leaning(999, {0, -100}, 1).x, 999);
    EXPECT_EQ(after_leaning(1000, {0, -100}, 1).x, 1100);
    EXPECT_EQ(after_leaning(1999, {0, -100}, 1).x, 1899);
    EXPECT_EQ(after_leaning(2000, {0, -100}, 1).x, 2000);
}

TEST(Easing, NeedsAMoveMoreThanTwiceAsLongTowardTheGapAsAcrossIt) {
    EXPECT_EQ(after_leaning(1100, {-10, -21}, 1).x, 1200);
    EXPECT_EQ(after_leaning(1100, {-10, -20}, 1).x, 1083);
}

TEST(Easing, WorksEveryWay) {
    for (const Cell way : four_ways) {
        for (const int miss : {-400, 400}) {
            auto scene = Scene({"###.###", "###.###", "##...##", "...1...", "##...##", "###.###", "###.###"})
                             .standing_at(3500 + miss * way.y, 3500 + miss * way.x);
            const Cell reached = cell_of(scene.move(100 * way.x, 100 * way.y).wait(30).position());
            EXPECT_EQ(reached, (Cell{3 + 3 * way.x, 3 + 3 * way.y}));
        }
    }
}

}  // namespace
}  // namespace undercooked::drawn
