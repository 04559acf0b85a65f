// Unplated food flies straight ahead, over fixtures but not walls, to a free hand or a fixture that takes
// it. Otherwise it is wasted.
#pragma once

#include "sim/kernel/rules/portal.hpp"
#include "sim/kernel/rules/press.hpp"

namespace undercooked::rules {

/// Whether a fixture would take thrown food, as it would from a hand.
inline bool takes_throw(const Use& use) {
    const FixtureKind kind = use.level.fixtures[use.id].kind;
    return kind >= FixtureKind::counter && kind <= FixtureKind::prep &&
           fire_on(use.state, use.id) == nullptr && refusal(use, use.fixture) == Denial::none;
}

inline bool can_catch(const State& state, Seat seat, Seat thrower) {
    return seat != thrower && seat < state.crew && state.cooks[seat].hand.empty() && !is_stunned(state, seat);
}

inline bool stops_throw(const Level& level, const State& state, Cell cell) {
    return cell.x < 0 || cell.y < 0 || cell.x >= level.width || cell.y >= level.height ||
           level.tile(cell).wall || gate_closed_at(level, state, cell);
}

/// How many tiles the cook would throw: to the first free hand in line, else to the furthest fixture that
/// would take the food, else as far as it can.
inline int throw_distance(Substep now, Seat seat) {
    const Cell way = facing_of(now.state.aim[seat]);
    Cell cell = cell_of(now.state.position[seat]);
    int clear = 0;
    int to_fixture = 0;
    while (clear < now.state.tuning.throw_tiles && !stops_throw(now.level, now.state, cell + way)) {
        cell = cell + way;
        ++clear;
        for (Seat other = 0; other < max_cooks; ++other) {
            if (can_catch(now.state, other, seat) && cell_of(now.state.position[other]) == cell) {
                return clear;
            }
        }
        const FixtureId id = now.level.tile(cell).fixture;
        to_fixture = id != no_fixture && takes_throw(Use(now, seat, id)) ? clear : to_fixture;
    }
    return to_fixture > 0 ? to_fixture : clear;
}

[[gnu::noinline]] inline void throw_food(Substep now, Seat seat) {
    State& state = now.state;
    Food& hand = state.cooks[seat].hand;
    Flight& flight = state.hazards.flights[seat];
    const bool able = !hand.empty() && !hand.plated && flight.food.empty() && !is_stunned(state, seat);
    const int tiles = able ? throw_distance(now, seat) : 0;
    if (tiles == 0) {
        return now.emit({.type = EventType::fizzled, .cook = seat});
    }
    const Cell way = facing_of(state.aim[seat]);
    flight = {.food = std::exchange(hand, {}),
              .position = centre_of(cell_of(state.position[seat])),
              .velocity = {static_cast<std::int16_t>(way.x * flight_speed),
                           static_cast<std::int16_t>(way.y * flight_speed)},
              .lands_at = state.tick + tiles * (tile_size / flight_speed) - 1};
    set_decay(now, flight.food, 0);
    state.working_at[seat] = no_fixture;
    state.cooks[seat].trash_progress = 0;
    now.emit({.type = EventType::thrown, .cook = seat});
}

inline void start_throws(Substep now, PerCook<Buttons> pressed) {
    for (Seat seat = 0; (as_word(pressed) & for_all_cooks(throw_button)) != 0 && seat < max_cooks; ++seat) {
        if ((pressed[seat] & throw_button) != 0) {
            throw_food(now, seat);
        }
    }
}

inline void land(Substep now, Seat thrower, Flight& flight) {
    const Cell cell = cell_of(flight.position);
    const FixtureId id = now.level.tile(cell).fixture;
    if (id == no_fixture || !takes_throw(Use(now, thrower, id, flight.food))) {
        return now.waste(flight.food, {.cook = thrower, .subject = subject_of(cell)});
    }
    const Use use(now, thrower, id, flight.food);
    switch (now.level.fixtures[id].kind) {
        case FixtureKind::counter:
            load_counter(use);
            break;
        case FixtureKind::chop_board:
            load_board(use);
            break;
        case FixtureKind::stove:
            load_stove(use);
            break;
        default:
            put_down(use);
    }
    use.report(EventType::landed);
}

[[gnu::noinline]] inline void fly(Substep now, Seat thrower, const PerCook<Seat>& arrival) {
    State& state = now.state;
    Flight& flight = state.hazards.flights[thrower];
    flight.position = {static_cast<std::int16_t>(flight.position.x + flight.velocity.x),
                       static_cast<std::int16_t>(flight.position.y + flight.velocity.y)};
    for (const Seat seat : arrival) {
        if (can_catch(state, seat, thrower) && apart(state.position[seat], flight.position) < cook_size) {
            take_in_hand(now, state.cooks[seat].hand, std::exchange(flight, {}).food);
            return now.emit({.type = EventType::caught, .cook = seat, .from = thrower});
        }
    }
    if (state.tick >= flight.lands_at) {
        land(now, thrower, flight);
        flight = {};
    }
}

inline bool food_in_the_air(const State& state) {
    const auto& flights = state.hazards.flights;
    return (flights[0].lands_at | flights[1].lands_at | flights[2].lands_at | flights[3].lands_at) != 0;
}

inline void fly_food(Substep now, const PerCook<Seat>& arrival) {
    if (!food_in_the_air(now.state)) {
        return;
    }
    for (const Seat thrower : arrival) {
        if (!now.state.hazards.flights[thrower].food.empty()) {
            fly(now, thrower, arrival);
        }
    }
}

}  // namespace undercooked::rules
