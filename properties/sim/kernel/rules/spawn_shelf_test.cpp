// A shelf gives raw portions, takes its own back, and is the way out of a full hand.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(SpawnShelf, GivesARawPortionAndTakesItBack) {
    Scene scene({"1", "R"});
    EXPECT_EQ(scene.press(), at_fixture(1, EventType::picked));
    EXPECT_EQ(scene.hand(), food({raw(rice)}, 800));
    EXPECT_EQ(scene.press(), at_fixture(3, EventType::returned));
    EXPECT_EQ(scene.hand(), Food{});
    EXPECT_EQ(scene.fixture(ahead), Fixture{});
    EXPECT_EQ(scene.state().ledger[rice], (Ledger{.taken = 1, .returned = 1}));
}

TEST(SpawnShelf, HoldsAnyOtherFoodAndGivesThatFirst) {
    for (const Food other : {food({raw(bun)}), food({chopped(tomato)}, 0), food({raw(tomato), raw(tomato)}),
                             dish({raw(tomato)}), dish({cooked(rice), raw(bun)}, 0)}) {
        auto scene = Scene({"1", "T"}).holding(other);
        EXPECT_EQ(scene.press(), at_fixture(1, EventType::placed));
        EXPECT_EQ(scene.food_at(ahead), other);
        EXPECT_EQ(scene.press(), at_fixture(3, EventType::picked));
        EXPECT_EQ(scene.hand(), other);
        EXPECT_EQ(scene.fixture(ahead), Fixture{});
    }
}

TEST(SpawnShelf, RefusesASecondOtherFood) {
    EXPECT_EQ(refusal_in(Scene({"1", "T"}).with(food({raw(bun)}), ahead).holding(food({raw(bun)}))),
              Denial::hands_full);
}

TEST(SpawnShelf, TakesItsOwnBackEvenWhenOccupiedOrSpoiled) {
    auto scene = Scene({"1", "T"}).with(food({raw(bun)}), ahead).holding(food({raw(tomato)}, 0));
    EXPECT_EQ(scene.press().type, EventType::returned);
    EXPECT_EQ(scene.food_at(ahead), food({raw(bun)}));
}

TEST(SpawnShelf, IsNoHandOff) {
    auto scene = across("T").holding(food({raw(bun)}));
    scene.press(0);
    EXPECT_EQ(scene.press(1).type, EventType::picked);
    EXPECT_FALSE(scene.saw(EventType::handed_off));
}

}  // namespace
}  // namespace undercooked::drawn
