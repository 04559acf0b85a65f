// A sweep's totals do not depend on how it is split, and whatever kills a worker is named.
#include <unistd.h>

#include <csignal>

#include "fuzz/rig/report/write_up.hpp"
#include "properties/fuzz/rig/played.hpp"

namespace undercooked {
namespace {

using testing::ElementsAre;

const auto no_mischief = [](std::uint64_t, Trial&) {};

TEST(Sweep, JobsAndShardsChangeNoTotal) {
    const Rounds rounds = rounds_with(no_mischief);
    const Tally whole = run_sweep(rounds, {.range = {3, 20}}).tally;
    Tally sharded;
    for (const std::uint64_t shard : {2, 3, 1}) {
        sharded.add(run_sweep(rounds, {.range = {3, 20, shard, 3}, .jobs = 2}).tally);
    }
    EXPECT_EQ(whole.rounds, 18U);
    EXPECT_EQ(whole.substeps, 18U * 40);
    EXPECT_EQ(sharded.digest, whole.digest);
    EXPECT_EQ(sharded.marks, whole.marks);
    EXPECT_EQ(sharded.first_to_reach, whole.first_to_reach);
    EXPECT_NE(run_sweep(rounds, {.range = {4, 21}}).tally.digest, whole.digest);
}

TEST(Sweep, RangesReachTheLastSeedAndKnowWhenTheyOverlap) {
    EXPECT_EQ((Range{UINT64_MAX - 1, UINT64_MAX}).at(1), UINT64_MAX);
    EXPECT_EQ((Range{UINT64_MAX - 1, UINT64_MAX}).at(2), std::nullopt);
    EXPECT_EQ((Range{4, 4, 1, 2}).at(0), std::nullopt);
    EXPECT_FALSE((Range{1, 99, 1, 2}).overlaps({1, 99, 2, 4}));
    EXPECT_TRUE((Range{1, 99, 1, 2}).overlaps({1, 99, 2, 3}));
    EXPECT_FALSE((Range{1, 10}).overlaps({11, 20}));
    EXPECT_TRUE((Range{1, 11}).overlaps({11, 20}));
}

TEST(Sweep, FailuresWithOneCauseAreOneFindingShownByTheSoonest) {
    const Rounds rounds = rounds_with([](std::uint64_t number, Trial& trial) {
        if (number % 3 != 0 && trial.state().tick == (number == 7 ? 5 : 9)) {
            trial.fail({"bounds", number % 3 == 1 ? "one" : "two", trial.state().tick, "planted"});
        }
    });
    const Harvest harvest = run_sweep(rounds, {.range = {1, 10}, .jobs = 2});
    ASSERT_EQ(harvest.findings.size(), 2U);
    EXPECT_THAT(harvest.findings[0].numbers, ElementsAre(1, 4, 7, 10));
    EXPECT_EQ(harvest.findings[0].number, 7U);
    EXPECT_EQ(replay_of(harvest.findings[0]).ticks, 5);
    EXPECT_THAT(harvest.findings[1].numbers, ElementsAre(2, 5, 8));
    EXPECT_EQ(run_sweep(rounds, {.range = {3, 10}, .failure_limit = 1}).tally.rounds, 2U);
}

TEST(Sweep, ACrashNamesItsSeedKeepsItsInputsAndStopsNothingElse) {
    const Rounds rounds = rounds_with([](std::uint64_t number, Trial& trial) {
        if (number == 4 && trial.state().tick == 25) {
            std::abort();
        }
    });
    const Harvest harvest = run_sweep(rounds, {.range = {1, 9}});
    EXPECT_EQ(harvest.tally.rounds, 9U);
    const Finding& finding = harvest.findings.at(0);
    EXPECT_EQ(finding.failure.check, "crash");
    EXPECT_EQ(finding.number, 4U);
    Trial same(rounds.opening(4));
    drive_for(same, Driver::random, 25);
    EXPECT_TRUE(play(replay_of(finding)).state() == same.state());
}

TEST(Sweep, AHangOrASanitizersExitNamesItsSeed) {
    const Rounds rounds = rounds_with([](std::uint64_t number, Trial&) {
        note_activity(Activity::substep, 1);
        if (number == 2) {
            while (true) {
                black_box->pulse.load();
            }
        }
        if (number == 3) {
            _exit(1);
        }
    });
    const Harvest harvest = run_sweep(rounds, {.range = {1, 4}, .watch = {std::chrono::milliseconds(30)}});
    ASSERT_EQ(harvest.findings.size(), 2U);
    EXPECT_THAT(harvest.findings[0].failure.message, HasSubstr("sanitizer"));
    EXPECT_THAT(harvest.findings[0].numbers, ElementsAre(3));
    EXPECT_EQ(harvest.findings[1].failure.check, "hang");
    EXPECT_THAT(harvest.findings[1].numbers, ElementsAre(2));
}

TEST(Sweep, AnInterruptOrTheTimeLimitEndsItWithItsTally) {
    const Rounds rounds = rounds_with([](std::uint64_t number, Trial& trial) {
        if (number == 3 && trial.state().tick == 1) {
            kill(getppid(), SIGINT);
        }
    });
    const Harvest harvest = run_sweep(rounds, {.range = {1, UINT64_MAX}});
    EXPECT_EQ(harvest.ending, Ending::interrupted);
    EXPECT_GE(harvest.tally.rounds, 3U);
    EXPECT_EQ(run_sweep(rounds, {.range = {4, UINT64_MAX}, .seconds = 0.05}).ending, Ending::time_up);
}

}  // namespace
}  // namespace undercooked
