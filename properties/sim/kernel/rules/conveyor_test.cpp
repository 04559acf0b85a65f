// A counter conveyor moves its food on every sixteenth tick.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/hostile_rules.hpp"

namespace undercooked::drawn {
namespace {

const Food parcel = food({raw(bun)});

TEST(Conveyor, MovesFoodOneCounterABeatToItsEnd) {
    auto scene = Scene({"1]]="}).with(parcel, {1, 0});
    EXPECT_EQ(scene.wait(15).food_at({1, 0}), parcel);
    EXPECT_EQ(scene.wait(1).food_at({2, 0}), parcel);
    EXPECT_EQ(scene.wait(99).food_at({3, 0}), parcel);
    EXPECT_THAT(scene.events(EventType::conveyed),
                ElementsAre(Event{.tick = 16, .type = EventType::conveyed, .fixture = 0},
                            Event{.tick = 32, .type = EventType::conveyed, .fixture = 1}));
}

TEST(Conveyor, MovesARowAsOneWhicheverWayItRuns) {
    for (const std::string row : {"1]]]=", "1=[[["}) {
        auto scene = Scene({row}).with(parcel, {2, 0}).with(parcel, {3, 0}).wait(16);
        const int first = row[1] == ']' ? 3 : 1;
        EXPECT_EQ(scene.food_at({first, 0}), parcel);
        EXPECT_EQ(scene.food_at({first + 1, 0}), parcel);
    }
}

TEST(Conveyor, WaitsForRoomAndFeedsNothingButACounter) {
    EXPECT_FALSE(Scene({"1]="}).with(parcel, {1, 0}).with(parcel, {2, 0}).wait(40).saw(EventType::conveyed));
    EXPECT_FALSE(Scene({"1]P"}).with(parcel, {1, 0}).wait(40).saw(EventType::conveyed));
    EXPECT_FALSE(Scene({"1]."}).with(parcel, {1, 0}).wait(40).saw(EventType::conveyed));
}

TEST(Conveyor, DoesNotFeedAFire) {
    auto scene = Scene({"1]="}, with_fire).with(parcel, {1, 0});
    EXPECT_THAT(scene.with_flames({2, 0}).wait(420).ticks_of(EventType::conveyed), ElementsAre(400));
}

}  // namespace
}  // namespace undercooked::drawn
