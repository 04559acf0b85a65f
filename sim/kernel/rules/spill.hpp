// A spill drips on a random tile, lies wet there and stuns whoever runs onto it, and dries.
#pragma once

#include "sim/kernel/random.hpp"
#include "sim/kernel/rules/lanes.hpp"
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

/// A mask of the cooks whose centre has come onto a wet tile since `start`.
inline Lanes stepping_on_spills(const State& state, Lanes start) {
    const Lanes cells = cells_of(as_lanes(state.position));
    Lanes wet{};
    for (const Spill& spill : state.hazards.spills) {
        if (state.tick >= spill.wet_at) {
            wet |= both_zero(cells - all_cooks(spill.cell));
        }
    }
    return wet & ~both_zero(cells - cells_of(start));
}

/// Stuns those of them who came at more than half the top speed.
inline void slip_on_spills(Substep now, Lanes start) {
    const State& state = now.state;
    if (state.hazards.spills.empty()) {
        return;
    }
    const Lanes stepping = stepping_on_spills(state, start);
    for (Seat seat = 0; any(stepping) && seat < state.crew; ++seat) {
        const Point velocity = state.velocity[seat];
        const int top = state.tuning.top_speed;
        if (any(stepping & lanes_of(seat)) &&
            4 * (velocity.x * velocity.x + velocity.y * velocity.y) > top * top) {
            stun(now, seat);
        }
    }
}

}  // namespace undercooked::rules
