// A burnt stove smokes for 60 ticks and burns for 400; putting a fire out takes 20.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/hostile_rules.hpp"

namespace undercooked::drawn {
namespace {

/// The batch burns at tick 160.
Scene neglected(const Rows& rows) {
    return Scene(rows, with_fire).with_cooked_batch(ahead);
}

TEST(Fire, SmokesThenDestroysTheBatchThenBurnsOut) {
    auto scene = neglected({"1", "S"}).wait(700);
    EXPECT_THAT(scene.ticks_of(EventType::smoking), ElementsAre(160));
    EXPECT_THAT(scene.ticks_of(EventType::ignited), ElementsAre(220));
    EXPECT_THAT(scene.events(EventType::wasted),
                ElementsAre(Event{.tick = 220, .type = EventType::wasted, .fixture = 0}));
    EXPECT_THAT(scene.ticks_of(EventType::burnt_out), ElementsAre(620));
    EXPECT_EQ(scene.fixture(ahead), Fixture{});
}

TEST(Fire, NeverStartsOnAStoveThatIsWashedInTime) {
    EXPECT_FALSE(neglected({"1", "S"}).wait(190).hold().wait(99).saw(EventType::ignited));
    EXPECT_TRUE(neglected({"1", "S"}).wait(191).hold().wait(99).saw(EventType::ignited));
}

TEST(Fire, IsPutOutByHoldingWhateverIsInTheHand) {
    auto scene = neglected({"1", "S"}).holding(food({raw(rice)})).wait(220).hold().wait(10);
    EXPECT_EQ(scene.answer(), at_fixture(221, EventType::work_started));
    scene.facing(up).wait(3).release().wait(2).facing(down).hold().wait(99);
    EXPECT_THAT(scene.events(EventType::doused), ElementsAre(at_fixture(245, EventType::doused)));
    EXPECT_EQ(scene.press().type, EventType::placed);
}

TEST(Fire, GoesNoQuickerForTwoAndDoesNotLeadToTrashing) {
    auto scene = Scene({"1", "x", "2"}, with_fire).facing(up, 1).holding(food({raw(bun)}));
    scene.with_flames(ahead).hold(0).hold(1).wait(60);
    EXPECT_THAT(scene.ticks_of(EventType::doused), ElementsAre(20));
    EXPECT_EQ(scene.hand(), food({raw(bun)}));
}

TEST(Fire, SpreadsThreeFixturesAndNoFurther) {
    auto scene = neglected({"1....", "S===="}).with(food({raw(bun)}), {3, 1}).with(food({raw(bun)}), {4, 1});
    const std::vector<Event> ignited = scene.wait(1199).events(EventType::ignited);
    ASSERT_EQ(ignited.size(), 4U);
    for (int next = 1; next < 4; ++next) {
        EXPECT_EQ(ignited[next].fixture, next);
        EXPECT_THAT(ignited[next].tick - ignited[next - 1].tick,
                    testing::AllOf(testing::Ge(40 + 60), testing::Le(100 + 60)));
    }
    EXPECT_EQ(scene.state().ledger[bun].wasted, 1);
    EXPECT_TRUE(scene.state().hazards.fires.empty());
}

TEST(Fire, TakesItsSmokeWithItWhenPutOut) {
    auto scene = neglected({"1..", "S=S"}).with_cooked_batch({2, 1}).wait(220);
    while (scene.state().hazards.fires.size() < 3) {
        scene.wait(1);
    }
    scene.standing_at(scene.state().hazards.fires[2].source * 1000 + 500, 500).hold().wait(20);
    EXPECT_THAT(scene.state().hazards.fires,
                testing::Not(testing::Contains(testing::Field(&Fire::source, scene.answer().fixture))));
    EXPECT_FALSE(scene.state().hazards.fires.empty());
}

TEST(Fire, IsOnTwelveFixturesAtMost) {
    Scene scene({"1............", "SSSSSSSSSSSSS"}, with_fire);
    for (int x = 0; x < 13; ++x) {
        scene.with_cooked_batch({x, 1});
    }
    EXPECT_EQ(scene.wait(400).events(EventType::smoking).size(), 12U);
}

}  // namespace
}  // namespace undercooked::drawn
