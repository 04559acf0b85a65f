// The queue between a seat's messages and its cook.
#include "sim/protocol/input_queue.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sim/protocol/frame.hpp"

namespace undercooked {
namespace {

TEST(InputQueue, HoldsAnInputUntilItsTick) {
    InputQueue queue;
    queue.push({.seq = 1, .tick = 5});
    EXPECT_FALSE(queue.take(4, 0));
    EXPECT_EQ(queue.take(5, 0)->seq, 1U);
}

TEST(InputQueue, AStreamOfMovesNeverFillsIt) {
    InputQueue queue;
    for (int x = 0; x <= 100; ++x) {
        ASSERT_TRUE(queue.push({.control = {Move(x, 0)}}));
    }
    EXPECT_EQ(queue.take(1, 0)->control.move.x(), 100);
}

TEST(InputQueue, KeepsTheMoveOfAPressThatFollowsALapse) {
    InputQueue queue;
    queue.push({.tick = 1, .control = {Move(1, 0), act_button}});
    queue.push({.tick = 40, .control = {Move(2, 0), act_button}});
    queue.push({.tick = 40, .control = {Move(3, 0), act_button}});
    EXPECT_EQ(queue.take(1, 0)->control.move.x(), 1);
    EXPECT_EQ(queue.take(40, 0)->control.move.x(), 2);
}

RC_GTEST_PROP(InputQueue, GivesEveryAcceptedEdgeOnceWithItsOwnMove, (const std::vector<bool>& downs)) {
    InputQueue queue;
    std::vector<Control> pushed;
    for (std::size_t at = 0; at < downs.size(); ++at) {
        const Control control{Move(static_cast<int>(at % 100), 0), downs[at]};
        if (queue.push({.control = control}) &&
            control.buttons != (pushed.empty() ? 0 : pushed.back().buttons)) {
            pushed.push_back(control);
        }
        RC_ASSERT(queue.size() <= max_queued_inputs);
    }
    std::vector<Control> taken;
    Buttons held = 0;
    while (const auto input = queue.take(1, held)) {
        if (std::exchange(held, input->control.buttons) != input->control.buttons) {
            taken.push_back(input->control);
        }
    }
    RC_ASSERT(taken == pushed);
}

TEST(InputQueue, BinaryFormIsExactAndStrict) {
    const SeatInput input{.seq = max_seq, .tick = 77, .control = {Move(-60, 80), act_button}, .seat = 3};
    Bytes bytes;
    append_input(bytes, input);
    const std::string text(as_payload(bytes));
    EXPECT_EQ(read_input(text), input);
    EXPECT_FALSE(read_input(text + '\0'));
    EXPECT_FALSE(read_input(text.substr(0, text.size() - 1)));
    EXPECT_FALSE(read_input("\x01\x04" + text.substr(2)));
}

}  // namespace
}  // namespace undercooked
