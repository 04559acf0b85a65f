// What every rule is handed: the round in the middle of a substep.
#pragma once

#include <bit>

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked::rules {

/// The four cooks' bytes as one word, so that the usual tick, with nothing to do, is one test.
constexpr std::uint32_t as_word(PerCook<std::uint8_t> bytes) {
    return std::bit_cast<std::uint32_t>(bytes);
}

constexpr std::uint32_t for_all_cooks(std::uint8_t byte) {
    return as_word({byte, byte, byte, byte});
}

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

    /// Destroys food. `where` says whose or which it was.
    void waste(Food& food, Event where) const {
        write_off(food, &Ledger::wasted);
        ++state.wasted;
        where.type = EventType::wasted;
        emit(where);
    }
};

/// One cook at one fixture. Each kind of fixture has a `*_refusal`, which changes nothing, and a
/// `use_*`, which runs only when there is no refusal.
struct Use : Substep {
    Seat seat;
    FixtureId id;
    Fixture& fixture;
    Food& hand;

    Use(Substep now, Seat user, FixtureId target) : Use(now, user, target, now.state.cooks[user].hand) {}
    /// With some other food standing in for the cook's own.
    Use(Substep now, Seat user, FixtureId target, Food& food)
        : Substep(now), seat(user), id(target), fixture(now.state.fixtures[target]), hand(food) {}

    void report(EventType type) const { emit({.type = type, .cook = seat, .fixture = id}); }

    void start_work() const {
        state.working_at[seat] = id;
        report(EventType::work_started);
    }

    /// Destroys what lies on the fixture.
    void waste_load() const {
        waste(fixture.food, {.cook = seat, .fixture = id});
        fixture = {};
    }
};

}  // namespace undercooked::rules
