// Part of `no_deadlock`: every hazard warns before it strikes and ends in time, and no perk card waits for
// ever.
#include "sim/check/bodies.hpp"
#include "sim/check/deadlines.hpp"

namespace undercooked::check {
namespace {

/// Wakes the recount for an event that changes nothing.
void expect_notice_at(const Inspection& seen, Tick tick) {
    if (tick > seen.state.tick) {
        recheck_by(seen, tick);
    }
}

void check_spills(const Inspection& seen) {
    const Hazards& hazards = seen.state.hazards;
    const Tick longest = seen.level.hazards.max_spill_interval_ticks;
    if (longest > 0 && !pending(seen, hazards.next_spill_at, longest)) {
        seen.fail("spill_due", {}, "the next spill is due at tick {}, which is past or over {} ticks away",
                  {hazards.next_spill_at, longest});
    }
    for (const Spill& spill : hazards.spills) {
        expect_notice_at(seen, spill.wet_at);
        const auto& known = seen.before.hazards.spills;
        const bool warned =
            spill.wet_at >= seen.state.tick + warning_ticks || std::ranges::contains(known, spill);
        if (!warned || !pending(seen, spill.dry_at, warning_ticks + seen.state.tuning.spill_ticks)) {
            seen.fail("spill", {},
                      "the spill at ({}, {}) is wet from tick {} to {}: unwarned, overdue or too long",
                      {spill.cell.x, spill.cell.y, spill.wet_at, spill.dry_at});
        }
    }
}

void check_fire(const Inspection& seen, const Fire& fire) {
    const State& state = seen.state;
    const Involved where{.fixture = fire.fixture};
    const auto& known = seen.before.hazards.fires;
    const bool warned =
        fire.lit_at >= state.tick + smoke_ticks || std::ranges::contains(known, fire.lit_at, &Fire::lit_at);
    const bool in_time = fire.lit() ? pending(seen, std::int64_t{fire.lit_at} + state.tuning.fire_ticks,
                                              state.tuning.fire_ticks)
                                    : pending(seen, fire.lit_at, smoke_ticks);
    if (!warned || !in_time || fire.generation > fire_generations ||
        fire.progress >= state.tuning.douse_ticks) {
        seen.fail("fire", where,
                  "the fire on {fixture}, lit at tick {}, is unwarned, overdue or too far from its stove",
                  {fire.lit_at});
    } else if (fire.lit() && state.fixtures[fire.fixture] != Fixture{}) {
        seen.fail("fire_load", where, "{fixture} is on fire, and still holds food or work");
    }
}

void check_gate(const Inspection& seen, std::size_t index) {
    const State& state = seen.state;
    const Gate& gate = seen.level.gates[index];
    const Tick cycle = gate.schedule.open_ticks + gate.schedule.closed_ticks;
    const Tick into_cycle = (state.tick + gate.schedule.offset_ticks) % cycle;
    const bool due_open = into_cycle < gate.schedule.open_ticks;
    const bool closed = (state.hazards.closed_gates >> index & 1) != 0;
    const bool waits = !closed && !due_open &&
                       std::ranges::any_of(std::span(state.position).first(state.crew),
                                           [&](Point at) { return on_tile(at, gate.cell); });
    recheck_by(seen, state.tick + (waits ? 1 : (due_open ? gate.schedule.open_ticks : cycle) - into_cycle));
    expect_notice_at(seen, state.tick + gate.schedule.open_ticks - warning_ticks - into_cycle);
    if (closed == due_open && !waits) {
        seen.fail("gate", {}, "the gate at ({}, {}) is off its schedule, {} ticks into its cycle",
                  {gate.cell.x, gate.cell.y, into_cycle});
    }
}

void check_cook_hazards(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const Flight& flight = state.hazards.flights[seat];
    if (!flight.food.empty() &&
        !pending(seen, flight.lands_at, state.tuning.throw_tiles * tile_size / flight_speed)) {
        seen.fail("flight", {seat}, "the food that cook {} threw is in the air, to land at tick {}",
                  {seat, flight.lands_at});
    }
    const Dash& dash = state.hazards.dashes[seat];
    const Tick hottest = state.tuning.most_heat + seen.level.tuning.dash_heat;
    if (dash.until >= state.tick + state.tuning.dash_ticks || dash.cool_at > state.tick + hottest ||
        dash.stalled_until > dash.cool_at) {
        seen.fail("dash", {seat}, "cook {} dashes until tick {}, is stalled until {} and cools at {}",
                  {seat, dash.until, dash.stalled_until, dash.cool_at});
    }
}

}  // namespace

void check_hazard_timers(const Inspection& seen) {
    const State& state = seen.state;
    check_spills(seen);
    for (const Fire& fire : state.hazards.fires) {
        check_fire(seen, fire);
    }
    for (std::size_t index = 0; index < seen.level.gates.size(); ++index) {
        check_gate(seen, index);
    }
    for (Seat seat = 0; seat < state.crew; ++seat) {
        check_cook_hazards(seen, seat);
    }
    if (const Tick interval = seen.level.shift.banquet_interval_ticks; interval > 0) {
        expect_notice_at(seen, (state.tick / interval + 1) * interval);
    }
    expect_notice_at(seen, state.ends_at);
    if (!state.shift.offer.empty() && !pending(seen, state.shift.picks_at, seen.level.shift.pick_ticks)) {
        seen.fail("perk_cards", {}, "perk cards are on the table, to be picked at tick {}",
                  {state.shift.picks_at});
    }
}

}  // namespace undercooked::check
