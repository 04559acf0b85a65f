// The picture joins two times: the predicted one, and the others' a moment ago. A food that crossed from
// one to the other would be seen twice or not at all, so whatever it passes through is predicted too.
#pragma once

#include <bitset>

#include "sim/kernel/events.hpp"
#include "sim/kernel/level.hpp"
#include "sim/protocol/words.hpp"

namespace undercooked {

using FixtureSet = std::bitset<std::size_t{no_fixture} + 1>;

constexpr bool is_of_a_throw(const Event& event) {
    return event.type == EventType::thrown || event.type == EventType::caught ||
           event.type == EventType::landed;
}

/// The hands and fixtures that are drawn as predicted.
class Foreground {
public:
    Foreground(const Level& level, unsigned own_seats) : hands(own_seats) {
        for (const FixtureId id : level.conveyors) {
            belts_[id] = belts_[level.fixtures[id].feeds] = true;
        }
        fixtures = belts_;
    }

    /// Takes each event that lies between the two times, in order.
    void follow(const Event& event) {
        const bool crosses = event.cook != no_seat && (is_of_a_throw(event) || belts_[event.fixture]);
        hands |= crosses ? 1U << event.cook : 0;
        if (has_seat(hands, event.cook)) {
            fixtures[event.fixture] = true;
        }
    }

    /// A bit for each seat.
    unsigned hands;
    FixtureSet fixtures;

private:
    FixtureSet belts_;
};

}  // namespace undercooked
