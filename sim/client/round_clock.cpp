// Snapshots say where the server's clock stands, and pings say how far away it is.
#include "sim/client/round_clock.hpp"

#include <algorithm>
#include <cstdlib>

namespace undercooked {
namespace {

/// Spare time for an input that is a little slower than the pings were.
constexpr Micros lead_margin_us = 15 * millisecond_us;
constexpr Micros max_round_trip_us = second_us;
/// A clock that is further out than this jumps; a nearer one runs a tenth fast or slow until it is right.
constexpr Micros jump_beyond_us = 250 * millisecond_us;

void glide_toward(Micros& value, Micros target, Micros elapsed_us) {
    const Micros gap = target - value;
    value += std::abs(gap) > jump_beyond_us ? gap : std::clamp(gap, -elapsed_us / 10, elapsed_us / 10);
}

}  // namespace

void RoundClock::restart(Micros zero_at, Micros now) {
    earliest_.fill(zero_at);
    samples_ = 0;
    shown_zero_at_ = zero_at + interpolation_delay_us;
    predicted_zero_at_ = zero_at - round_trip_us_ - lead_margin_us;
    glided_at_ = now;
}

void RoundClock::saw_tick(Tick tick, Micros now) {
    const Micros zero_at = now - tick * tick_us;
    if (samples_++ % ticks_per_second == 0) {
        earliest_ = {zero_at, earliest_[0]};
    }
    earliest_[0] = std::min(earliest_[0], zero_at);
}

void RoundClock::saw_round_trip(Micros round_trip_us) {
    round_trips_[round_trip_count_++ % round_trips_.size()] =
        std::clamp<Micros>(round_trip_us, 0, max_round_trip_us);
    Micros longest = 0;
    Micros second = 0;
    for (const Micros sample : round_trips_) {
        second = std::max(second, std::min(longest, sample));
        longest = std::max(longest, sample);
    }
    round_trip_us_ = round_trip_count_ == 1 ? longest : second;
}

Micros RoundClock::best_zero_at() const {
    return std::min(earliest_[0], earliest_[1]);
}

void RoundClock::glide(Micros now) {
    const Micros elapsed_us = std::max<Micros>(0, now - glided_at_);
    glided_at_ += elapsed_us;
    glide_toward(shown_zero_at_, best_zero_at() + interpolation_delay_us, elapsed_us);
    glide_toward(predicted_zero_at_, best_zero_at() - round_trip_us_ - lead_margin_us, elapsed_us);
}

Micros RoundClock::shown_us(Micros now) {
    glide(now);
    return now - shown_zero_at_;
}

Micros RoundClock::predicted_us(Micros now) {
    glide(now);
    return now - predicted_zero_at_;
}

}  // namespace undercooked
