// Makes a kitchen hostile. Each hazard is one function in the list, and a kitchen gets a random few.
#include <algorithm>

#include "sim/generate/draws.hpp"
#include "sim/generate/shell.hpp"
#include "sim/plan/floor.hpp"

namespace undercooked {
namespace {

/// Up to `most` of the tiles for which `wanted(cell)` holds, and at least one if there is one.
template <class Wanted>
std::vector<Cell> some_cells(const Level& level, int most, Random& random, Wanted wanted) {
    std::vector<Cell> cells = cells_where(level, wanted);
    mix(random, cells);
    cells.resize(std::min<std::size_t>(cells.size(), random.between(1, most)));
    return cells;
}

std::vector<Cell> some_floor(const Level& level, int most, Random& random) {
    return some_cells(level, most, random, [&](Cell cell) {
        return level.grid[cell.y][cell.x] == bare_floor && !std::ranges::contains(level.starts, cell);
    });
}

Way any_way(Random& random) {
    return static_cast<Way>(random.below(four_ways.size()));
}

void add_spills(Level& level, Random& random) {
    level.hazards.min_spill_interval_ticks = any_of(random, {20, 40, 100, 300});
    level.hazards.max_spill_interval_ticks = level.hazards.min_spill_interval_ticks + random.below(100);
}

void add_ice(Level& level, Random& random) {
    for (const Cell cell : some_floor(level, 20, random)) {
        level.grid[cell.y][cell.x].surface = Surface::ice;
    }
}

void add_floor_conveyors(Level& level, Random& random) {
    for (const Cell cell : some_floor(level, 4, random)) {
        level.grid[cell.y][cell.x] = {
            .terrain = Terrain::floor, .surface = Surface::conveyor, .way = any_way(random)};
    }
}

/// A counter or a wall, which may be made into something else.
bool is_spare(const Level& level, Cell cell) {
    const FixtureId id = level.tile(cell).fixture;
    return cell.x >= 0 && cell.y >= 0 && cell.x < level.width && cell.y < level.height &&
           level.tile(cell).blocks && (id == no_fixture || level.fixtures[id].kind == FixtureKind::counter);
}

/// By preference where cooks can get at both ends, as the tiles that are left over are mostly in corners.
void add_counter_conveyors(Level& level, Random& random) {
    const int first_way = random.below(four_ways.size());
    for (int tries = 0; tries < 8; ++tries) {
        const auto way = static_cast<Way>((first_way + tries) % 4);
        const auto will_do = [&](Cell cell) {
            const auto open = [&](Cell step) { return !level.tile(cell + step).blocks; };
            return is_spare(level, cell) && (tries >= 4 || std::ranges::any_of(four_ways, open));
        };
        const std::vector<Cell> cells =
            some_cells(level, 8, random, [&](Cell at) { return will_do(at) && will_do(at + step_of(way)); });
        for (const Cell cell : cells) {
            for (const Cell end : {cell, cell + step_of(way)}) {
                level.grid[end.y][end.x].terrain = Terrain::floor;
                level.grid[end.y][end.x].kind = FixtureKind::counter;
            }
            level.grid[cell.y][cell.x].surface = Surface::conveyor;
            level.grid[cell.y][cell.x].way = way;
        }
        if (!cells.empty()) {
            return;
        }
    }
}

void add_gates(Level& level, Random& random) {
    const Tick longest_open = any_of(random, {60, 160});
    level.hazards.gate_schedules.push_back({.open_ticks = random.between(warning_ticks + 20, longest_open),
                                            .closed_ticks = random.between(1, 60),
                                            .offset_ticks = random.below(40)});
    for (const Cell cell : some_floor(level, 3, random)) {
        level.grid[cell.y][cell.x].surface = Surface::gate;
    }
}

/// A portal stands in an alcove, which is dug out of a wall or a counter.
void add_portals(Level& level, Random& random) {
    std::vector<Cell> alcoves = cells_where(level, [&](Cell cell) {
        const auto open = [&](Cell way) { return !level.tile(cell + way).blocks; };
        return is_spare(level, cell) && std::ranges::count_if(four_ways, open) == 1 &&
               has_landing(level, cell);
    });
    mix(random, alcoves);
    if (alcoves.size() >= 2 && !std::ranges::contains(four_ways, alcoves[0] - alcoves[1])) {
        for (const Cell cell : std::span(alcoves).first(2)) {
            level.grid[cell.y][cell.x] = {.terrain = Terrain::floor, .surface = Surface::portal};
        }
    }
}

using Hazard = void (*)(Level&, Random&);

constexpr auto every_hazard = std::to_array<Hazard>({
    [](Level& level, Random&) { level.hazards.fire = true; },
    [](Level& level, Random&) { level.hazards.dash = true; },
    [](Level& level, Random&) { level.hazards.throwing = true; },
    add_spills,
    add_portals,
    add_counter_conveyors,
    add_gates,
    // These come last, as they may use up a small kitchen's floor.
    add_floor_conveyors,
    add_ice,
});

}  // namespace

void make_hostile(Level& level, Random& random) {
    const int odds = any_of(random, {1, 1, 1, 4});
    constexpr int most_tries = 4;
    for (int tries = 0; tries < most_tries; ++tries) {
        Level hostile = level;
        for (const Hazard add : every_hazard) {
            // Later tries are milder, so that one of them works.
            if (one_in(random, odds + tries / 2)) {
                add(hostile, random);
                hostile = build_level(hostile);
            }
        }
        if (works(hostile)) {
            level = hostile;
            return;
        }
    }
}

}  // namespace undercooked
