// A rising edge is one press, and arrival order settles every contest.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Press, IsOneHoweverLongTheButtonStaysDown) {
    Scene scene({"1", "T"});
    EXPECT_THAT(scene.hold().wait(20).events(), ElementsAre(at_fixture(1, EventType::picked)));
    EXPECT_EQ(scene.release().wait(1).hold().wait(5).answer(), at_fixture(22, EventType::returned));
}

TEST(Press, NamesTheCookAndAnyFixtureWhenDenied) {
    Scene scene({"1.2", "T.="});
    EXPECT_EQ(
        scene.press(1),
        (Event{
            .tick = 1, .type = EventType::denied, .reason = Denial::nothing_here, .cook = 1, .fixture = 1}));
    EXPECT_EQ(scene.facing(up).press(0),
              (Event{.tick = 2, .type = EventType::denied, .reason = Denial::nothing_here, .cook = 0}));
}

TEST(Press, UsesThisTicksFacingFromLastTicksPosition) {
    EXPECT_EQ(Scene({"1T"}).move(100, 0).press().type, EventType::picked);
    EXPECT_EQ(Scene({"1.T"}).standing_at(999, 500).move(100, 0).press().reason, Denial::out_of_reach);
}

TEST(Press, AnswersEveryCookOfEveryCrew) {
    for (const std::string row : {"1", "12", "123", "1234"}) {
        Scene scene({row, "TTTT"});
        scene.hold(0).hold(1).hold(2).hold(3).wait(1);
        EXPECT_EQ(scene.events(EventType::picked).size(), row.size());
    }
}

TEST(Contest, GoesToTheEarlierArrival) {
    for (const Seat first : {0, 1}) {
        const Seat second = 1 - first;
        auto scene = across("=").with(food({raw(bun)}), ahead);
        scene.hold(first).hold(second).wait(1);
        EXPECT_EQ(scene.hand(first), food({raw(bun)}));
        EXPECT_TRUE(scene.hand(second).empty());
        EXPECT_EQ(scene.answer(second).reason, Denial::contested_lost);
    }
}

Denial second_of_two(Scene scene) {
    return scene.hold(0).hold(1).wait(1).answer(1).reason;
}

TEST(Contest, IsLostAtAnyFixtureThatHolds) {
    const Food lone = food({raw(tomato)});
    const Food three = food({raw(rice), raw(rice), raw(rice)});
    for (const char* fixture : {"=", "B", "N"}) {
        EXPECT_EQ(second_of_two(across(fixture).holding(lone, 0).holding(lone, 1)), Denial::contested_lost);
    }
    for (const char* fixture : {"S", "P"}) {
        EXPECT_EQ(second_of_two(across(fixture).holding(three, 0).holding(three, 1)), Denial::contested_lost);
    }
    EXPECT_EQ(second_of_two(across("S").with_cooked_batch(ahead)), Denial::contested_lost);
    EXPECT_EQ(second_of_two(across("P").with(lone, ahead)), Denial::contested_lost);
}

TEST(Contest, IsNotLostByAPressThatWouldHaveFailedAnyway) {
    EXPECT_EQ(second_of_two(across("=")), Denial::nothing_here);
    EXPECT_EQ(second_of_two(across("B").holding(food({raw(tomato)}), 0).holding(food({raw(bun)}), 1)),
              Denial::wrong_item);
    EXPECT_EQ(second_of_two(Scene({"1.2", "=.="}).with(food({raw(bun)}), ahead)), Denial::nothing_here);
}

TEST(Contest, LastsOneTick) {
    auto scene = across("=").with(food({raw(bun)}), ahead);
    scene.press(0);
    EXPECT_EQ(scene.press(1).reason, Denial::nothing_here);
}

TEST(Contest, DoesNotAriseWhenBothCanBeServed) {
    EXPECT_EQ(second_of_two(across("T")), Denial::none);
    EXPECT_EQ(second_of_two(across("=").holding(food({raw(bun)}))), Denial::none);
}

TEST(Contest, ForTheLastOrderOrPlateGivesThePlainReason) {
    const Food bowl = dish({cooked(rice)});
    EXPECT_EQ(second_of_two(across("w").with_order(rice_bowl).holding(bowl, 0).holding(bowl, 1)),
              Denial::no_orders);
    const Food pile = food({raw(bun)});
    EXPECT_EQ(second_of_two(Scene({"12", "PP"}).with_dirty_plates(1).with(pile, {0, 1}).with(pile, {1, 1})),
              Denial::no_clean_plate);
}

}  // namespace
}  // namespace undercooked::drawn
