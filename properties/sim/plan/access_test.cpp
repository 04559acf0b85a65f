// Who reaches what, against examples and against a search of every arrangement of the cooks.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "properties/support/drawn_kitchen.hpp"
#include "properties/support/generators.hpp"
#include "sim/plan/access.hpp"

namespace undercooked::drawn {
namespace {

Seats users_at(const Rows& rows, Cell cell) {
    const auto kitchen = kitchen_from(rows);
    const Level& level = kitchen->level;
    return Access(level, static_cast<int>(level.starts.size())).users(level.tile(cell).fixture);
}

TEST(Access, KeepsCooksInADeadEndInTheirOrder) {
    EXPECT_EQ(users_at({"=1.2.="}, {0, 0}), 0b01);
    EXPECT_EQ(users_at({"=1.2.="}, {5, 0}), 0b10);
    EXPECT_EQ(users_at({"=1.2.=", "##.###"}, {0, 0}), 0b11);
}

TEST(Access, GoesThroughPortalsAndGatesButStandsOnNoConveyorOrPortal) {
    EXPECT_EQ(users_at({"1O#OG.="}, {6, 0}), 0b1);
    EXPECT_EQ(users_at({"1>="}, {2, 0}), 0);
    EXPECT_EQ(users_at({"1O=O."}, {2, 0}), 0);
}

TEST(Access, PassesOverCountersBothWaysAndAlongConveyorsOneWay) {
    EXPECT_EQ(Access(kitchen_from({"1=2=3#4"})->level, 4).passes_to(0b0100), (Passes{2, 1, 0, no_way}));
    const Access belt(kitchen_from({"1]]=2"})->level, 2);
    EXPECT_EQ(belt.passes_to(0b10), (Passes{1, 0, no_way, no_way}));
    EXPECT_EQ(belt.passes_to(0b01), (Passes{0, no_way, no_way, no_way}));
    EXPECT_EQ(Access(kitchen_from({"1][2"})->level, 2).passes_to(0b10)[0], no_way);
}

/// By tile, the cooks who stand on it in some arrangement that single steps lead to.
std::array<Seats, 16> walkers_by_brute_force(const Level& level) {
    std::vector<int> start;
    for (const Cell cell : level.starts) {
        start.push_back(cell.y * 4 + cell.x);
    }
    std::array<Seats, 16> walkers{};
    std::set seen{start};
    for (std::vector<std::vector<int>> open{start}; !open.empty();) {
        const std::vector<int> tiles = open.back();
        open.pop_back();
        for (std::size_t seat = 0; seat < tiles.size(); ++seat) {
            walkers[tiles[seat]] |= 1 << seat;
            for (const Cell way : four_ways) {
                const Cell next = Cell{tiles[seat] % 4, tiles[seat] / 4} + way;
                std::vector<int> moved = tiles;
                moved[seat] = next.y * 4 + next.x;
                if (!level.tile(next).blocks && !std::ranges::contains(tiles, moved[seat]) &&
                    seen.insert(moved).second) {
                    open.push_back(moved);
                }
            }
        }
    }
    return walkers;
}

RC_GTEST_PROP(Access, AgreesWithASearchOfEveryArrangement, ()) {
    Rows rows(3, "####");
    const int crew = *any_between(1, 4);
    for (int tile = 0; tile < 9; ++tile) {
        rows[*any_between(0, 2)][*any_between(0, 3)] = '.';
    }
    for (int seat = 0; seat < crew; ++seat) {
        rows[*any_between(0, 2)][seat] = static_cast<char>('1' + seat);
    }
    const auto kitchen = kitchen_from(rows);
    const Access access(kitchen->level, crew);
    const std::array<Seats, 16> expected = walkers_by_brute_force(kitchen->level);
    for (int tile = 0; tile < 12; ++tile) {
        RC_ASSERT(int{access.walkers({tile % 4, tile / 4})} == int{expected[tile]});
    }
}

}  // namespace
}  // namespace undercooked::drawn
