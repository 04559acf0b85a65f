// The detours that take place on the floor: at a spill, a gate, a portal or a cook.
#include "fuzz/rig/detours/detours.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

/// Slow enough to stop within a twentieth of a tile of any edge.
constexpr int leaving_speed = 20;
constexpr Tick queueing_ticks = 12;
constexpr Tick leaving_ticks = 24;

// NOLINTBEGIN(misc-no-recursion): see `advance_branch`.
void Detours::jostle(Point focus, Tick lead) {
    if (trial_->failure()) {
        return;
    }
    if (lead > queueing_ticks && one_in(random_, 2)) {
        converge(*trial_, focus, lead);
    } else {
        scrum(*trial_, focus, lead);
    }
    branch_.become(burst_);
    for (int bursts = 6; bursts > 0 && branch_.undecided(); --bursts) {
        scrum(branch_, focus, 5);
    }
    const bool at_a_gate = level().tile(cell_of(focus)).surface == Surface::gate;
    for (int bursts = 2; at_a_gate && bursts > 0 && branch_.undecided(); --bursts) {
        creep(branch_);
    }
}

void Detours::enter_a_portal() {
    if (level().portals.empty() || !branch_off()) {
        return;
    }
    const State& state = branch_.state();
    const Point portal = centre_of(any_of(random_, level().portals).cell);
    for (const Tick end = state.tick + walk_ticks; state.tick < end;) {
        for (Seat seat = 0; seat < state.crew; ++seat) {
            branch_.set(seat, {move_toward(state.position[seat], portal)});
        }
        if (!advance_branch() ||
            std::ranges::contains(branch_.round().events(), EventType::teleported, &Event::type)) {
            return;
        }
    }
}
// NOLINTEND(misc-no-recursion)

void Detours::queue_behind(Seat traveller) {
    if (!branch_off()) {
        return;
    }
    const State& state = branch_.state();
    const Cell exit = cell_of(state.position[traveller]);
    const Point entrance = centre_of(level().twin_of(exit));
    const Cell way =
        std::ranges::min(four_ways, {}, [&](Cell step) { return level().tile(exit + step).blocks; });
    for (Tick tick = 0; tick < queueing_ticks + leaving_ticks && branch_.undecided(); ++tick) {
        const int speed = tick < queueing_ticks ? 0 : leaving_speed;
        for (Seat seat = 0; seat < state.crew; ++seat) {
            branch_.set(seat, {seat == traveller ? Move(way.x * speed, way.y * speed)
                                                 : move_toward(state.position[seat], entrance)});
        }
        advance(branch_);
    }
}

}  // namespace undercooked
