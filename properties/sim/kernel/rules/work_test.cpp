// Work advances while the button is held with the fixture in reach, and anyone can resume it.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

Scene ten_ticks_into_a_chop() {
    return across("B").holding(food({raw(tomato)})).hold().wait(10);
}

TEST(Work, FreezesOnReleaseAndResumesForAnyCook) {
    for (const Seat seat : {0, 1}) {
        Scene scene = ten_ticks_into_a_chop();
        EXPECT_EQ(scene.release().wait(40).fixture(ahead).progress, 10);
        EXPECT_THAT(scene.hold(seat).wait(30).ticks_of(EventType::chopped), ElementsAre(70));
        EXPECT_EQ(scene.answer(seat).type, EventType::work_started);
    }
}

TEST(Work, WaitsForACookWhoTurnsAwayWithTheButtonDown) {
    Scene scene = ten_ticks_into_a_chop();
    scene.move(0, -100).wait(5).move(0, 100).wait(30);
    EXPECT_THAT(scene.ticks_of(EventType::chopped), ElementsAre(35));
}

TEST(Work, WaitsOutAStun) {
    EXPECT_THAT(ten_ticks_into_a_chop().stunned_for(12).wait(40).ticks_of(EventType::chopped),
                ElementsAre(42));
}

TEST(Work, IsNoQuickerWithTwoCooksAndIsCreditedToTheEarlierSeat) {
    Scene scene = ten_ticks_into_a_chop();
    EXPECT_THAT(scene.hold(1).wait(30).events(EventType::chopped),
                ElementsAre(at_fixture(30, EventType::chopped)));
    EXPECT_THAT(scene.state().working_at, testing::Each(no_fixture));
}

TEST(Work, IsCreditedToACookWhoArrivesFirstOnTheLastTick) {
    const Scene scene = ten_ticks_into_a_chop().wait(19).hold(1).wait(1);
    EXPECT_EQ(scene.events(EventType::chopped).at(0).cook, 1);
}

TEST(Work, GoesOnAtSeveralFixturesAtOnce) {
    Scene scene({"1234", "BBBB"});
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        scene.holding(food({raw(lettuce)}), seat).hold(seat);
    }
    EXPECT_THAT(scene.wait(25).ticks_of(EventType::chopped), ElementsAre(20, 20, 20, 20));
}

TEST(Work, NeedsAPressAtThatFixture) {
    auto scene = Scene({"1B", "B."}).with(food({raw(tomato)}), {1, 0}).with(food({raw(tomato)}), ahead);
    scene.hold().wait(3).move(100, 0).wait(40);
    EXPECT_EQ(scene.fixture(ahead).progress, 3);
    EXPECT_EQ(scene.fixture({1, 0}).progress, 0);
}

}  // namespace
}  // namespace undercooked::drawn
