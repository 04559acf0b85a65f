// The client's two ideas of the round's time: behind the server to draw the others, ahead of it to predict.
#pragma once

#include <array>

#include "sim/kernel/units.hpp"
#include "sim/protocol/time.hpp"

namespace undercooked {

/// Two ticks, so that the next snapshot is in hand even when it is a tick late.
constexpr Micros interpolation_delay_us = 100 * millisecond_us;

class RoundClock {
public:
    /// A new round, or a new connection to one, whose tick 0 would have arrived at `zero_at`.
    void restart(Micros zero_at, Micros now);
    void saw_tick(Tick tick, Micros now);
    void saw_round_trip(Micros round_trip_us);

    /// A cautious figure: the second longest of the last few, so that one stall does not count.
    [[nodiscard]] Micros round_trip_us() const { return round_trip_us_; }

    /// Time since tick 0, as the other cooks are drawn.
    Micros shown_us(Micros now);
    /// The server's time since tick 0 when an input that is sent now will have reached it.
    Micros predicted_us(Micros now);

private:
    [[nodiscard]] Micros best_zero_at() const;
    void glide(Micros now);

    /// The earliest arrivals are the least delayed. Keeping those of this second and the last lets the
    /// estimate follow a slower route, a drifting clock or a paused server.
    std::array<Micros, 2> earliest_{};
    int samples_ = 0;
    std::array<Micros, 5> round_trips_{};
    std::size_t round_trip_count_ = 0;
    Micros round_trip_us_ = 0;

    // What is in use glides toward the estimates, so that motion never stutters.
    Micros shown_zero_at_ = 0;
    Micros predicted_zero_at_ = 0;
    Micros glided_at_ = 0;
};

}  // namespace undercooked
