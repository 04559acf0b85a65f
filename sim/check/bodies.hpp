// The checkers' own geometry, in plain arithmetic.
#pragma once

#include <bit>

#include "sim/kernel/level.hpp"

namespace undercooked::check {

/// Whether `low <= value <= high`, in one comparison.
inline bool between(int value, int low, int high) {
    return static_cast<unsigned>(value - low) <= static_cast<unsigned>(high - low);
}

inline bool within(Point a, Point b, int distance) {
    return between(a.x - b.x, 1 - distance, distance - 1) && between(a.y - b.y, 1 - distance, distance - 1);
}

/// `a == b`, in one comparison.
inline bool same(Point a, Point b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}

/// Whether a cook centred there would overlap a blocking tile or the map's edge.
inline bool in_terrain(const Level& level, int x, int y) {
    if (!between(x, cook_radius, level.width * tile_size - cook_radius) ||
        !between(y, cook_radius, level.height * tile_size - cook_radius)) {
        return true;
    }
    const unsigned left = x - cook_radius;
    const unsigned top = y - cook_radius;
    const Tile* first = &level.tile({static_cast<int>(left / tile_size), static_cast<int>(top / tile_size)});
    // A body is narrower than a tile, so it reaches at most one tile further along each axis.
    const int across = left % tile_size + cook_size > tile_size ? 1 : 0;
    const int down = top % tile_size + cook_size > tile_size ? tile_stride : 0;
    return first->blocks || first[across].blocks || first[down].blocks || first[down + across].blocks;
}

/// Whether a cook centred there would overlap the tile.
inline bool on_tile(Point at, Cell cell) {
    return within(at, centre_of(cell), tile_size / 2 + cook_radius);
}

inline bool in_closed_gate(const Level& level, std::uint32_t closed, Point at) {
    for (; closed != 0; closed &= closed - 1) {
        if (on_tile(at, level.gates[std::countr_zero(closed)].cell)) {
            return true;
        }
    }
    return false;
}

}  // namespace undercooked::check
