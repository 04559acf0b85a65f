// The reach zone: in front, the diagonals in front within 1.6 tiles, and underfoot.
#include "sim/kernel/rules/reach.hpp"
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

constexpr Cell nowhere{-1, -1};

Cell reached_in(const Scene& scene) {
    const FixtureId id = target_of(scene.level(), scene.state(), 0);
    return id == no_fixture ? nowhere : scene.level().fixtures[id].cell;
}

TEST(Reach, PrefersTheTileInFront) {
    for (const Cell way : four_ways) {
        EXPECT_EQ(reached_in(Scene({"KKK", "K1K", "KKK"}).facing(way)), (Cell{1, 1} + way));
    }
}

TEST(Reach, TakesTheNearerDiagonalAndOnATieTheLeftOrUpper) {
    const Scene scene({"=.=", ".1.", "=.="});
    for (const int off : {-1, 0, 1}) {
        const int side = off > 0 ? 2 : 0;
        EXPECT_EQ(reached_in(Scene(scene).standing_at(1500 + off, 1500)), (Cell{side, 2}));
        EXPECT_EQ(reached_in(Scene(scene).standing_at(1500 + off, 1500).facing(up)), (Cell{side, 0}));
        EXPECT_EQ(reached_in(Scene(scene).standing_at(1500, 1500 + off).facing(left)), (Cell{0, side}));
        EXPECT_EQ(reached_in(Scene(scene).standing_at(1500, 1500 + off).facing(right)), (Cell{2, side}));
    }
}

// 960² + 1,280² = 1,600².
TEST(Reach, EndsAtExactlyOnePointSixTilesOnADiagonal) {
    const Scene scene({"=..", ".1.", "..="});
    EXPECT_EQ(reached_in(Scene(scene).standing_at(2500 - 1280, 2500 - 960)), (Cell{2, 2}));
    EXPECT_EQ(reached_in(Scene(scene).standing_at(2500 - 1281, 2500 - 960)), nowhere);
    EXPECT_EQ(reached_in(Scene(scene).standing_at(2500 - 1280, 2500 - 961)), nowhere);
    EXPECT_EQ(reached_in(Scene(scene).standing_at(500 + 1280, 500 + 960).facing(left)), (Cell{0, 0}));
    EXPECT_EQ(reached_in(Scene(scene).standing_at(500 + 1281, 500 + 960).facing(left)), nowhere);
    EXPECT_EQ(reached_in(Scene(scene).standing_at(500 + 960, 500 + 1281).facing(up)), nowhere);
}

TEST(Reach, StopsAtAWallThatTheLineCrossesOrTouches) {
    EXPECT_EQ(reached_in(Scene({"1.", "#="})), nowhere);
    EXPECT_EQ(reached_in(Scene({"1.", "#="}).standing_at(501, 500)), (Cell{1, 1}));
    EXPECT_EQ(reached_in(Scene({"1#", ".="})), nowhere);
    EXPECT_EQ(reached_in(Scene({"1#", ".="}).standing_at(500, 501)), (Cell{1, 1}));
}

TEST(Reach, PassesOverOneCounterOrVoidButNotBetweenTwo) {
    EXPECT_EQ(reached_in(Scene({"1=", ".S"})), (Cell{1, 1}));
    EXPECT_EQ(reached_in(Scene({"1.", " S"})), (Cell{1, 1}));
    EXPECT_EQ(reached_in(Scene({"1=", " S"})), nowhere);
}

TEST(Reach, TakesTheTileUnderfootLast) {
    EXPECT_EQ(reached_in(Scene({"1K", ".."}).standing_at(1500, 500)), (Cell{1, 0}));
    EXPECT_EQ(reached_in(Scene({"1K", "=."}).standing_at(1500, 500)), (Cell{0, 1}));
}

TEST(Reach, LeavesOutWhatIsBesideOrBehind) {
    EXPECT_EQ(refusal_in(Scene({"TTT", "T1T", "..."})), Denial::nothing_here);
}

TEST(Reach, SaysOutOfReachForAFixtureExactlyTwoTilesAhead) {
    for (const Cell way : four_ways) {
        EXPECT_EQ(refusal_in(Scene({"..T..", ".....", "T.1.T", ".....", "..T.."}).facing(way)),
                  Denial::out_of_reach);
    }
    EXPECT_EQ(refusal_in(Scene({"1", ".", ".", "T"})), Denial::nothing_here);
    EXPECT_EQ(refusal_in(Scene({"1.", "..", ".T"})), Denial::nothing_here);
}

TEST(Reach, NeverWrapsAroundTheMapsEdge) {
    Rows rows(32, "T" + std::string(30, '.') + "T");
    rows.front() = rows.back() = std::string(32, 'T');
    const std::vector<std::pair<Cell, Cell>> edges{
        {{0, 9}, left}, {{31, 9}, right}, {{9, 0}, up}, {{9, 31}, down}};
    for (const auto& [cell, way] : edges) {
        Rows drawing = rows;
        drawing[cell.y][cell.x] = '1';
        EXPECT_EQ(refusal_in(Scene(drawing).facing(way)), Denial::nothing_here) << cell;
    }
}

}  // namespace
}  // namespace undercooked::drawn
