#include "sim/content/endless.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "properties/sim/content/samples.hpp"
#include "sim/content/lettering.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

std::vector<std::string> rows_of_seed(const std::string& seed) {
    const auto kitchen = must(shipped().find("endless:" + seed));
    return with_starts(letter_grid(*kitchen).rows, kitchen->level);
}

RC_GTEST_PROP(EndlessShift, EverySeedGivesAWideKitchenForAnyCrew, (std::uint64_t seed)) {
    const auto house = must(shipped().find("endless"));
    const auto kitchen = must(shipped().find("endless:" + std::to_string(seed)));
    const Level& level = kitchen->level;
    RC_ASSERT(level.width <= 17 && level.height <= 9 && 2 * level.width >= 3 * level.height);
    RC_ASSERT(level.starts.size() == 4U && smallest_crew(level) == 1);
    RC_ASSERT((level.shift == house->level.shift && kitchen->perk_names == house->perk_names));
    RC_ASSERT((*must(read_level(level_json(*kitchen), "f", {})) == *kitchen));
}

TEST(EndlessShift, ASharedSeedKeepsItsKitchen) {
    EXPECT_THAT(rows_of_seed("42"),
                testing::ElementsAre("#=S=S=S=#=B=B=B=#", "M.......=.......=", "p.1.....P.....2.T",
                                     "B...............B", "C...............c", "L.3.....P.....4.b",
                                     "=.......=.......=", "#=W=W=W=#=X=K=K=#"));
    EXPECT_EQ(must(shipped().find("endless:0042"))->id, "endless:42");
}

TEST(EndlessShift, SeedsDiffer) {
    std::set<std::vector<std::string>> kitchens;
    for (int seed = 0; seed < 20; ++seed) {
        kitchens.insert(rows_of_seed(std::to_string(seed)));
    }
    EXPECT_EQ(kitchens.size(), 20U);
}

TEST(EndlessShift, FindsRoomForAMenuOfEveryDish) {
    Kitchen shift = *must(shipped().find("endless"));
    shift.level.orders.menu.clear();
    for (std::size_t recipe = 0; recipe < shipped().book.recipes.size(); ++recipe) {
        shift.level.orders.menu.push_back(static_cast<RecipeId>(recipe));
    }
    ASSERT_TRUE(adopt_book(shift, shipped().book));
    EXPECT_EQ(must(seeded_kitchen(shift, 1))->level.items.size(), shipped().book.items.size());
}

TEST(EndlessShift, SaysWhatIsWrongWithAnId) {
    using testing::HasSubstr;
    for (const char* id :
         {"endless:", "endless:x", "endless:-1", "endless:1:2", "endless:18446744073709551616"}) {
        EXPECT_THAT(refusal_of(shipped().find(id)), HasSubstr("needs a seed after the colon")) << id;
    }
    EXPECT_THAT(refusal_of(shipped().find("endles:7")), HasSubstr("did you mean \"endless\"?"));
    EXPECT_THAT(refusal_of(shipped().find("01_first_kitchen:7")), HasSubstr("takes no seed"));
    EXPECT_THAT(refusal_of(sample_with({{"sample", "sample:7"}})), HasSubstr("[ranges] id"));
}

}  // namespace
}  // namespace undercooked
