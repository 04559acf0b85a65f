// Floor plans for the endless shift. These are for people, where `lay_out` is for finding bugs.
#pragma once

#include "sim/kernel/level.hpp"

namespace undercooked {

/// Gives `level` a new grid, four starts and its own gate schedules, with a shelf for each ingredient of the
/// menu. Players share these seeds, so a seed must keep its kitchen from one version to the next.
void lay_out_shift(Level& level, std::uint64_t seed);

}  // namespace undercooked
