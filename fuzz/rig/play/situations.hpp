// The rare meetings of events that count as marks, and the words in which they are written.
#pragma once

#include <algorithm>

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked {

/// One event in its setting. In `before`, only what changes with an event is up to date: not the tick,
/// the cooks' places or the progress of work.
struct Moment {
    const Level& level;
    const State& before;
    const State& state;
    const Events& events;
    const Event& event;

    [[nodiscard]] bool at(FixtureKind kind) const {
        return event.fixture != no_fixture && level.fixtures[event.fixture].kind == kind;
    }
    /// The event's fixture and its cook's hand, before the substep.
    [[nodiscard]] const Fixture& was() const { return before.fixtures[event.fixture]; }
    [[nodiscard]] const Food& held() const { return before.cooks[event.cook].hand; }
    /// The event's cook's hand now.
    [[nodiscard]] const Food& holds() const { return state.cooks[event.cook].hand; }
    /// Whether another event of the substep is of this type; and at the same fixture.
    [[nodiscard]] bool with(EventType type) const {
        return std::ranges::any_of(
            events, [&](const Event& other) { return &other != &event && other.type == type; });
    }
    [[nodiscard]] bool here_with(EventType type) const {
        return std::ranges::any_of(events, [&](const Event& other) {
            return &other != &event && other.type == type && other.fixture == event.fixture;
        });
    }
    [[nodiscard]] bool on_burn_tick() const {
        return was().phase == StovePhase::cooked &&
               event.tick == was().cooked_at + state.tuning.burn_after_ticks;
    }
    [[nodiscard]] bool spoils_now(const Food& food) const {
        return food.quality_at(event.tick) == 0 && food.quality_at(event.tick - 1) > 0;
    }
};

struct Situation {
    std::string_view name;
    /// It is looked for at each event of this type.
    EventType on;
    bool (*holds)(const Moment&);
};

std::span<const Situation> situations();

/// A situation of the cooks' bodies. These give no event and last a while, so they are only sampled.
struct Posture {
    std::string_view name;
    bool (*holds)(const Level&, const State&, Seat);
};

std::span<const Posture> postures();

}  // namespace undercooked
