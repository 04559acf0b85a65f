// A portal takes a cook within 200 of its centre, and again once the cook has been 300 from the twin's.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Portal, MovesACookToItsOwnTwinAtRest) {
    Scene scene({"O1#Q.Q#O."});
    EXPECT_EQ(scene.move(-100, 0).wait(5).position().x, 1500 - 75 - 150 - 3 * 175);
    EXPECT_EQ(scene.wait(1).position(), (Point{7500, 500}));
    EXPECT_EQ(scene.velocity(), Point{});
    EXPECT_THAT(scene.wait(50).events(EventType::teleported),
                ElementsAre(Event{.tick = 6, .type = EventType::teleported, .cook = 0}));
}

TEST(Portal, HasAnEyeOfTwoHundred) {
    EXPECT_FALSE(Scene({"O1#O."}).standing_at(700, 500).wait(1).saw(EventType::teleported));
    EXPECT_TRUE(Scene({"O1#O."}).standing_at(699, 301).wait(1).saw(EventType::teleported));
}

TEST(Portal, TakesACookBackOnlyAfterItHasReachedTheRim) {
    for (const int x : {3799, 3800, 4500}) {
        auto scene = Scene({"O1#O."}).standing_at(500, 500).wait(1);
        scene.standing_at(x, 500).wait(1).standing_at(3500, 500).wait(1);
        EXPECT_EQ(scene.position().x, x == 3799 ? 3500 : 500);
    }
}

TEST(Portal, WaitsForRoomAndForAStunToEnd) {
    auto scene = Scene({"O1#O2"}).standing_at(500, 500).standing_at(4099, 500, 1);
    EXPECT_FALSE(scene.wait(5).saw(EventType::teleported));
    scene.standing_at(4100, 500, 1).stunned_for(2).wait(9);
    EXPECT_THAT(scene.ticks_of(EventType::teleported), ElementsAre(8));
}

}  // namespace
}  // namespace undercooked::drawn
