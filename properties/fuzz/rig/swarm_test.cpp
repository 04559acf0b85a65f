// Any seed is a clean round with every check, and one that is not leaves a shrunk replay.
#include <rapidcheck/gtest.h>

#include "properties/fuzz/rig/played.hpp"
#include "properties/support/failed_round.hpp"
#include "properties/support/programs.hpp"
#include "sim/codec/hash.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

RC_GTEST_PROP(Swarm, AnyRoundHoldsAndItsFilePlaysToTheSameHash, ()) {
    static const Scenarios scenarios(shipped().levels, {});
    const Replay opening = scenarios.opening(*rc::gen::noShrink(rc::gen::arbitrary<std::uint64_t>()));
    Trial trial(opening);
    drive_for(trial, Driver::swarm, between(0, 400));
    if (trial.failure()) {
        RC_FAIL(report_failed_round(trial.replay(), *trial.failure(), "any_round"));
    }
    const Replay saved = must(read_replay(replay_json(trial.replay()), "", {}));
    RC_ASSERT(hash_of(play(saved).state()) == hash_of(trial.state()));
}

TEST(Swarm, AFailedPropertyLeavesAShrunkReplay) {
    const ScratchFolder folder;
    Trial trial(bun_opening(sinkless_grid, 1));
    drive_for(trial, Driver::bot, 200);
    EXPECT_THAT(report_failed_round(trial.replay(), trial.failure().value(), "p", folder / ""),
                HasSubstr("Shrunk to"));
    EXPECT_TRUE(play(must(read_replay(folder.read("p.shrunk.replay.json"), "", {}))).failure());
}

TEST(Swarm, TheSeedRespectsWhatWasChosen) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Replay opening = Scenarios(shipped().levels, {.cooks = 1}).opening(seed);
        EXPECT_EQ(opening.cooks, 1);
        EXPECT_EQ(smallest_crew(opening.kitchen->level), 1);
    }
}

}  // namespace
}  // namespace undercooked
