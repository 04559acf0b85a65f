// A drawn middle, mirrored, inside six stretches of wall over which the stations are dealt in groups. So
// every kitchen is tidy and fits a wide screen, and its round of work is still a new one.
#include "sim/generate/shift_floor.hpp"

#include <set>

#include "sim/generate/draws.hpp"
#include "sim/generate/shell.hpp"

namespace undercooked {
namespace shift_floor {
namespace {

/// The left half of what lies inside the walls, up to and including the middle column. `P` is a prep, `~`
/// ice, `<` and `>` conveyors, `|` and `:` gates that take turns, and `1` and `3` are starts.
using Half = std::array<std::string_view, 7>;

constexpr std::array<Half, 8> halves{{
    {".......", ".1.....", "...=P=P", ".3.....", "......."},
    {".......", ".1.....", "...=P..", "...P=..", ".3.....", "......."},
    {".......", ".1.....", "......P", "....P==", "......P", ".3.....", "......."},
    {".......", ".1..~~~", "...~~=P", "...~~P=", ".3..~~~", "......."},
    {"......|", ".1....=", "......P", "......P", ".3....=", "......:"},
    {"........", ".1..>>>>", "...P====", "...P====", ".3..<<<<", "........"},
    {".......", ".......", "..1.=P=", "....=..", "..3.P..", ".......", "......."},
    {".......=", ".1.....P", "........", "........", ".3.....P", ".......="},
}};

/// The shortest stretch of wall.
constexpr std::size_t group_size = 5;

constexpr TileSpec station(FixtureKind kind) {
    return {.terrain = Terrain::floor, .kind = kind, .solid = kind >= FixtureKind::sink};
}

TileSpec tile_of(char drawn) {
    TileSpec tile = bare_floor;
    if (drawn == '=' || drawn == 'P') {
        tile.kind = drawn == 'P' ? FixtureKind::prep : FixtureKind::counter;
    } else if (drawn == '~') {
        tile.surface = Surface::ice;
    } else if (drawn == '<' || drawn == '>') {
        tile.surface = Surface::conveyor;
        tile.way = drawn == '<' ? Way::left : Way::right;
    } else if (drawn == '|' || drawn == ':') {
        tile.surface = Surface::gate;
        tile.link = drawn == ':' ? 1 : 0;
    }
    return tile;
}

void draw_room(LevelSpec& level, const Half& half) {
    level.width = 2 * static_cast<int>(half[0].size()) + 1;
    level.height = static_cast<int>(std::ranges::find(half, "") - half.begin()) + 2;
    level.grid = {};
    level.starts.clear();
    for (int y = 0; y < level.height; ++y) {
        const bool edge_row = y == 0 || y == level.height - 1;
        for (int x = 0; x < level.width; ++x) {
            const int column = std::min(x, level.width - 1 - x);
            const char drawn = edge_row || column == 0 ? '=' : half[y - 1][column - 1];
            const bool pillar = edge_row && (column == 0 || column == level.width / 2);
            level.grid[y][x] = pillar ? TileSpec{.terrain = Terrain::wall} : tile_of(drawn);
            if (drawn == '1' || drawn == '3') {
                level.starts.push_back({x, y});
            }
        }
    }
    level.hazards.gate_schedules.clear();
    if (half[0].ends_with('|')) {
        level.hazards.gate_schedules.push_back({120, 60, 0});
        level.hazards.gate_schedules.push_back({120, 60, 90});
    }
}

struct Stretch {
    Cell first;
    Cell way;
    int length = 0;
};

/// The top and the bottom wall have two each, which keep clear of the corners, where a portal may go.
std::array<Stretch, 6> stretches_of(const LevelSpec& level) {
    const int right = level.width - 1;
    const int bottom = level.height - 1;
    const int across = level.width / 2 - 2;
    return {{{{2, 0}, {1, 0}, across},
             {{right - 2, 0}, {-1, 0}, across},
             {{2, bottom}, {1, 0}, across},
             {{right - 2, bottom}, {-1, 0}, across},
             {{0, 1}, {0, 1}, bottom - 1},
             {{right, 1}, {0, 1}, bottom - 1}}};
}

using Group = std::vector<TileSpec>;

std::array<Group, 6> groups_for(const std::vector<ItemId>& items) {
    using enum FixtureKind;
    std::array<Group, 6> groups{{{},
                                 {},
                                 Group(3, station(chop_board)),
                                 Group(3, station(stove)),
                                 Group(3, station(serve)),
                                 {station(sink), station(sink), station(trash)}}};
    for (std::size_t index = 0; index < items.size(); ++index) {
        groups[index % 2].push_back({.terrain = Terrain::floor, .kind = spawn_shelf, .item = items[index]});
    }
    // A board by the shelves, where there is room, saves the first walk of every dish.
    for (Group& shelves : std::span(groups).first(2)) {
        if (shelves.size() < group_size) {
            shelves.insert(shelves.begin() + std::ssize(shelves) / 2, station(chop_board));
        }
    }
    return groups;
}

/// In the middle of the stretch, with counters between the stations if they fit.
void line_wall(LevelSpec& level, Stretch stretch, const Group& group) {
    const int count = static_cast<int>(group.size());
    const int pitch = 2 * count - 1 <= stretch.length ? 2 : 1;
    int along = (stretch.length - (count - 1) * pitch - 1) / 2;
    for (const TileSpec tile : group) {
        level.grid[stretch.first.y + along * stretch.way.y][stretch.first.x + along * stretch.way.x] = tile;
        along += pitch;
    }
}

std::vector<ItemId> menu_items(const LevelSpec& level) {
    std::set<ItemId> items;
    for (const RecipeId recipe : level.orders.menu) {
        for (const Portion portion : used(level.recipes[recipe].portions)) {
            items.insert(portion.item);
        }
    }
    return {items.begin(), items.end()};
}

}  // namespace
}  // namespace shift_floor

void lay_out_shift(Level& level, std::uint64_t seed) {
    Random random(seed, "shift floor");
    std::vector<ItemId> items = shift_floor::menu_items(level);
    if (items.size() > 2 * shift_floor::group_size) {
        return lay_out(level, Shape::open, random);
    }
    shift_floor::draw_room(level, any_of(random, shift_floor::halves));
    mix(random, items);
    auto groups = shift_floor::groups_for(items);
    mix(random, groups);
    const auto stretches = shift_floor::stretches_of(level);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        shift_floor::line_wall(level, stretches[index], groups[index]);
    }
    if (one_in(random, 4)) {
        const int x = any_of(random, {1, level.width - 2});
        level.grid[0][x] = {.terrain = Terrain::floor, .surface = Surface::portal};
        level.grid[level.height - 1][level.width - 1 - x] = level.grid[0][x];
    }
    level = build_level(level);
}

}  // namespace undercooked
