// What every rule is handed: the round in the middle of a substep.
#pragma once

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked::rules {

struct Substep {
    const Level& level;
    State& state;
    Events& events;

    void emit(Event event) const {
        event.tick = state.tick;
        events.push_back(event);
    }

    /// Has the timed stages run on `deadline`; until the earliest one, they cost nothing.
    void wake_at(Tick deadline) const { state.caches.wake_at = std::min(state.caches.wake_at, deadline); }

    /// Enters every portion of `food` in one column of the ledger, and leaves its place empty.
    void write_off(Food& food, std::int32_t Ledger::* column) const {
        for (const Portion portion : used(food.portions)) {
            ++(state.ledger[portion.item].*column);
        }
        food = {};
    }
};

/// One cook at one fixture. Each kind of fixture has a `*_refusal`, which changes nothing, and a
/// `use_*`, which runs only when there is no refusal.
struct Use : Substep {
    Seat seat;
    FixtureId id;
    Fixture& fixture;
    Food& hand;

    Use(Substep now, Seat user, FixtureId target)
        : Substep(now),
          seat(user),
          id(target),
          fixture(now.state.fixtures[target]),
          hand(now.state.cooks[user].hand) {}

    void report(EventType type) const { emit({.type = type, .cook = seat, .fixture = id}); }

    void start_work() const {
        state.working_at[seat] = id;
        report(EventType::work_started);
    }

    /// Destroys what lies on the fixture.
    void waste() const {
        write_off(fixture.food, &Ledger::wasted);
        fixture = {};
        ++state.wasted;
        report(EventType::wasted);
    }
};

}  // namespace undercooked::rules
