// The queue is nearly always empty or one long, so it is a plain list.
#include "sim/protocol/input_queue.hpp"

#include <algorithm>

#include "sim/protocol/frame.hpp"

namespace undercooked {
namespace {

constexpr std::uint64_t input_tag = 1;

std::int32_t read_axis(ByteReader& in) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(in.signed_number(), -INT32_MAX, INT32_MAX));
}

}  // namespace

void append_input(Bytes& out, const SeatInput& input) {
    write_number(out, input_tag);
    write_number(out, input.seat);
    write_number(out, input.seq);
    write_number(out, static_cast<std::uint64_t>(input.tick));
    write_number(out, input.control.buttons);
    write_signed(out, input.control.move.x());
    write_signed(out, input.control.move.y());
    write_number(out, input.round);
}

std::optional<SeatInput> read_input(std::string_view bytes) {
    ByteReader in(as_bytes(bytes));
    const bool tagged = in.number() == input_tag;
    SeatInput input;
    input.seat = static_cast<Seat>(in.number(max_cooks - 1));
    input.seq = in.number(max_seq);
    input.tick = static_cast<Tick>(in.number(never));
    input.control.buttons = static_cast<Buttons>(in.number(act_button | dash_button | throw_button));
    const std::int32_t x = read_axis(in);
    input.control.move = Move(x, read_axis(in));
    input.round = static_cast<std::uint8_t>(in.number(UINT8_MAX));
    return tagged && in.ok() && in.rest().empty() ? std::optional(input) : std::nullopt;
}

bool InputQueue::push(const SeatInput& input) {
    const std::size_t count = inputs_.size();
    const auto same_buttons = [&](std::size_t at) {
        return inputs_[at].control.buttons == input.control.buttons;
    };
    // After a lapse the last would press its buttons anew, and so have a tick to itself.
    if (count >= 2 && inputs_[count - 1].tick == input.tick && same_buttons(count - 1) &&
        same_buttons(count - 2) && input.tick - inputs_[count - 2].tick < input_lapse_ticks) {
        inputs_[count - 1] = input;
    } else if (count < max_queued_inputs) {
        inputs_.push_back(input);
    } else {
        return false;
    }
    return true;
}

std::optional<SeatInput> InputQueue::take(Tick tick, Buttons held) {
    std::size_t taken = 0;
    while (taken < inputs_.size() && inputs_[taken].tick <= tick) {
        if (inputs_[taken++].control.buttons != held) {
            break;
        }
    }
    if (taken == 0) {
        return std::nullopt;
    }
    const SeatInput last = inputs_[taken - 1];
    inputs_.erase(inputs_.begin(), inputs_.begin() + static_cast<std::ptrdiff_t>(taken));
    return last;
}

std::optional<Move> InputQueue::forget_through(std::uint64_t seq) {
    const auto kept =
        std::ranges::find_if(inputs_, [seq](const SeatInput& input) { return input.seq > seq; });
    if (kept == inputs_.begin()) {
        return std::nullopt;
    }
    const Move last = (kept - 1)->control.move;
    inputs_.erase(inputs_.begin(), kept);
    return last;
}

void InputQueue::disown() {
    for (SeatInput& input : inputs_) {
        input.seq = 0;
    }
}

}  // namespace undercooked
