#include "sim/plan/spoilage.hpp"

#include <deque>

namespace undercooked {
namespace {

/// By tile, the fewest steps for which food has been carried by the time it is in a hand there.
using Carried = std::vector<int>;
constexpr int not_carried = 1'000'000;

/// Lets the food travel over the floor and over counters.
void carry_on(const Level& level, const Access& access, Carried& carried, std::deque<Cell> open) {
    for (; !open.empty(); open.pop_front()) {
        const int steps = carried[Level::index_of(open.front())] + 1;
        const bool in_hand = access.walkers(open.front()) != 0;
        for (const Cell way : four_ways) {
            const Cell next = open.front() + way;
            const FixtureId id = level.tile(next).fixture;
            const bool pass = in_hand && id != no_fixture &&
                              level.fixtures[id].kind == FixtureKind::counter && access.bridges(id);
            if ((pass || access.walkers(next) != 0) && steps < carried[Level::index_of(next)]) {
                carried[Level::index_of(next)] = steps;
                open.push_back(next);
            }
        }
    }
}

/// The same for food that has next been through a fixture of this kind.
Carried carry_through(const Level& level, const Access& access, const Carried& before, FixtureKind kind) {
    Carried after(before.size(), not_carried);
    std::deque<Cell> open;
    for (const FixtureId id : access.all(kind)) {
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
    const Tick chop_ticks = level.items[portion.item].chop_ticks;
    // Raw food keeps, so the way to the first station is free.
    Carried carried(level.tiles.size(), 0);
    if (chop_ticks > 0) {
        carried = carry_through(level, access, carried, FixtureKind::chop_board);
    }
    if (portion.form == Form::cooked) {
        carried = carry_through(level, access, carried, FixtureKind::stove);
    }
    carried = carry_through(level, access, carried, FixtureKind::prep);
    const int steps = std::ranges::min(carry_through(level, access, carried, FixtureKind::serve));
    const Tuning& tuning = level.tuning;
    return chop_ticks * tuning.board_decay + steps * tile_size / tuning.top_speed * tuning.hand_decay;
}

}  // namespace

bool stays_fresh(const Level& level, const Access& access, const Recipe& recipe) {
    return std::ranges::all_of(used(recipe.portions), [&](Portion portion) {
        return 4 * quality_lost(level, access, portion) <= 3 * full_quality;
    });
}

}  // namespace undercooked
