// This follows the Input section of docs/protocol.md, and shares no code with the room's queue.
#include "fuzz/network/check/inputs.hpp"

namespace undercooked::network {

void SeatModel::deliver(SeatInput input, Tick tick) {
    if (!newest_ || input.seq > newest_->seq) {
        input.tick = std::min(input.tick, tick + 2 * ticks_per_second);
        waiting_.push_back(input);
        newest_ = input;
        heard_at_ = tick;
    } else if (input.seq == newest_->seq) {
        heard_at_ = tick;
        held_.move = waiting_.empty() ? newest_->control.move : held_.move;
    }
}

Control SeatModel::advance(Tick tick, Journal& journal) {
    const Buttons before = held_.buttons;
    const auto due = [&] { return !waiting_.empty() && waiting_.front().tick <= tick; };
    for (; due() && held_.buttons == before; waiting_.pop_front()) {
        held_ = waiting_.front().control;
        heard_at_ = tick - 1;
    }
    journal.mark(Mark::taps_queued, due() && waiting_.front().control.buttons != held_.buttons);
    if (tick - heard_at_ > ticks_per_second && held_ != Control()) {
        journal.mark(Mark::input_lapsed);
        held_ = {};
    }
    return held_;
}

std::string control_text(Control control) {
    return fmt::format("move [{}, {}]{}{}{}", control.move.x(), control.move.y(),
                       (control.buttons & act_button) != 0 ? " act" : "",
                       (control.buttons & dash_button) != 0 ? " dash" : "",
                       (control.buttons & throw_button) != 0 ? " throw" : "");
}

}  // namespace undercooked::network
