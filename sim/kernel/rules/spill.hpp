// A spill drips on a random tile, lies wet there and stuns whoever runs onto it, and dries.
#pragma once

#include "sim/kernel/random.hpp"
#include "sim/kernel/rules/stun.hpp"

namespace undercooked::rules {

/// A kitchen with little bare floor may miss a spill.
inline constexpr int spill_tries = 16;

inline void drip(Substep now) {
    State& state = now.state;
    auto& spills = state.hazards.spills;
    const HazardRules& rules = now.level.hazards;
    Random random(state.seed, "spill", state.tick);
    state.hazards.next_spill_at =
        state.tick + random.between(rules.min_spill_interval_ticks, rules.max_spill_interval_ticks);
    for (int tries = 0; tries < spill_tries && spills.size() < max_spills; ++tries) {
        const Cell cell{random.below(now.level.width), random.below(now.level.height)};
        if (now.level.grid[cell.y][cell.x] == TileSpec{Terrain::floor} &&
            std::ranges::find(spills, cell, &Spill::cell) == spills.end()) {
            const Tick wet_at = state.tick + warning_ticks;
            spills.push_back({cell, wet_at, wet_at + state.tuning.spill_ticks});
            return now.emit({.type = EventType::spill_warned, .subject = subject_of(cell)});
        }
    }
}

inline void run_spills(Substep now) {
    Hazards& hazards = now.state.hazards;
    if (now.level.hazards.max_spill_interval_ticks == 0) {
        return;
    }
    if (now.state.tick >= hazards.next_spill_at) {
        drip(now);
    }
    now.wake_at(hazards.next_spill_at);
    for (Spill* spill = hazards.spills.begin(); spill != hazards.spills.end();) {
        if (now.state.tick >= spill->dry_at) {
            now.emit({.type = EventType::spill_dried, .subject = subject_of(spill->cell)});
            hazards.spills.erase(spill);
            continue;
        }
        if (now.state.tick == spill->wet_at) {
            now.emit({.type = EventType::spilled, .subject = subject_of(spill->cell)});
        }
        now.wake_at(now.state.tick < spill->wet_at ? spill->wet_at : spill->dry_at);
        ++spill;
    }
}

/// Stuns each cook whose centre came onto a wet tile at more than half the top speed.
inline void slip_on_spills(Substep now, const PerCook<Point>& start) {
    const State& state = now.state;
    for (Seat seat = 0; seat < state.crew && !state.hazards.spills.empty(); ++seat) {
        const Cell cell = cell_of(state.position[seat]);
        if (cell == cell_of(start[seat])) {
            continue;
        }
        const Spill* spill = std::ranges::find(state.hazards.spills, cell, &Spill::cell);
        const Point velocity = state.velocity[seat];
        const int top = state.tuning.top_speed;
        if (spill != state.hazards.spills.end() && state.tick >= spill->wet_at &&
            4 * (velocity.x * velocity.x + velocity.y * velocity.y) > top * top) {
            stun(now, seat);
        }
    }
}

}  // namespace undercooked::rules
