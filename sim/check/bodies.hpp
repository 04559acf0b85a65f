// The checkers' own geometry, in plain arithmetic.
#pragma once

#include <cstdlib>

#include "sim/kernel/level.hpp"

namespace undercooked::check {

inline bool within(Point a, Point b, int distance) {
    return std::abs(a.x - b.x) < distance && std::abs(a.y - b.y) < distance;
}

/// Whether a cook centred there would overlap a blocking tile or the map's edge.
inline bool in_terrain(const Level& level, int x, int y) {
    if (x < cook_radius || y < cook_radius || x > level.width * tile_size - cook_radius ||
        y > level.height * tile_size - cook_radius) {
        return true;
    }
    const auto tile_of = [](int at) { return static_cast<int>(static_cast<unsigned>(at) / tile_size); };
    const int left = tile_of(x - cook_radius);
    const int right = tile_of(x + cook_radius - 1);
    const int top = tile_of(y - cook_radius);
    const int bottom = tile_of(y + cook_radius - 1);
    return level.tile({left, top}).blocks || level.tile({right, top}).blocks ||
           level.tile({left, bottom}).blocks || level.tile({right, bottom}).blocks;
}

}  // namespace undercooked::check
