// A level's `grid`: the rules about its shape, its characters and its starts.
#pragma once

#include "sim/content/legend.hpp"

namespace undercooked {

/// Fills in the size, the tiles and the starts. Whatever the breaches, they keep to the kernel's limits.
void review_grid(Value grid, const Legend& legend, LevelSpec& level, Review& review);

}  // namespace undercooked
