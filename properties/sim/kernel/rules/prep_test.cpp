// A prep gathers up to four portions, and plates them.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Prep, PilesFoodAtItsLowestQualityAndPlatesIt) {
    for (const auto& [first, second] : {std::pair{600, 300}, std::pair{300, 600}}) {
        auto scene = Scene({"1", "P"}).holding(food({raw(bun)}, first));
        EXPECT_EQ(scene.press(), at_fixture(1, EventType::placed));
        scene.holding(food({raw(tomato)}, second)).press();
        EXPECT_EQ(scene.state().clean_plates, 2);
        EXPECT_EQ(scene.press(), at_fixture(5, EventType::plated));
        EXPECT_EQ(scene.hand(), dish({raw(tomato), raw(bun)}, 300));
        EXPECT_EQ(scene.fixture(ahead), Fixture{});
        EXPECT_EQ(scene.state().clean_plates, 1);
        EXPECT_EQ(scene.state().dirty_plates, 1);
    }
}

TEST(Prep, IsSpoiledByOneSpoiledPortion) {
    auto scene = Scene({"1", "P"}).with(food({raw(bun)}, 0), ahead).holding(food({raw(bun)}));
    scene.press();
    EXPECT_EQ(scene.food_at(ahead).quality, 0);
}

TEST(Prep, HoldsFourPortions) {
    const auto scene = Scene({"1", "P"}).with(food({raw(bun), raw(bun)}), ahead);
    EXPECT_EQ(Scene(scene).holding(food({raw(rice), raw(rice)})).press().type, EventType::placed);
    EXPECT_EQ(refusal_in(Scene(scene).holding(food({raw(rice), raw(rice), raw(rice)}))),
              Denial::station_busy);
}

TEST(Prep, NeedsAPileAndThenACleanPlate) {
    EXPECT_EQ(refusal_in(Scene({"1", "P"}).with_dirty_plates(2)), Denial::nothing_here);
    const auto scene = Scene({"1", "P"}).with(food({raw(bun)}), ahead);
    EXPECT_EQ(refusal_in(Scene(scene).with_dirty_plates(2)), Denial::no_clean_plate);
    EXPECT_EQ(Scene(scene).with_dirty_plates(1).press().type, EventType::plated);
}

TEST(Prep, UsesNoSecondPlateWhicheverPartBroughtOne) {
    for (const int dirty : {1, 2}) {
        for (const auto& [pile, added] : {std::pair{dish({raw(bun)}), food({raw(rice)})},
                                          std::pair{food({raw(bun)}), dish({raw(rice)})}}) {
            auto scene = Scene({"1", "P"}).with_dirty_plates(dirty).with(pile, ahead).holding(added);
            scene.press();
            EXPECT_EQ(scene.press().type, EventType::plated);
            EXPECT_EQ(scene.hand(), dish({raw(rice), raw(bun)}));
            EXPECT_EQ(scene.state().dirty_plates, dirty);
        }
    }
}

}  // namespace
}  // namespace undercooked::drawn
