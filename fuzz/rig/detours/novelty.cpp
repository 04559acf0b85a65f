#include "fuzz/rig/detours/novelty.hpp"

namespace undercooked {

/// In twelfths: the odds of a detour at the first event of its like.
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
            return 9;
        // Their detours are short, and meet many exact places.
        case spill_warned:
        case gate_warned:
        case stunned:
        case teleported:
            return 30;
        default:
            return 3;
    }
}

/// Notes the sort that has these traits, and returns whether it is new.
template <std::size_t Sorts, std::same_as<bool>... Traits>
static bool note(std::bitset<Sorts>& seen, Traits... traits) {
    static_assert(Sorts == 1U << sizeof...(traits));
    std::size_t sort = 0;
    ((sort = 2 * sort + (traits ? 1 : 0)), ...);
    const bool is_new = !seen[sort];
    seen.set(sort);
    return is_new;
}

bool nearly_won(const Level& level, const State& state) {
    return !level.shift.endless() && state.score + 2 * level.recipes[0].base_score > state.target;
}

FixtureKind Novelty::kind_at(const Event& event) const {
    return event.fixture == no_fixture ? FixtureKind::none : level_->fixtures[event.fixture].kind;
}

bool Novelty::brings_new_hand(const State& state, const Event& event) {
    if (event.cook == no_seat || state.cooks[event.cook].hand.empty()) {
        return false;
    }
    const Food& hand = state.cooks[event.cook].hand;
    const Form form = hand.portions[0].form;
    return note(hands_, form == Form::chopped, form == Form::cooked, hand.quality_at(state.tick) == 0,
                hand.plated, count_of(hand.portions) > 1);
}

bool Novelty::brings_new_load(const State& state, const Event& event) {
    if (event.fixture == no_fixture || event.type == EventType::denied) {
        return false;
    }
    auto& seen = loads_[std::to_underlying(kind_at(event))];
    const auto& fires = state.hazards.fires;
    if (const Fire* fire = std::ranges::find(fires, event.fixture, &Fire::fixture); fire != fires.end()) {
        return note(seen, true, fire->lit(), false, false, false, false);
    }
    const Fixture& fixture = state.fixtures[event.fixture];
    return !fixture.food.empty() &&
           note(seen, false, false, fixture.food.quality_at(state.tick) == 0, fixture.progress > 0,
                fixture.food.plated, fixture.phase == StovePhase::cooked);
}

Timer Novelty::starts_new_timer(const State& state, const Event& event) {
    if (event.cook == no_seat || event.fixture == no_fixture || event.type == EventType::denied) {
        return Timer::none;
    }
    const Food& hand = state.cooks[event.cook].hand;
    const bool ordered = hand.plated && std::ranges::any_of(level_->orders.menu, [&](RecipeId recipe) {
                             return level_->recipes[recipe].portions == hand.portions;
                         });
    if (hand.decay > 0 || ordered) {
        const bool decisive = ordered && nearly_won(*level_, state);
        return note(timers_in_hand_, hand.decay > 0, hand.plated, ordered, decisive) ? Timer::in_hand
                                                                                     : Timer::none;
    }
    const Fixture& fixture = state.fixtures[event.fixture];
    const bool runs =
        fixture.food.decay > 0 || fixture.phase == StovePhase::cooking || fixture.placed_at == state.tick;
    return runs && note(timers_at_fixtures_[std::to_underlying(kind_at(event))], fixture.progress > 0)
               ? Timer::at_fixture
               : Timer::none;
}

bool Novelty::is_first(const Event& event) {
    auto seen = types_[std::to_underlying(kind_at(event))][std::to_underlying(event.type)];
    const bool first = !seen;
    seen = true;
    return first;
}

bool Novelty::tempts(const State& state, const Event& event, Random& random) {
    const int lure = lure_of(event.type) * (state.shift.offer.empty() ? 1 : 2);
    if (lure == 0) {
        return false;
    }
    const FixtureKind kind = kind_at(event);
    const int load = kind == FixtureKind::none ? 0 : count_of(state.fixtures[event.fixture].food.portions);
    std::uint8_t& seen = seen_[static_cast<std::size_t>(event.type)][static_cast<std::size_t>(kind)][load];
    seen += seen < UINT8_MAX ? 1 : 0;
    return random.below(12 * seen * seen) < lure;
}

}  // namespace undercooked
