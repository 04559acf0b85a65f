// A layout's characters as this game's tiles.
#pragma once

#include <string>
#include <vector>

#include "sim/kernel/level.hpp"

namespace undercooked {

/// Sets the size and the tiles. Counters beyond the limit of fixtures become walls, the least useful first.
/// Returns false if the other fixtures alone pass it.
bool lay_tiles(const std::vector<std::string>& rows, LevelSpec& level, std::vector<std::string>& notes);

struct LayoutStart {
    char digit;
    Cell cell;
};

/// In order of their digits.
std::vector<LayoutStart> layout_starts(const std::vector<std::string>& rows);

/// The rows with a new column after column `x`: floor where floor is beside it, and counters elsewhere.
std::vector<std::string> widened(std::vector<std::string> rows, int x);

}  // namespace undercooked
