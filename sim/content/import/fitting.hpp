// Turns a layout's floor plan into one that can be played under this game's rules.
#pragma once

#include "sim/content/import/layout.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// Fills in the size, tiles and starts, takes off the menu what the crew cannot make, and finds room for
/// trashes and a sink. On entry `level` has its recipes and menu, and item `i` is `layout_shelves[i]`'s.
/// Every change goes to `notes`. Gives the cause if no playable kitchen comes of it.
std::expected<Level, std::string> fit_layout(std::vector<std::string> rows, const LevelSpec& level,
                                             std::vector<std::string>& notes);

}  // namespace undercooked
