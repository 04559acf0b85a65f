// A counter holds one food, and a teammate's pick within 20 ticks is a hand-off.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Counter, HoldsOneFoodAndGivesItBack) {
    const Food held = dish({raw(bun), raw(tomato)}, 700);
    auto scene = Scene({"1", "="}).holding(held);
    scene.press();
    EXPECT_EQ(scene.hand(), Food{});
    EXPECT_EQ(scene.food_at(ahead), held);
    scene.press();
    EXPECT_EQ(scene.hand(), held);
    EXPECT_EQ(scene.fixture(ahead), Fixture{});
    EXPECT_THAT(scene.events(),
                ElementsAre(at_fixture(1, EventType::placed), at_fixture(3, EventType::picked)));
}

TEST(Counter, RefusesWhenBothAreEmptyOrBothFull) {
    EXPECT_EQ(refusal_in(Scene({"1", "="})), Denial::nothing_here);
    EXPECT_EQ(refusal_in(Scene({"1", "="}).with(food({raw(bun)}), ahead).holding(food({raw(bun)}))),
              Denial::station_busy);
}

TEST(Counter, CountsATeammatesPickWithinTwentyTicksAsAHandOff) {
    for (const Seat giver : {0, 1}) {
        const Seat taker = 1 - giver;
        auto scene = across("=").holding(food({raw(bun)}), giver);
        scene.wait(49).press(giver);
        Scene late = scene;
        EXPECT_EQ(scene.wait(19).press(taker).type, EventType::picked);
        EXPECT_THAT(
            scene.events(EventType::handed_off),
            ElementsAre(Event{
                .tick = 70, .type = EventType::handed_off, .cook = taker, .from = giver, .fixture = 0}));
        EXPECT_EQ(late.wait(20).press(taker).type, EventType::picked);
        EXPECT_FALSE(late.saw(EventType::handed_off));
    }
}

}  // namespace
}  // namespace undercooked::drawn
