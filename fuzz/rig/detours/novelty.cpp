#include "fuzz/rig/detours/novelty.hpp"

namespace undercooked {

/// In quarters: the odds of a detour at the first event of its like.
static int lure_of(EventType type) {
    using enum EventType;
    switch (type) {
        // These start no timer and change no fixture, or a warning has come before them.
        case picked:
        case returned:
        case denied:
        case fizzled:
        case order_missed:
        case round_end:
        case spilled:
        case spill_dried:
        case gate_closed:
        case gate_opened:
            return 0;
        // Common in bursts, or the end of a story.
        case placed:
        case handed_off:
        case washed:
        case wasted:
        case trashed:
        case dashed:
        case overheated:
        case thrown:
        case caught:
        case landed:
            return 1;
        // Each takes long to bring about.
        case plated:
        case served:
        case burnt:
        case conveyed:
        case smoking:
        case ignited:
        case perks_offered:
        case banquet_ordered:
            return 6;
        // Their detours are short, and meet many exact places.
        case spill_warned:
        case gate_warned:
        case stunned:
        case teleported:
            return 12;
        default:
            return 3;
    }
}

bool Novelty::brings_new_hand(const State& state, const Event& event) {
    if (event.cook == no_seat || state.cooks[event.cook].hand.empty()) {
        return false;
    }
    const Food& hand = state.cooks[event.cook].hand;
    const std::size_t sort = static_cast<std::size_t>(hand.portions[0].form) |
                             (hand.quality_at(state.tick) == 0 ? 4 : 0) | (hand.plated ? 8 : 0) |
                             (count_of(hand.portions) > 1 ? 16 : 0);
    const bool is_new = !hands_[sort];
    hands_.set(sort);
    return is_new;
}

bool Novelty::tempts(const State& state, const Event& event, Random& random) {
    const int lure = lure_of(event.type) * (state.shift.offer.empty() ? 1 : 2);
    if (lure == 0) {
        return false;
    }
    const bool somewhere = event.fixture != no_fixture;
    const FixtureKind kind = somewhere ? level_->fixtures[event.fixture].kind : FixtureKind::none;
    const int load = somewhere ? count_of(state.fixtures[event.fixture].food.portions) : 0;
    std::uint8_t& seen = seen_[static_cast<std::size_t>(event.type)][static_cast<std::size_t>(kind)][load];
    seen += seen < UINT8_MAX ? 1 : 0;
    return random.below(4 * seen * seen) < lure;
}

}  // namespace undercooked
