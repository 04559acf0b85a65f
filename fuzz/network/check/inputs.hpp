// A model of what a seat's delivered input must come to, tick by tick: no tap lost, and none applied twice.
#pragma once

#include <deque>

#include "fuzz/network/world/journal.hpp"
#include "sim/protocol/input_queue.hpp"

namespace undercooked::network {

class SeatModel {
public:
    /// An input that the seat's owner delivered after `tick`, and that was not refused.
    void deliver(SeatInput input, Tick tick);
    /// Another connection speaks for the seat from now on, and numbers its inputs afresh.
    void hand_over() {
        newest_.reset();
        inherited_ |= !waiting_.empty();
    }
    /// The controls that `tick` must have had.
    Control advance(Tick tick, Journal& journal);

    [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }
    /// Whether a connection has taken the seat over with input still waiting, which it cannot know of.
    [[nodiscard]] bool inherited() const { return inherited_; }

private:
    std::deque<SeatInput> waiting_;
    std::optional<SeatInput> newest_;
    Control held_;
    Tick heard_at_ = 0;
    bool inherited_ = false;
};

/// Such as `move [0, -100] act`.
std::string control_text(Control control);

}  // namespace undercooked::network
