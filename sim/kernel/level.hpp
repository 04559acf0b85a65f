// A kitchen as the kernel sees it: numbers only, fixed in size, and constant through a round.
#pragma once

#include "sim/kernel/hazards.hpp"
#include "sim/kernel/input.hpp"
#include "sim/kernel/shift.hpp"
#include "sim/kernel/tuning.hpp"

namespace undercooked {

/// `none` is the void. A fixture stands on floor.
BOOST_DEFINE_FIXED_ENUM_CLASS(Terrain, std::uint8_t, none, wall, floor)
BOOST_DEFINE_FIXED_ENUM_CLASS(FixtureKind, std::uint8_t, none, spawn_shelf, counter, chop_board, stove, prep,
                              sink, trash, serve)
inline constexpr std::size_t fixture_kinds = enumerator_count<FixtureKind>;

struct TileSpec {
    Terrain terrain = Terrain::none;
    FixtureKind kind = FixtureKind::none;
    /// What a spawn shelf gives.
    ItemId item = 0;
    /// Makes a sink, a trash or a serve window block; the other fixtures always do.
    bool solid = false;
    /// On bare floor; or `conveyor` on a counter.
    Surface surface = Surface::none;
    /// A conveyor's direction.
    Way way = Way::down;
    /// A gate's schedule, or the number that a portal shares with exactly one other.
    std::uint8_t link = 0;
    bool operator==(const TileSpec&) const = default;
};
UNDERCOOKED_FIELDS(TileSpec, terrain, kind, item, solid, surface, way, link);

/// An ingredient. A time of 0 means that it cannot be chopped, or cooked. Each is at most 32,767.
struct Item {
    Tick chop_ticks = 0;
    Tick cook_ticks = 0;
    /// The form in which a stove takes it.
    [[nodiscard]] constexpr Form form_to_cook() const { return chop_ticks > 0 ? Form::chopped : Form::raw; }
    bool operator==(const Item&) const = default;
};
UNDERCOOKED_FIELDS(Item, chop_ticks, cook_ticks);

struct Recipe {
    /// Built with `add_portion`.
    Portions portions{};
    std::int32_t base_score = 0;
    bool operator==(const Recipe&) const = default;
};
UNDERCOOKED_FIELDS(Recipe, portions, base_score);

struct OrderRules {
    /// What guests order, each entry as likely as the next. Not empty.
    FixedVector<RecipeId, max_recipes> menu;
    /// Both ends are included, and at least 1.
    Tick min_interval_ticks = 0;
    Tick max_interval_ticks = 0;
    Tick deadline_ticks = 0;
    /// The rail's length, from 1 to `max_orders`.
    std::int32_t max = 0;
    std::int32_t penalty = 0;
    bool operator==(const OrderRules&) const = default;
};
UNDERCOOKED_FIELDS(OrderRules, menu, min_interval_ticks, max_interval_ticks, deadline_ticks, max, penalty);

/// Everything that an author decides.
struct LevelSpec {
    int width = 0;
    int height = 0;
    /// By row, then column. There are at most `max_fixtures`, `max_gates` and `max_portals`.
    std::array<std::array<TileSpec, max_side>, max_side> grid{};
    /// By seat; their number is the largest crew.
    FixedVector<Cell, max_cooks> starts;
    FixedVector<Item, max_items> items;
    /// Every dish that the window recognises, on the menu or not.
    FixedVector<Recipe, max_recipes> recipes;
    OrderRules orders;
    Tick time_ticks = 0;
    /// For a crew of one, two, three and four.
    PerCook<std::int32_t> target_score{};
    std::int32_t plates = 0;
    Tuning tuning;
    HazardRules hazards;
    ShiftRules shift;
    bool operator==(const LevelSpec&) const = default;
};
UNDERCOOKED_FIELDS(LevelSpec, width, height, grid, starts, items, recipes, orders, time_ticks, target_score,
                   plates, tuning, hazards, shift);

struct FixtureSpec {
    Cell cell;
    FixtureKind kind = FixtureKind::none;
    ItemId item = 0;
    /// The counter to which this one, a conveyor, moves its food.
    FixtureId feeds = no_fixture;
};

struct Tile {
    FixtureId fixture = no_fixture;
    /// For good; a gate counts as open.
    bool blocks = true;
    bool wall = false;
    /// Of the floor.
    Surface surface = Surface::none;
};

struct Gate {
    Cell cell;
    GateSchedule schedule;
};

struct Portal {
    Cell cell;
    Cell twin;
};

/// Reach looks two tiles ahead, so a margin of void that wide spares every look-up a bounds test.
inline constexpr int tile_margin = 2;
inline constexpr int tile_stride = max_side + 2 * tile_margin;
inline constexpr int vertex_stride = 2 * max_side;

/// Which of the four tiles around a grid vertex block, as seen along each axis.
struct Corner {
    std::int16_t along_x = 0;
    std::int16_t along_y = 0;
};

/// A corner's bit for the tile on the high or low side along an axis, and on the high or low flank across it.
/// Each is worth more than a tile, so that a `min` turns it into a distance.
constexpr std::int16_t corner_bit(bool high_side, bool high_flank) {
    return static_cast<std::int16_t>(1024 << (2 * int{high_side} + int{high_flank}));
}

/// In both halves of an entry of `Level::floors`, for the surfaces that have no direction.
inline constexpr std::int16_t icy_floor = 2;
inline constexpr std::int16_t portal_floor = 3;

/// A `LevelSpec` with the tables that `build_level` derives from it.
struct Level : LevelSpec {
    FixedVector<FixtureSpec, max_fixtures> fixtures;
    std::array<Tile, std::size_t{tile_stride} * tile_stride> tiles{};
    std::array<Corner, std::size_t{vertex_stride} * (max_side + 1)> corners{};
    /// By row, then column: a floor conveyor's step, `icy_floor`, `portal_floor` or else zeros.
    std::array<Point, std::size_t{max_side} * max_side> floors{};
    /// The only fixtures on which time passes.
    FixedVector<FixtureId, max_fixtures> stoves;
    FixedVector<FixtureId, max_fixtures> chop_boards;
    FixedVector<FixtureId, max_fixtures> conveyors;
    FixedVector<Gate, max_gates> gates;
    FixedVector<Portal, max_portals> portals;
    /// Those that do something here.
    Buttons buttons = act_button;
    /// Whether any floor is ice or a conveyor.
    bool moving_floor = false;
    /// Whether it has no hazard and is no endless shift, and so takes the shorter substep.
    bool plain = true;

    static constexpr int index_of(Cell cell) {
        return (cell.y + tile_margin) * tile_stride + cell.x + tile_margin;
    }
    /// `cell` may lie up to `tile_margin` outside the map.
    [[nodiscard]] constexpr const Tile& tile(Cell cell) const { return tiles[index_of(cell)]; }

    /// The twin of the portal on this tile, or else the tile itself.
    [[nodiscard]] constexpr Cell twin_of(Cell cell) const {
        const Portal* portal = std::ranges::find(portals, cell, &Portal::cell);
        return portal == portals.end() ? cell : portal->twin;
    }
};

/// `spec` must keep to the limits stated on its fields.
Level build_level(const LevelSpec& spec);

}  // namespace undercooked
