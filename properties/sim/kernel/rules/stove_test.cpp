// A stove cooks rice in 80 ticks and tomato in 60, and burns a batch 160 ticks after it is done.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

const Food grain = food({raw(rice)});

Scene cooking_rice() {
    auto scene = Scene({"1", "S"}).holding(grain);
    EXPECT_EQ(scene.press(), at_fixture(1, EventType::placed));
    return scene;
}

Scene dirty_stove() {
    return Scene({"1", "S"}).with_cooked_batch(ahead).wait(160);
}

TEST(Stove, CooksUnattendedFromTheFirstPortion) {
    Scene scene = cooking_rice();
    EXPECT_EQ(scene.wait_until(80).food_at(ahead), grain);
    EXPECT_THAT(scene.wait(9).events(EventType::cooked),
                ElementsAre(Event{.tick = 81, .type = EventType::cooked, .fixture = 0}));
    EXPECT_EQ(scene.press(), at_fixture(90, EventType::picked));
    EXPECT_EQ(scene.hand(), food({cooked(rice)}));
    EXPECT_EQ(scene.fixture(ahead), Fixture{});
    EXPECT_FALSE(scene.wait(200).saw(EventType::burnt));
}

TEST(Stove, IsBusyUntilTheTickAfterCooked) {
    EXPECT_EQ(refusal_in(cooking_rice().wait_until(80)), Denial::station_busy);
    EXPECT_EQ(cooking_rice().wait_until(81).press().type, EventType::picked);
    EXPECT_EQ(refusal_in(Scene({"1", "S"})), Denial::nothing_here);
}

TEST(Stove, AddsEachPortionsTimeAndKeepsTheLowestQuality) {
    Scene scene = cooking_rice();
    scene.wait(20).holding(food({chopped(tomato), raw(rice)}, 501)).press();
    EXPECT_THAT(scene.wait(250).ticks_of(EventType::cooked), ElementsAre(1 + 80 + 60 + 80));
    EXPECT_EQ(scene.food_at(ahead), food({cooked(tomato), cooked(rice), cooked(rice)}, 500));
}

TEST(Stove, HoldsThreePortions) {
    EXPECT_EQ(refusal_in(cooking_rice().holding(food({raw(rice), raw(rice), raw(rice)}))),
              Denial::station_busy);
    EXPECT_EQ(refusal_in(Scene({"1", "S"}).holding(food({raw(rice), raw(rice), raw(rice), raw(rice)}))),
              Denial::station_busy);
}

TEST(Stove, TakesOnlyUnspoiledPortionsThatAreReadyToCook) {
    for (const Food wrong : {food({raw(tomato)}), food({chopped(lettuce)}), food({raw(bun)}),
                             food({cooked(rice)}), food({raw(rice), raw(bun)}),
                             food({raw(tomato), raw(rice)}), dish({raw(rice)}), food({chopped(tomato)}, 1)}) {
        EXPECT_EQ(refusal_in(Scene({"1", "S"}).holding(wrong)), Denial::wrong_item) << wrong;
    }
    EXPECT_EQ(Scene({"1", "S"}).holding(food({chopped(tomato)}, 2)).press().type, EventType::placed);
}

TEST(Stove, BurnsEightSecondsAfterCooking) {
    Scene scene = cooking_rice();
    EXPECT_EQ(scene.wait_until(240).food_at(ahead), food({cooked(rice)}));
    EXPECT_EQ(Scene(scene).press().type, EventType::picked);
    EXPECT_THAT(scene.wait(200).events(EventType::burnt),
                ElementsAre(Event{.tick = 241, .type = EventType::burnt, .fixture = 0}));
    EXPECT_EQ(scene.food_at(ahead), food({cooked(rice)}, 0));
}

TEST(Stove, CancelsTheBurnWhenAPortionIsAdded) {
    auto scene = Scene({"1", "S"}).with_cooked_batch(ahead).holding(grain);
    scene.wait(159).press();
    EXPECT_EQ(refusal_in(scene), Denial::station_busy);
    EXPECT_THAT(scene.wait(300).ticks_of(EventType::cooked), ElementsAre(160 + 80));
    EXPECT_THAT(scene.ticks_of(EventType::burnt), ElementsAre(160 + 80 + 160));
}

TEST(Stove, TakesNothingWhileDirty) {
    EXPECT_EQ(refusal_in(dirty_stove().holding(grain)), Denial::station_busy);
    EXPECT_EQ(refusal_in(dirty_stove().holding(food({raw(bun)}))), Denial::wrong_item);
}

TEST(Stove, IsWashedInPlaceInThirtyTicksWhichDestroysTheBatch) {
    Scene scene = dirty_stove().with_dirty_plates(1);
    EXPECT_EQ(scene.hold().wait(10).answer(), at_fixture(161, EventType::work_started));
    EXPECT_EQ(scene.release().wait(5).hold().wait(19).fixture(ahead).phase, StovePhase::dirty);
    EXPECT_EQ(scene.wait(40).fixture(ahead), Fixture{});
    EXPECT_THAT(scene.events(EventType::wasted), ElementsAre(at_fixture(195, EventType::wasted)));
    EXPECT_THAT(scene.events(EventType::washed), ElementsAre(at_fixture(195, EventType::washed)));
    EXPECT_EQ(scene.state().wasted, 1);
    EXPECT_EQ(scene.state().ledger[rice], (Ledger{.taken = 1, .wasted = 1}));
    EXPECT_EQ(scene.state().dirty_plates, 1);
    EXPECT_TRUE(scene.hand().empty());
}

TEST(Stove, KeepsItsOwnTimeBesideOthersAndUnderOtherTunings) {
    Scene scene({"123", "=SS"}, [](LevelSpec& spec) {
        spec.tuning.burn_after_ticks = 7;
        spec.tuning.wash_ticks = 4;
    });
    scene.holding(grain, 1).holding(food({chopped(tomato)}), 2).hold(1).hold(2).wait(100);
    EXPECT_THAT(scene.events(EventType::burnt),
                ElementsAre(Event{.tick = 68, .type = EventType::burnt, .fixture = 2},
                            Event{.tick = 88, .type = EventType::burnt, .fixture = 1}));
    EXPECT_THAT(scene.release(1).wait(1).hold(1).wait(9).ticks_of(EventType::washed), ElementsAre(105));
}

}  // namespace
}  // namespace undercooked::drawn
