// The checks can fail. The planted bugs show the same for the rest of them, on the real code.
#include <gmock/gmock.h>

#include "fuzz/network/check/round_watch.hpp"
#include "properties/fuzz/network/scripts.hpp"

namespace undercooked::network {
namespace {

class WatchedRound : public testing::Test {
protected:
    /// One tick, in which the room gives seat 0 these buttons.
    std::string tick(Buttons buttons) {
        round.inputs().set(0, {.buttons = buttons});
        round.advance();
        watch.follow(round, 0);
        return problem();
    }

    void deliver(std::uint64_t seq, Buttons buttons) {
        watch.seats[0].deliver({.seq = seq, .control = {.buttons = buttons}}, round.state().tick);
    }

    [[nodiscard]] std::string problem() const { return problem_of({journal.failure}); }

    Journal journal;
    Round round{script_of(script_text("", "")).levels[0], 1, 1};
    RoundWatch watch{journal, "the round", round};
};

TEST_F(WatchedRound, AQuickTapMustTakeTwoTicks) {
    deliver(1, act_button);
    deliver(2, 0);
    EXPECT_THAT(tick(0), testing::StartsWith("inputs.lost_tap"));
}

TEST_F(WatchedRound, ARepeatMustNotPressAgain) {
    deliver(1, act_button);
    deliver(2, 0);
    deliver(1, act_button);
    EXPECT_EQ(tick(act_button), "");
    EXPECT_EQ(tick(0), "");
    EXPECT_THAT(tick(act_button), testing::StartsWith("inputs.extra_press"));
}

TEST_F(WatchedRound, AClientThatDiffersIsToldWhere) {
    tick(0);
    State confirmed = round.state();
    Shadow shadow = watch.start();
    tick(0);
    watch.check_confirmed(confirmed, shadow, "ann");
    EXPECT_EQ(problem(), "");
    confirmed.score = 3;
    watch.check_confirmed(confirmed, shadow, "ann");
    EXPECT_THAT(problem(), testing::HasSubstr("at tick 1 of the round: score is 3, not 0"));
}

TEST_F(WatchedRound, ARecordingMustReplayToItsHash) {
    tick(0);
    Replay recording = round.replay();
    ++*recording.hash;
    watch.finish(recording, 0);
    EXPECT_THAT(problem(), testing::StartsWith("recording.hash"));
}

}  // namespace
}  // namespace undercooked::network
