// A round is won at the target, lost at the buzzer or aborted, once.
#include "properties/sim/kernel/examples.hpp"
#include "sim/kernel/result.hpp"

namespace undercooked::drawn {
namespace {

Scene hundred_tick_round() {
    return Scene({"1.", "T."}, [](LevelSpec& spec) {
        spec.time_ticks = 100;
        spec.target_score = {50, 60, 70, 80};
    });
}

/// The round with `score` on the board when `tick` is judged.
Scene scoring(int score, Tick tick) {
    return hundred_tick_round().wait(tick - 1).with_score(score);
}

TEST(Verdict, IsWonAtTheTargetAndStopsTheClock) {
    EXPECT_EQ(scoring(49, 10).wait(1).state().verdict, Verdict::playing);
    EXPECT_EQ(ticks_left(scoring(49, 10).wait(5).state()), 86);
    const Scene scene = scoring(50, 10).wait(200);
    EXPECT_EQ(scene.state().verdict, Verdict::won);
    EXPECT_EQ(ticks_left(scene.state()), 90);
    EXPECT_THAT(scene.events(), ElementsAre(Event{.tick = 10, .type = EventType::round_end}));
}

TEST(Verdict, IsLostAtTheBuzzer) {
    Scene scene = hundred_tick_round();
    EXPECT_EQ(scene.wait(99).state().verdict, Verdict::playing);
    EXPECT_EQ(scene.wait(1).state().verdict, Verdict::lost);
    EXPECT_THAT(scene.wait(50).ticks_of(EventType::round_end), ElementsAre(100));
    EXPECT_EQ(ticks_left(scene.state()), 0);
    EXPECT_EQ(stars_of(scene.state()), 0);
}

TEST(Verdict, IsAbortedOnCommandWithNoStars) {
    const Scene scene = hundred_tick_round().wait(4).abort().wait(9).abort().wait(1);
    EXPECT_EQ(scene.state().verdict, Verdict::aborted);
    EXPECT_THAT(scene.ticks_of(EventType::round_end), ElementsAre(5));
    EXPECT_EQ(stars_of(scene.state()), 0);
}

TEST(Verdict, PrefersAWinToTheBuzzerAndBothToAnAbort) {
    EXPECT_EQ(scoring(50, 100).abort().wait(1).state().verdict, Verdict::won);
    EXPECT_EQ(scoring(49, 100).abort().wait(1).state().verdict, Verdict::lost);
}

TEST(Verdict, ComesAfterThatTicksPenalties) {
    Scene scene = scoring(59, 40).edit([](State& state) { state.orders[0].expires_at = 40; });
    EXPECT_EQ(scene.wait(1).state().verdict, Verdict::playing);
}

TEST(Verdict, LeavesOnlyTheTickAdvancing) {
    Scene scene = hundred_tick_round().move(1, 1).wait(2).abort().wait(1);
    State expected = scene.state();
    expected.tick += 200;
    EXPECT_EQ(scene.move(100, 0).hold().wait(200).state(), expected);
    EXPECT_EQ(scene.events().size(), 1U);
}

TEST(Verdict, GivesASecondStarForAQuarterOfTheClockAndAThirdForHalf) {
    for (const auto& [tick, stars] :
         std::vector<std::pair<Tick, int>>{{50, 3}, {51, 2}, {75, 2}, {76, 1}, {100, 1}}) {
        EXPECT_EQ(stars_of(scoring(50, tick).wait(30).state()), stars) << tick;
    }
    EXPECT_EQ(stars_of(hundred_tick_round().state()), 0);
}

}  // namespace
}  // namespace undercooked::drawn
