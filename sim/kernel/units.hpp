// The kernel's units of time and space, and the limits that size its values.
#pragma once

#include <array>
#include <cstdint>

#include "sim/kernel/fields.hpp"

namespace undercooked {

/// A substep's number, or a count of substeps. The first substep is tick 1.
using Tick = std::int32_t;
inline constexpr Tick ticks_per_second = 20;
/// A deadline that no round reaches, with room to add to it.
inline constexpr Tick never = 1'000'000'000;

/// Lengths are thousandths of a tile, so the rules' figures are exact and 32 tiles fit in 16 bits.
inline constexpr int tile_size = 1000;
inline constexpr int cook_size = 600;
inline constexpr int cook_radius = cook_size / 2;

inline constexpr int max_side = 32;
inline constexpr int max_cooks = 4;
inline constexpr int max_fixtures = 250;
inline constexpr int max_items = 32;
inline constexpr int max_recipes = 64;
inline constexpr int max_orders = 8;
/// The dishes of a banquet are orders too, beside those on the rail.
inline constexpr int max_banquet = 4;
inline constexpr int max_live_orders = max_orders + max_banquet;

using Seat = std::uint8_t;
using ItemId = std::uint8_t;
using RecipeId = std::uint8_t;
/// A fixture's place in reading order.
using FixtureId = std::uint8_t;
inline constexpr Seat no_seat = 255;
inline constexpr RecipeId no_recipe = 255;
inline constexpr FixtureId no_fixture = 255;

template <class T>
using PerCook = std::array<T, max_cooks>;

/// A position or a velocity; x grows to the right and y downward.
struct Point {
    std::int16_t x = 0;
    std::int16_t y = 0;
    bool operator==(const Point&) const = default;
};
UNDERCOOKED_FIELDS(Point, x, y);

/// A tile's column and row, or a step between tiles.
struct Cell {
    int x = 0;
    int y = 0;
    bool operator==(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
};
UNDERCOOKED_FIELDS(Cell, x, y);

BOOST_DEFINE_FIXED_ENUM_CLASS(Way, std::uint8_t, down, up, left, right)

/// The steps to a tile's four neighbours, by `Way`.
inline constexpr std::array<Cell, 4> four_ways{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};

constexpr Cell step_of(Way way) {
    return four_ways[static_cast<std::size_t>(way)];
}

constexpr Cell cell_of(Point position) {
    return {static_cast<std::uint16_t>(position.x) / tile_size,
            static_cast<std::uint16_t>(position.y) / tile_size};
}

constexpr Point centre_of(Cell cell) {
    return {static_cast<std::int16_t>(cell.x * tile_size + tile_size / 2),
            static_cast<std::int16_t>(cell.y * tile_size + tile_size / 2)};
}

}  // namespace undercooked
