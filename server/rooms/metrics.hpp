// What a set of rooms has done, as plain counters that only its own thread touches.
#pragma once

#include <array>
#include <cstdint>

#include "sim/protocol/time.hpp"

namespace undercooked {

/// The upper bounds of the histogram of tick lateness.
constexpr std::array<Micros, 8> lateness_bounds_us{250, 500, 1000, 2000, 5000, 20000, 100000, never_us};

/// Totals since the start.
struct Metrics {
    std::int64_t rounds = 0;
    std::int64_t check_failures = 0;
    std::int64_t ticks = 0;
    std::int64_t messages_received = 0;
    std::int64_t bytes_queued = 0;
    std::int64_t refusals = 0;
    std::int64_t slow_readers = 0;
    std::int64_t lateness_sum_us = 0;
    std::array<std::int64_t, lateness_bounds_us.size()> lateness{};  ///< Ticks in each bucket alone.

    void count_tick(Micros late_us) {
        std::size_t bucket = 0;
        while (late_us > lateness_bounds_us[bucket]) {
            ++bucket;
        }
        ++lateness[bucket];
        lateness_sum_us += late_us;
        ++ticks;
    }
};

}  // namespace undercooked
