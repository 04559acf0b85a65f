#include "sim/plan/route.hpp"

#include <deque>

namespace undercooked {
namespace {

/// By tile, the fewest steps for which food has been carried by the time it is in a hand there.
using Carried = std::vector<int>;
constexpr int not_carried = 1'000'000;

/// The further steps that a cook could have taken in the time that this one costs it: against a conveyor, or
/// waiting for a gate to open.
int steps_lost(const Level& level, Cell cell, Cell way) {
    const TileSpec tile = level.grid[cell.y][cell.x];
    if (tile.surface == Surface::gate) {
        return level.hazards.gate_schedules[tile.link].closed_ticks * level.tuning.top_speed / tile_size;
    }
    return tile.surface == Surface::conveyor && step_of(tile.way) + way == Cell{} ? 1 : 0;
}

/// Lets the food travel over the floor, through portals, and over and along counters.
void carry_on(const Level& level, const Access& access, Carried& carried, std::deque<Cell> open) {
    for (; !open.empty(); open.pop_front()) {
        const Cell here = open.front();
        const auto reach = [&](Cell next, int more) {
            if (const int steps = carried[Level::index_of(here)] + more;
                steps < carried[Level::index_of(next)]) {
                carried[Level::index_of(next)] = steps;
                open.push_back(next);
            }
        };
        const bool in_hand = access.walkers(here) != 0;
        for (const Cell way : four_ways) {
            const Cell next = here + way;
            const FixtureId id = level.tile(next).fixture;
            if (access.walkers(next) != 0) {
                reach(next, 1 + steps_lost(level, next, way));
            } else if (in_hand && id != no_fixture && level.fixtures[id].kind == FixtureKind::counter &&
                       access.bridges(id) && access.end_of(id) != no_fixture) {
                reach(level.fixtures[access.end_of(id)].cell, 1);
            }
        }
        if (level.tile(here).surface == Surface::portal) {
            reach(level.twin_of(here), 1);
        }
    }
}

/// The same for food that has next been through a fixture of this kind.
Carried carry_through(const Level& level, const Access& access, const Carried& before, FixtureKind kind,
                      ItemId item) {
    Carried after(before.size(), not_carried);
    std::deque<Cell> open;
    for (const FixtureId id : access.all(kind)) {
        if (kind == FixtureKind::spawn_shelf && level.fixtures[id].item != item) {
            continue;
        }
        std::vector<Cell> sides;
        int least = not_carried;
        for (const Cell way : four_ways) {
            if (const Cell side = level.fixtures[id].cell + way; access.walkers(side) != 0) {
                sides.push_back(side);
                least = std::min(least, before[Level::index_of(side)]);
            }
        }
        for (const Cell side : sides) {
            after[Level::index_of(side)] = std::min(after[Level::index_of(side)], least);
            open.push_back(side);
        }
    }
    carry_on(level, access, after, std::move(open));
    return after;
}

int quality_lost(const Level& level, const Access& access, Portion portion) {
    if (portion.form == Form::raw) {
        return 0;
    }
    // Raw food keeps, so the way to the first station is free.
    std::vector<FixtureKind> kinds = stations_for(level, portion);
    kinds.insert(kinds.end(), {FixtureKind::prep, FixtureKind::serve});
    const int steps = steps_through(level, access, kinds);
    const Tuning& tuning = level.tuning;
    return level.items[portion.item].chop_ticks * tuning.board_decay +
           steps * tile_size / tuning.top_speed * tuning.hand_decay;
}

}  // namespace

std::vector<FixtureKind> stations_for(const Level& level, Portion portion) {
    std::vector<FixtureKind> kinds;
    if (portion.form != Form::raw && level.items[portion.item].chop_ticks > 0) {
        kinds.push_back(FixtureKind::chop_board);
    }
    if (portion.form == Form::cooked) {
        kinds.push_back(FixtureKind::stove);
    }
    return kinds;
}

int steps_through(const Level& level, const Access& access, std::span<const FixtureKind> kinds, ItemId item) {
    Carried carried(level.tiles.size(), 0);
    for (const FixtureKind kind : kinds) {
        carried = carry_through(level, access, carried, kind, item);
    }
    return std::ranges::min(carried);
}

bool stays_fresh(const Level& level, const Access& access, const Recipe& recipe) {
    return std::ranges::all_of(used(recipe.portions), [&](Portion portion) {
        return 4 * quality_lost(level, access, portion) <= 3 * full_quality;
    });
}

}  // namespace undercooked
