// A gate opens and closes on its schedule, but waits for any cook who stands in it.
#pragma once

#include <cstdlib>

#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

inline bool anyone_on(const State& state, Cell cell) {
    constexpr int reach = tile_size / 2 + cook_radius;
    return std::ranges::any_of(std::span(state.position).first(state.crew), [&](Point position) {
        return std::abs(position.x - centre_of(cell).x) < reach &&
               std::abs(position.y - centre_of(cell).y) < reach;
    });
}

inline void run_gate(Substep now, const Gate& gate, std::uint32_t bit) {
    const auto report = [&](EventType type) { now.emit({.type = type, .subject = subject_of(gate.cell)}); };
    std::uint32_t& closed = now.state.hazards.closed_gates;
    const GateSchedule& schedule = gate.schedule;
    const Tick cycle = schedule.open_ticks + schedule.closed_ticks;
    const Tick into_cycle = (now.state.tick + schedule.offset_ticks) % cycle;
    const Tick warns_at = schedule.open_ticks - warning_ticks;
    Tick next = cycle;
    if (into_cycle < schedule.open_ticks) {
        if ((closed & bit) != 0) {
            report(EventType::gate_opened);
        } else if (into_cycle == warns_at) {
            report(EventType::gate_warned);
        }
        closed &= ~bit;
        next = into_cycle < warns_at ? warns_at : schedule.open_ticks;
    } else if ((closed & bit) == 0) {
        if (anyone_on(now.state, gate.cell)) {
            next = into_cycle + 1;
        } else {
            closed |= bit;
            report(EventType::gate_closed);
        }
    }
    now.wake_at(now.state.tick + next - into_cycle);
}

inline void run_gates(Substep now) {
    for (std::size_t index = 0; index < now.level.gates.size(); ++index) {
        run_gate(now, now.level.gates[index], 1U << index);
    }
}

}  // namespace undercooked::rules
