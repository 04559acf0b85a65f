// Generated kitchens are valid, survive their own file, and vary.
#include "sim/generate/generate.hpp"

#include <gtest/gtest.h>

#include <set>

#include "properties/sim/content/samples.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

Kitchen through_its_file(const Kitchen& kitchen) {
    return *must(read_level(level_json(kitchen), kitchen.id, {}));
}

TEST(Generate, EveryKitchenValidatesAndReadsBackTheSame) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Kitchen kitchen = generate_kitchen(seed);
        EXPECT_TRUE(through_its_file(kitchen) == kitchen) << level_json(kitchen);
    }
}

TEST(Generate, ASeedAlwaysGivesItsOwnKitchen) {
    EXPECT_TRUE(generate_kitchen(7) == generate_kitchen(7));
    EXPECT_FALSE(generate_kitchen(7).level.grid == generate_kitchen(8).level.grid);
}

TEST(Generate, CoversTheExtremes) {
    std::set<int> sides;
    std::set<int> plates;
    std::set<int> smallest_crews;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Level level = generate_kitchen(seed).level;
        sides.insert(level.width);
        plates.insert(level.plates);
        smallest_crews.insert(smallest_crew(level));
    }
    EXPECT_EQ(*sides.begin(), 4);
    EXPECT_EQ(*sides.rbegin(), max_side);
    EXPECT_EQ(*plates.begin(), 1);
    EXPECT_GE(smallest_crews.size(), 3U);
}

TEST(Generate, GivesADesignedMenuANewFloorOfEachShape) {
    for (const Shape shape : {Shape::cramped, Shape::open, Shape::split, Shape::maze, Shape::huge}) {
        const Kitchen& designed = *shipped().levels.at(1);
        Kitchen kitchen = designed;
        Random random(1, name_of(shape));
        lay_out(kitchen.level, shape, random);
        EXPECT_FALSE(kitchen.level.grid == designed.level.grid);
        EXPECT_TRUE(through_its_file(kitchen).level.orders == designed.level.orders) << name_of(shape);
    }
}

}  // namespace
}  // namespace undercooked
