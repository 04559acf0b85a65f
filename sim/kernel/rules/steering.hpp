// Velocity approaches the intent, in a straight line, by at most the acceleration each tick.
#pragma once

#include "sim/kernel/rules/lanes.hpp"
#include "sim/kernel/tuning.hpp"

namespace undercooked::rules {

/// A vector's length without a square root: exact along an axis, and within 3% elsewhere.
inline Lanes rough_length(Lanes size) {
    const Lanes longer = max(size, other_axis(size));
    const Lanes shorter = min(size, other_axis(size));
    return longer + max(Lanes{}, (shorter * 17 - longer * 4) >> 5);
}

/// Just under 65,536 / n, for both lanes of a cook, as vectors have no division.
inline constexpr auto reciprocals = [] {
    std::array<std::array<std::uint16_t, 2>, 3 * std::size_t{max_stride}> table{};
    for (std::size_t n = 1; n < table.size(); ++n) {
        table[n].fill(static_cast<std::uint16_t>(65535 / n));
    }
    return table;
}();

/// Each axis's share of the acceleration is rounded up, or a wall that takes most of it would leave a
/// cook no way to slide.
inline Lanes steer(Lanes velocity, Lanes wanted, Lanes acceleration) {
    const Lanes size = abs(wanted - velocity);
    const Lanes share = 1 + multiply_high(as_unsigned(size) * as_unsigned(acceleration),
                                          as_unsigned(gather(reciprocals, rough_length(size))));
    return min(max(wanted, velocity - share), velocity + share);
}

}  // namespace undercooked::rules
