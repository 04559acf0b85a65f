// A drawn gate is open for 60 ticks and closed for 40, and warns 20 before it closes.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Gate, KeepsToItsSchedule) {
    auto scene = Scene({"1.G"}).wait(199);
    EXPECT_THAT(scene.ticks_of(EventType::gate_warned), ElementsAre(40, 140));
    EXPECT_THAT(scene.ticks_of(EventType::gate_closed), ElementsAre(60, 160));
    EXPECT_THAT(scene.events(EventType::gate_opened),
                ElementsAre(Event{.tick = 100, .type = EventType::gate_opened, .subject = 2}));
}

TEST(Gate, StartsPartOfTheWayIntoItsCycle) {
    Scene scene({"1.G"}, [](LevelSpec& spec) { spec.hazards.gate_schedules[0].offset_ticks = 70; });
    EXPECT_THAT(scene.wait(99).ticks_of(EventType::gate_closed), ElementsAre(1, 90));
    EXPECT_THAT(scene.ticks_of(EventType::gate_opened), ElementsAre(30));
}

TEST(Gate, BlocksFromEverySideOnlyWhileClosed) {
    for (const Cell way : four_ways) {
        auto scene = Scene({"..G..", ".....", "G.1.G", ".....", "..G.."}).wait(60);
        scene.move(100 * way.x, 100 * way.y).wait(40);
        EXPECT_EQ(scene.position().x, 2500 + 1200 * way.x);
        EXPECT_EQ(scene.position().y, 2500 + 1200 * way.y);
        EXPECT_EQ(cell_of(scene.wait(9).position()), (Cell{2 + 2 * way.x, 2 + 2 * way.y}));
    }
}

TEST(Gate, NeverClosesOnACook) {
    EXPECT_THAT(Scene({"1G"}).standing_at(700, 500).wait(70).ticks_of(EventType::gate_closed),
                ElementsAre(60));
    auto scene = Scene({"1", "G"}).standing_at(500, 701).wait(170);
    EXPECT_THAT(scene.move(0, -100).wait(9).ticks_of(EventType::gate_closed), ElementsAre(171));
    EXPECT_FALSE(scene.saw(EventType::gate_opened));
}

}  // namespace
}  // namespace undercooked::drawn
