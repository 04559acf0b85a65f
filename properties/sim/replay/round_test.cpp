// A round records exactly what the kernel received, and stops at a broken invariant.
#include "sim/replay/round.hpp"

#include <gmock/gmock.h>

#include "properties/support/drawn_kitchen.hpp"
#include "sim/codec/hash.hpp"

namespace undercooked::drawn {
namespace {

const Control act{.buttons = act_button};

TEST(Round, RecordsEachChangeOnceInArrivalOrder) {
    Round round(kitchen_from({"1.2", "TXT"}), 42, 2);
    round.inputs().set(1, act);
    round.inputs().set(0, {Move(500, 0)});
    round.advance();
    round.inputs().set(1, act);
    round.advance();
    round.inputs().command(Command::abort);
    round.inputs().set(0, {});
    EXPECT_TRUE(round.advance());

    const Replay replay = round.replay();
    EXPECT_THAT(replay.inputs, testing::ElementsAre(InputChange{1, act, 1}, InputChange{1, {Move(100, 0)}, 0},
                                                    InputChange{3, {}, 0},
                                                    InputChange{.tick = 3, .command = Command::abort}));
    EXPECT_EQ(replay.seed, 42U);
    EXPECT_EQ(replay.cooks, 2);
    EXPECT_EQ(replay.ticks, 3);
    EXPECT_EQ(replay.hash, hash_of(round.state()));
    EXPECT_EQ(replay.failed_check, "");
    EXPECT_EQ(play(replay).state().verdict, Verdict::aborted);
}

TEST(Round, PlaysEachLineOnItsTickUpToAndIncludingTheLast) {
    const Replay replay{
        .kitchen = kitchen_from({"1X", "T."}), .ticks = 9, .inputs = {{2, act}, {5, {}}, {9, act}, {10, {}}}};
    std::vector<Tick> answered;
    const Round round = play(replay, [&](const Round& now) {
        if (!now.events().empty()) {
            answered.push_back(now.state().tick);
        }
    });
    EXPECT_THAT(answered, testing::ElementsAre(2, 9));
    EXPECT_EQ(round.state().tick, 9);
    EXPECT_EQ(round.lines().size(), 3U);
}

TEST(Round, SettlesAContestByTheOrderOfTheLines) {
    for (const Seat first : {0, 1}) {
        const Control turn_left{Move(-1, 0), act_button};
        const Control turn_right{Move(1, 0), act_button};
        Replay replay{.kitchen = kitchen_from({"X.X", "1=2", "T.T"}), .cooks = 2, .ticks = 3};
        replay.inputs = {{1, act, 0}, {1, act, 1},        {2, {}, 0},
                         {2, {}, 1},  {3, turn_right, 0}, {3, turn_left, 1}};
        std::swap(replay.inputs[4], replay.inputs[4 + first]);
        const Round round = play(replay);
        EXPECT_TRUE(round.state().cooks[first].hand.empty());
        EXPECT_EQ(round.events()[1].reason, Denial::contested_lost);
    }
}

TEST(Round, StopsAtAFailureAndNamesItInPlaceOfAHash) {
    Round round = play({.kitchen = kitchen_from({"1."}), .ticks = 50});
    ASSERT_TRUE(round.failure());
    EXPECT_FALSE(round.advance());
    const Replay replay = round.replay();
    EXPECT_EQ(replay.ticks, 1);
    EXPECT_EQ(replay.failed_check, "no_deadlock");
    EXPECT_FALSE(replay.hash);
    EXPECT_EQ(play(replay).failure(), round.failure());
}

TEST(Round, ForksByCopying) {
    Round round(kitchen_from({"1X"}), 1, 1);
    round.inputs().set(0, {Move(100, 0)});
    round.advance();
    Round fork = round;
    EXPECT_TRUE(fork.advance());
    EXPECT_EQ(round.state().tick, 1);
    round.advance();
    EXPECT_EQ(fork.replay().hash, round.replay().hash);
}

}  // namespace
}  // namespace undercooked::drawn
