// What a round and its detours have seen so far, so that effort goes to what is new.
#pragma once

#include <bitset>

#include "sim/kernel/events.hpp"
#include "sim/kernel/random.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked {

class Novelty {
public:
    /// `level` must outlive this.
    explicit Novelty(const Level& level) : level_(&level) {}

    /// Whether the event leaves its cook with a sort of food that no hand has held before.
    bool brings_new_hand(const State& state, const Event& event);

    /// Whether the event is worth a detour. The odds fall with the square of how often its like has been
    /// seen, so a long round takes hardly more detours than a short one.
    bool tempts(const State& state, const Event& event, Random& random);

private:
    const Level* level_;
    /// One bit each for spoiled, plated and several portions, and two for the first portion's form.
    std::bitset<32> hands_;
    /// By event type, kind of fixture, and the portions on it.
    std::array<std::array<std::array<std::uint8_t, max_portions + 1>, fixture_kinds>,
               enumerator_count<EventType>>
        seen_{};
};

}  // namespace undercooked
