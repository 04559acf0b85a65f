// A stun lasts 0.6 s, which is 12 ticks, and pins the cook.
#include "sim/kernel/rules/stun.hpp"
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

/// Stuns the cook as a hazard does, late in the substep that has just been taken.
std::vector<Event> strike(Scene& scene, Seat seat) {
    Events events;
    scene.edit([&](State& state) { rules::stun({scene.level(), state, events}, seat); });
    return {events.begin(), events.end()};
}

TEST(Stun, PinsARunningCookForTwelveTicks) {
    Scene scene({"1....", "2...."});
    scene.move(100, 0, 1).wait(3);
    EXPECT_THAT(strike(scene, 1), ElementsAre(Event{.tick = 3, .type = EventType::stunned, .cook = 1}));
    EXPECT_EQ(scene.velocity(1), Point{});
    EXPECT_EQ(scene.wait(12).position(1), (Point{900, 1500}));
    EXPECT_EQ(scene.wait(1).position(1), (Point{975, 1500}));
}

TEST(Stun, GivesOneEventAndIsNotLengthened) {
    Scene scene({"1"});
    strike(scene.wait(1), 0);
    EXPECT_TRUE(strike(scene.wait(12), 0).empty());
    EXPECT_EQ(scene.state().stunned_until[0], 13);
    EXPECT_EQ(strike(scene.wait(1), 0).size(), 1U);
}

TEST(Stun, TakesItsLengthFromTheTuning) {
    Scene scene({"1"}, [](LevelSpec& spec) { spec.tuning.stun_ticks = 3; });
    strike(scene.wait(1), 0);
    EXPECT_EQ(scene.state().stunned_until[0], 4);
}

TEST(Stun, DeniesAPressBeforeAnyOtherReason) {
    EXPECT_EQ(refusal_in(Scene({"1"}).stunned_for(1)), Denial::stunned);
    EXPECT_EQ(refusal_in(Scene({"1", "T"}).stunned_for(12).wait(11)), Denial::stunned);
    EXPECT_EQ(Scene({"1", "T"}).stunned_for(12).wait(12).press().type, EventType::picked);
}

TEST(Stun, KeepsTheCookFromTurningOrBeingPushed) {
    auto scene = Scene({"1.2.."}).stunned_for(12, 1);
    scene.move(100, 0, 0).move(0, -100, 1).wait(12);
    EXPECT_EQ(scene.position(0), (Point{1900, 500}));
    EXPECT_EQ(scene.position(1), (Point{2500, 500}));
    EXPECT_EQ(facing_of(scene.state().aim[1]), down);
}

}  // namespace
}  // namespace undercooked::drawn
