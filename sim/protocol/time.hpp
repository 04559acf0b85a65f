// Rooms and clients read no clock: they are handed the time, in this unit.
#pragma once

#include <cstdint>

namespace undercooked {

/// A span of time, or an instant on any monotonic clock that starts at or above zero.
using Micros = std::int64_t;

constexpr Micros millisecond_us = 1000;
constexpr Micros second_us = 1000 * millisecond_us;
constexpr Micros tick_us = 50 * millisecond_us;
/// Later than any instant, with room to add to it.
constexpr Micros never_us = INT64_MAX / 2;

}  // namespace undercooked
