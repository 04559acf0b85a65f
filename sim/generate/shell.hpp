// The first step of a floor plan: walls, counters and starts, with nothing to cook on yet.
#pragma once

#include "sim/generate/generate.hpp"

namespace undercooked {

inline constexpr TileSpec bare_floor{.terrain = Terrain::floor};

/// Replaces the level's size, grid and starts.
void draw_shell(LevelSpec& level, Shape shape, Random& random);

/// Whether the full crew can serve the whole menu fresh, wash whatever gets dirty, and each reach a trash.
bool works(const Level& level);

/// The tiles for which `wanted(cell)` holds, in reading order.
template <class Wanted>
std::vector<Cell> cells_where(const LevelSpec& level, Wanted wanted) {
    std::vector<Cell> cells;
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            if (wanted(Cell{x, y})) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

}  // namespace undercooked
