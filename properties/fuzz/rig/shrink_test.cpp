// The shrinker keeps the same failure, and leaves little else.
#include "fuzz/rig/shrink/shrink.hpp"

#include "properties/fuzz/rig/played.hpp"

namespace undercooked {
namespace {

/// Two tinkers, until something fails.
Replay tinkered(const std::string& grid, std::uint64_t seed = 0) {
    Trial trial(Replay{bun_opening(grid, 2).kitchen, seed, 2});
    Crew crew(trial);
    for (; trial.undecided(); trial.advance()) {
        for (const Seat seat : {0, 1}) {
            crew.set_habit(seat, trial.state().tick < 150 ? Habit::masher : Habit::tinker);
        }
        crew.drive();
    }
    return trial.replay();
}

/// Not every seed plates a dish, and which do changes with the drivers.
Replay long_failed_round() {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        if (Replay whole = tinkered(sinkless_grid, seed);
            !whole.failed_check.empty() && whole.inputs.size() > 30) {
            return whole;
        }
    }
    throw std::runtime_error("tinkers never plated a dish");
}

TEST(Shrink, CutsLinesAndTicksAndKeepsTheClause) {
    const Replay whole = long_failed_round();
    const Failure failure = play(whole).failure().value();
    ASSERT_EQ(failure.clause, "no_sink");
    const Replay shrunk = shrink(whole, fails_like(failure)).value();
    EXPECT_EQ(play(shrunk).failure().value().clause, "no_sink");
    EXPECT_EQ(play(shrunk).failure()->tick, shrunk.ticks);
    // Three presses need five lines at the very least.
    EXPECT_LE(shrunk.inputs.size(), 9U);
    EXPECT_LT(shrunk.ticks, 60);
}

TEST(Shrink, DropsCooksWhoPlayNoPart) {
    const Replay shrunk = shrink(tinkered(sound_grid), reaches_mark(find_mark("picked").value())).value();
    EXPECT_EQ(shrunk.cooks, 1);
    EXPECT_EQ(shrunk.inputs.size(), 1U);
    EXPECT_EQ(shrunk.ticks, 1);
}

TEST(Shrink, WillNotSlideIntoAnotherFailure) {
    const Replay whole = long_failed_round();
    EXPECT_FALSE(shrink(whole, fails_like({"no_deadlock", "no_trash"})));
    EXPECT_FALSE(shrink(whole, fails_like({"witness", "dish"})));
    EXPECT_FALSE(shrink(whole, fails_like({"crash", "substep_6"})));
}

TEST(Shrink, ShrinksACrashInChildProcesses) {
    const Replay whole = tinkered(sound_grid);
    const Goal crashes{
        [](const Replay& replay) {
            const auto pick_and_crash = [&](std::uint64_t, const Replay&, Trial& trial) {
                trial.follow(replay, [&] { count_of_mark(trial, "picked") > 0 ? std::abort() : void(); });
            };
            const auto finding = try_round({rounds_of(replay).opening, pick_and_crash}, 0);
            return finding ? std::optional(finding->failure.tick) : std::nullopt;
        },
        true};
    EXPECT_LE(shrink(whole, crashes).value().inputs.size(), 3U);
}

}  // namespace
}  // namespace undercooked
