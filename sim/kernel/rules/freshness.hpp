// Food changes place, loses quality at that place's rate, and spoils.
#pragma once

#include <utility>

#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

/// The tick at which decaying food reaches zero.
inline Tick spoils_at(const Food& food) {
    return food.since + (food.quality + food.decay - 1) / food.decay;
}

/// Settles the quality lost so far, and goes on at `decay` a tick.
inline void set_decay(const Substep& now, Food& food, std::uint8_t decay) {
    food.quality = static_cast<std::int16_t>(food.quality_at(now.state.tick));
    food.decay = food.quality > 0 ? decay : 0;
    food.since = 0;
    if (food.decay > 0) {
        food.since = now.state.tick;
        now.wake_at(spoils_at(food));
    }
}

inline void take_in_hand(const Substep& now, Food& hand, const Food& food) {
    hand = food;
    const bool all_raw =
        std::ranges::all_of(hand.portions, [](Portion portion) { return portion.form <= Form::raw; });
    set_decay(now, hand, all_raw ? 0 : now.state.tuning.hand_decay);
}

/// Moves the fixture's food to the empty hand, and leaves the fixture as new.
inline void pick_up(const Use& use) {
    take_in_hand(use, use.hand, std::exchange(use.fixture, {}).food);
}

/// Moves the hand's food to the fixture, where it keeps. Merged food takes the lowest quality.
inline void put_down(const Use& use) {
    Food food = std::exchange(use.hand, {});
    set_decay(use, food, 0);
    Food& pile = use.fixture.food;
    pile.quality = pile.empty() ? food.quality : std::min(pile.quality, food.quality);
    pile.plated |= food.plated;
    for (const Portion portion : used(food.portions)) {
        add_portion(pile.portions, portion);
    }
}

inline void spoil_if_due(Substep now, Food& food, Event spoiled) {
    if (food.decay == 0) {
        return;
    }
    if (now.state.tick < spoils_at(food)) {
        now.wake_at(spoils_at(food));
        return;
    }
    set_decay(now, food, 0);
    now.emit(spoiled);
}

inline void spoil_food(Substep now) {
    for (Seat seat = 0; seat < now.state.crew; ++seat) {
        spoil_if_due(now, now.state.cooks[seat].hand, {.type = EventType::spoiled, .cook = seat});
    }
    for (const FixtureId id : now.level.chop_boards) {
        spoil_if_due(now, now.state.fixtures[id].food, {.type = EventType::spoiled, .fixture = id});
    }
}

}  // namespace undercooked::rules
