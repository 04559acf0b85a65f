// Quality falls from 800 to nothing in 400 ticks on a board, and in 800 in a hand.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Freshness, FallsLinearlyOverTwentySecondsOnABoard) {
    auto scene = Scene({"=1", ".B"}).holding(food({raw(tomato)}));
    scene.press();
    EXPECT_EQ(scene.wait(200).food_at({1, 1}).quality, 400);
    EXPECT_EQ(scene.wait(199).food_at({1, 1}).quality, 2);
    EXPECT_THAT(scene.wait(100).events(EventType::spoiled),
                ElementsAre(Event{.tick = 401, .type = EventType::spoiled, .fixture = 1}));
    EXPECT_EQ(scene.fixture({1, 1}).food, food({raw(tomato)}, 0));
}

TEST(Freshness, FallsAtHalfThatRateInAHandOnceAnyPartIsPrepared) {
    for (const Food prepared :
         {food({chopped(tomato)}), food({cooked(rice)}), dish({raw(tomato), cooked(rice)})}) {
        auto scene = Scene({"1.2", "..="}).with(prepared, {2, 1});
        scene.press(1);
        EXPECT_EQ(scene.wait(400).hand(1).quality, 400);
        EXPECT_THAT(scene.wait(450).events(EventType::spoiled),
                    ElementsAre(Event{.tick = 801, .type = EventType::spoiled, .cook = 1}));
        EXPECT_EQ(scene.hand(1).quality, 0);
    }
}

TEST(Freshness, HoldsForRawFoodInAHand) {
    auto scene = Scene({"1", "="}).with(dish({raw(tomato), raw(bun)}), ahead);
    scene.press();
    EXPECT_EQ(scene.wait(100).hand().quality, 800);
}

TEST(Freshness, HoldsEverywhereElseAndGoesOnFromThere) {
    for (const char* fixture : {"=", "N", "P", "S"}) {
        auto scene = Scene({"1", fixture}).holding(food({chopped(tomato)}));
        scene.wait(99).press();
        scene.wait(100).press();
        EXPECT_EQ(scene.hand().quality, 700) << fixture;
        EXPECT_EQ(scene.wait(50).hand().quality, 650) << fixture;
    }
}

TEST(Freshness, CarriesWhatABoardTookIntoTheHand) {
    auto scene = Scene({"1", "B"}).with(food({chopped(tomato)}), ahead);
    scene.wait(99).press();
    EXPECT_EQ(scene.wait(10).hand().quality, 800 - 200 - 10);
}

TEST(Freshness, SpoilsOnTheFirstTickWithNothingLeftUnderAnyTuning) {
    Scene scene({"12", "B="}, [](LevelSpec& spec) { spec.tuning = {.board_decay = 7, .hand_decay = 9}; });
    scene.holding(food({raw(lettuce)})).with(food({cooked(rice)}), {1, 1}).hold(0).hold(1);
    // 800 / 9 = 88.9 and 800 / 7 = 114.3.
    EXPECT_THAT(scene.wait(200).ticks_of(EventType::spoiled), ElementsAre(1 + 89, 1 + 115));
    EXPECT_EQ(scene.fixture(ahead).food.quality, 0);
}

TEST(Freshness, SpoilsNothingTwice) {
    auto scene = Scene({"1", "="}).with(food({cooked(rice)}, 0), ahead);
    scene.press();
    EXPECT_FALSE(scene.wait(40).saw(EventType::spoiled));
}

}  // namespace
}  // namespace undercooked::drawn
