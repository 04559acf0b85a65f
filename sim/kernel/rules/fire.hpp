// A burnt stove smokes and then catches fire. Fire destroys a fixture's food and spreads to its neighbours,
// until it is put out or burns out.
#pragma once

#include "sim/kernel/random.hpp"
#include "sim/kernel/rules/substep.hpp"

namespace undercooked::rules {

inline constexpr Tick min_spread_ticks = 40;
inline constexpr Tick max_spread_ticks = 100;

/// The flames on a fixture, or null if there are none; smoke alone does not count.
template <class AnyState>
auto* fire_on(AnyState& state, FixtureId id) {
    auto* fire = std::ranges::find(state.hazards.fires, id, &Fire::fixture);
    return fire != state.hazards.fires.end() && fire->lit() ? fire : nullptr;
}

inline void start_smoking(Substep now, Fire fire) {
    auto& fires = now.state.hazards.fires;
    if (fires.size() == max_fires || std::ranges::find(fires, fire.fixture, &Fire::fixture) != fires.end()) {
        return;
    }
    fire.lit_at = now.state.tick + smoke_ticks;
    fires.push_back(fire);
    now.wake_at(fire.lit_at);
    now.emit({.type = EventType::smoking, .fixture = fire.fixture});
}

/// Ends the smoke that came from this fixture, now that its cause is gone.
inline void clear_smoke(State& state, FixtureId source) {
    auto& fires = state.hazards.fires;
    const auto gone =
        std::ranges::remove_if(fires, [&](Fire fire) { return !fire.lit() && fire.source == source; });
    fires.resize(fires.size() - gone.size());
}

/// Whoever was fighting it stops, so that a held button does not go on to trash their food.
inline void put_out(State& state, Fire& fire) {
    std::ranges::replace(state.working_at, FixtureId{fire.fixture}, no_fixture);
    state.hazards.fires.erase(&fire);
}

/// One tick of putting a fire out.
inline void douse(const Use& use, Fire& fire) {
    if (++fire.progress >= use.state.tuning.douse_ticks) {
        put_out(use.state, fire);
        clear_smoke(use.state, use.id);
        use.report(EventType::doused);
    }
}

inline void ignite(Substep now, Fire& fire) {
    Fixture& fixture = now.state.fixtures[fire.fixture];
    now.emit({.type = EventType::ignited, .fixture = fire.fixture});
    if (!fixture.food.empty()) {
        now.waste(fixture.food, {.fixture = fire.fixture});
    }
    fixture = {};
}

inline void spread(Substep now, Fire fire, Random& random) {
    const Cell cell = now.level.fixtures[fire.fixture].cell;
    const int first = random.below(four_ways.size());
    for (int turn = 0; turn < 4 && fire.generation < fire_generations; ++turn) {
        const FixtureId next = now.level.tile(cell + four_ways[(first + turn) % 4]).fixture;
        if (next != no_fixture && next != fire.source) {
            const auto generation = static_cast<std::uint8_t>(fire.generation + 1);
            return start_smoking(now, {.fixture = next, .source = fire.fixture, .generation = generation});
        }
    }
}

inline void run_fires(Substep now) {
    State& state = now.state;
    auto& fires = state.hazards.fires;
    for (Fire* fire = fires.begin(); fire != fires.end();) {
        const Tick out_at = fire->lit_at + state.tuning.fire_ticks;
        if (state.tick >= out_at) {
            now.emit({.type = EventType::burnt_out, .fixture = fire->fixture});
            put_out(state, *fire);
            continue;
        }
        if (state.tick >= std::max(fire->lit_at, fire->spreads_at)) {
            Random random(state.seed, "fire", std::uint64_t{max_fixtures} * state.tick + fire->fixture);
            if (fire->lit()) {
                spread(now, *fire, random);
            } else {
                ignite(now, *fire);
            }
            fire->spreads_at = state.tick + random.between(min_spread_ticks, max_spread_ticks);
        }
        now.wake_at(std::min(out_at, std::max(fire->lit_at, fire->spreads_at)));
        ++fire;
    }
}

}  // namespace undercooked::rules
