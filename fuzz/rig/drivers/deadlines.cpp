#include "fuzz/rig/drivers/deadlines.hpp"

namespace undercooked {
namespace {

void add_if_ahead(Deadlines& deadlines, const State& state, Tick tick) {
    if (tick > state.tick) {
        deadlines.push_back(tick);
    }
}

void add_order_deadlines(Deadlines& deadlines, const State& state) {
    for (const Order& order : state.orders) {
        add_if_ahead(deadlines, state, order.expires_at);
    }
    add_if_ahead(deadlines, state, state.next_order_at);
    add_if_ahead(deadlines, state, state.ends_at);
}

}  // namespace

Tick spoil_tick(const Food& food) {
    return food.decay == 0 ? 0 : food.since + (food.quality + food.decay - 1) / food.decay;
}

Deadlines near_deadlines(const Level& level, const State& state, Seat seat, FixtureId id) {
    const Fixture& fixture = state.fixtures[id];
    Deadlines deadlines;
    add_if_ahead(deadlines, state, spoil_tick(state.cooks[seat].hand));
    add_if_ahead(deadlines, state, spoil_tick(fixture.food));
    if (fixture.phase != StovePhase::idle) {
        add_if_ahead(deadlines, state, fixture.cooked_at);
        add_if_ahead(deadlines, state, fixture.cooked_at + state.tuning.burn_after_ticks);
    }
    if (fixture.placed_at != 0) {
        add_if_ahead(deadlines, state, fixture.placed_at + hand_off_ticks);
    }
    if (level.fixtures[id].kind == FixtureKind::counter && !level.conveyors.empty()) {
        const Tick beat = state.tuning.conveyor_beat_ticks;
        add_if_ahead(deadlines, state, (state.tick / beat + 1) * beat);
    }
    for (const Fire& fire : state.hazards.fires) {
        if (fire.fixture == id) {
            add_if_ahead(deadlines, state, fire.lit_at + (fire.lit() ? state.tuning.fire_ticks : 0));
            add_if_ahead(deadlines, state, fire.spreads_at + 3);
        }
    }
    if (level.fixtures[id].kind == FixtureKind::serve) {
        add_order_deadlines(deadlines, state);
    }
    return deadlines;
}

Deadlines round_deadlines(const Level& level, const State& state) {
    Deadlines deadlines;
    add_order_deadlines(deadlines, state);
    for (Seat seat = 0; seat < state.crew; ++seat) {
        if (const FixtureId id = state.working_at[seat]; id != no_fixture) {
            add_if_ahead(deadlines, state, state.tick + work_ticks(level, state, seat, id));
        }
    }
    return deadlines;
}

Tick work_ticks(const Level& level, const State& state, Seat seat, FixtureId id) {
    const Fixture& fixture = state.fixtures[id];
    const Cook& cook = state.cooks[seat];
    for (const Fire& fire : state.hazards.fires) {
        if (fire.fixture == id && fire.lit()) {
            return state.tuning.douse_ticks - fire.progress;
        }
    }
    switch (level.fixtures[id].kind) {
        case FixtureKind::chop_board: {
            const Food& food = cook.hand.empty() ? fixture.food : cook.hand;
            return level.items[food.portions[0].item].chop_ticks - fixture.progress;
        }
        case FixtureKind::stove:
            return fixture.phase == StovePhase::dirty ? state.tuning.wash_ticks - fixture.progress : 0;
        case FixtureKind::sink:
            return state.tuning.wash_ticks - fixture.progress;
        case FixtureKind::trash:
            return state.tuning.trash_ticks - cook.trash_progress;
        default:
            return 0;
    }
}

}  // namespace undercooked
