// What a round and its detours have seen so far, so that effort goes to what is new.
#pragma once

#include <bitset>

#include "sim/kernel/events.hpp"
#include "sim/kernel/random.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked {

enum class Timer : std::uint8_t { none, in_hand, at_fixture };

/// Whether one more dish may well win the round.
bool nearly_won(const Level& level, const State& state);

class Novelty {
public:
    /// `level` must outlive this.
    explicit Novelty(const Level& level) : level_(&level) {}

    /// Whether the event leaves its cook with a sort of food that no hand has held before.
    bool brings_new_hand(const State& state, const Event& event);

    /// Whether it leaves its fixture as none of that kind has been before: loaded, half chopped, on fire.
    bool brings_new_load(const State& state, const Event& event);
    /// Where its cook has started a sort of timer that none has started before.
    Timer starts_new_timer(const State& state, const Event& event);
    /// Whether no event of its type has come before, at its kind of fixture.
    bool is_first(const Event& event);

    /// Whether the event is worth a detour. The odds fall with the square of how often its like has been
    /// seen, so a long round takes hardly more detours than a short one.
    bool tempts(const State& state, const Event& event, Random& random);

private:
    [[nodiscard]] FixtureKind kind_at(const Event& event) const;

    template <std::size_t Sorts>
    using ByKind = std::array<std::bitset<Sorts>, fixture_kinds>;

    const Level* level_;
    // The sorts that have been seen.
    std::bitset<32> hands_;
    ByKind<64> loads_;
    std::bitset<16> timers_in_hand_;
    ByKind<2> timers_at_fixtures_;
    ByKind<enumerator_count<EventType>> types_;
    /// By event type, kind of fixture, and the portions on it.
    std::array<std::array<std::array<std::uint8_t, max_portions + 1>, fixture_kinds>,
               enumerator_count<EventType>>
        seen_{};
};

}  // namespace undercooked
