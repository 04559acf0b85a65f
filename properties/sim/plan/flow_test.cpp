// The smallest crew that can make a rice bowl, or a soup, and wash up.
#include <gtest/gtest.h>

#include "properties/support/hostile_rules.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked::drawn {
namespace {

int crew_for(const Rows& rows, const Tweak& tweak = {}) {
    return smallest_crew(kitchen_from(rows, tweak)->level);
}

TEST(SmallestCrew, IsOneWhenOneRoomHasEverything) {
    EXPECT_EQ(crew_for({"RSPwk", "1...."}), 1);
}

TEST(SmallestCrew, IsNoneWhenAnyStationIsMissing) {
    for (const char* row : {"TSPwk", "R=Pwk", "RS=wk", "RSP=k", "RSPw="}) {
        EXPECT_EQ(crew_for({row, "1...."}), 0) << row;
    }
}

TEST(SmallestCrew, CountsCountersAndSharedStations) {
    EXPECT_EQ(crew_for({"R#SPwk", "1=2..."}), 2);
    EXPECT_EQ(crew_for({"R#=Pwk", "1S2..."}), 2);
    EXPECT_EQ(crew_for({"RS#=wk", "1.P2.."}), 2);
    EXPECT_EQ(crew_for({"R#SPwk", "1#2..."}), 0);
}

TEST(SmallestCrew, KnowsThatFoodCannotGoBackThroughAStove) {
    const Tweak soup_only = [](LevelSpec& spec) { spec.orders.menu[0] = soup; };
    EXPECT_EQ(crew_for({"TB#Pwk", "1.S2.."}, soup_only), 2);
    EXPECT_EQ(crew_for({"TP#Bwk", "1.S2.."}, soup_only), 0);
}

TEST(SmallestCrew, NeedsEveryStoveInReachWhenFoodCanBeThrown) {
    EXPECT_EQ(crew_for({"RSPwk##", "1....=S"}), 1);
    EXPECT_EQ(crew_for({"RSPwk##", "1....=S"}, with_throwing), 0);
}

}  // namespace
}  // namespace undercooked::drawn
