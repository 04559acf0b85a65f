// Turns a stream of snapshots that arrive unevenly into a picture that moves evenly.
#pragma once

#include <vector>

#include "sim/client/prediction.hpp"
#include "sim/client/round_clock.hpp"

namespace undercooked {

class Playback {
public:
    Received receive(std::string_view frame, unsigned own_seats, Micros now);
    /// Forgets the round.
    void clear();

    /// Null until the round's first snapshot.
    [[nodiscard]] const State* confirmed() const { return count_ == 0 ? nullptr : &recent(0); }
    [[nodiscard]] const Level* level() const { return count_ == 0 ? nullptr : &*stream_.level; }
    const View* view(unsigned own_seats, Micros now);

    RoundClock clock;
    Prediction prediction;

private:
    struct WaitingEvent {
        Event event;
        bool played = false;
    };

    /// 0 is the newest.
    [[nodiscard]] const State& recent(std::size_t age) const {
        return buffer_[(count_ - 1 - age) % buffer_.size()];
    }
    void interpolate(Micros shown_us);
    /// Gives what has come to the foreground since the tick that is shown.
    Foreground release_events(unsigned own_seats);

    SnapshotReader stream_;
    std::array<State, 8> buffer_;
    std::size_t count_ = 0;
    std::vector<WaitingEvent> events_;
    View view_;
};

}  // namespace undercooked
