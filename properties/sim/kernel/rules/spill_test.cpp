// A spill drips for 20 ticks and is wet for 240.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/hostile_rules.hpp"

namespace undercooked::drawn {
namespace {

Scene before_a_spill(Tick wet_at) {
    return Scene({"1..."}, both(spills_every(999), with_dash)).edit([&](State& state) {
        state.hazards.spills.push_back({{1, 0}, wet_at, 200});
    });
}

TEST(Spill, WarnsThenLiesWetThenDries) {
    auto scene = Scene({"#", "1"}, spills_every(50)).wait(360);
    EXPECT_THAT(scene.ticks_of(EventType::spill_warned), ElementsAre(50, 350));
    EXPECT_THAT(scene.ticks_of(EventType::spilled), ElementsAre(70));
    EXPECT_THAT(scene.events(EventType::spill_dried),
                ElementsAre(Event{.tick = 310, .type = EventType::spill_dried, .subject = 32}));
    EXPECT_FALSE(scene.saw(EventType::stunned));
}

TEST(Spill, FallsOnBareFloorOnlyAndSixAtMost) {
    auto scene = Scene({"1........", "~=K#~=K# "}, spills_every(1)).wait(99);
    EXPECT_EQ(scene.state().hazards.spills.size(), 6U);
    for (const Spill& spill : scene.state().hazards.spills) {
        EXPECT_EQ(spill.cell.y, 0);
    }
}

TEST(Spill, StunsOnceACookWhoRunsOntoIt) {
    auto scene = before_a_spill(4).move(100, 0);
    EXPECT_EQ(scene.wait(16).position().x, 500 + 75 + 150 + 2 * 175);
    EXPECT_EQ(scene.wait(30).position().x, 3700);
    EXPECT_THAT(scene.ticks_of(EventType::stunned), ElementsAre(4));
}

TEST(Spill, SparesACookWhoIsEarlyOrAtHalfSpeed) {
    EXPECT_FALSE(before_a_spill(5).move(100, 0).wait(30).saw(EventType::stunned));
    EXPECT_FALSE(before_a_spill(0).move(50, 0).wait(30).saw(EventType::stunned));
    EXPECT_TRUE(before_a_spill(0).move(51, 0).wait(30).saw(EventType::stunned));
}

TEST(Spill, SparesACookAtExactlyHalfAnEvenTopSpeed) {
    Scene scene = before_a_spill(0).edit([](State& state) { state.tuning.top_speed = 180; });
    EXPECT_EQ(scene.move(50, 0).wait(10).velocity(), (Point{90, 0}));
    EXPECT_EQ(cell_of(scene.position()), (Cell{1, 0}));
    EXPECT_FALSE(scene.saw(EventType::stunned));
}

TEST(Spill, EndsADash) {
    auto scene = before_a_spill(0).move(100, 0).tap(dash_button).wait(1);
    EXPECT_THAT(scene.ticks_of(EventType::stunned), ElementsAre(2));
    EXPECT_EQ(scene.state().hazards.dashes[0].until, 0);
}

TEST(Spill, ShiftsNoOrder) {
    EXPECT_EQ(Scene({"1"}, spills_every(7)).wait(900).state().orders, Scene({"1"}).wait(900).state().orders);
}

}  // namespace
}  // namespace undercooked::drawn
