// A round at one tick: a fixed-size, trivially copyable value, so forking a round is a copy.
#pragma once

#include <type_traits>

#include "sim/kernel/input.hpp"
#include "sim/kernel/level.hpp"

namespace undercooked {

struct Cook {
    Food hand;
    /// Ticks for which the food in the hand has been held over a trash.
    std::int32_t trash_progress = 0;
    /// Credit for dishes served, for display only.
    std::int32_t score = 0;
    std::int32_t dishes = 0;
    bool operator==(const Cook&) const = default;
};
UNDERCOOKED_FIELDS(Cook, hand, trash_progress, score, dishes);

BOOST_DEFINE_FIXED_ENUM_CLASS(StovePhase, std::uint8_t, idle, cooking, cooked, dirty)

/// A fixture that holds nothing and waits for nothing is at its default value.
struct Fixture {
    Food food;
    /// When a stove's batch was, or will be, done.
    Tick cooked_at = 0;
    /// When and by whom a counter's food was set down.
    Tick placed_at = 0;
    Seat placed_by = 0;
    StovePhase phase = StovePhase::idle;
    /// Ticks of chopping or washing done.
    std::int16_t progress = 0;
    bool operator==(const Fixture&) const = default;
};
UNDERCOOKED_FIELDS(Fixture, food, cooked_at, placed_at, placed_by, phase, progress);

struct Order {
    /// Counts from 1 through the round.
    std::int32_t number = 0;
    Tick added_at = 0;
    Tick expires_at = 0;
    /// A `RecipeId`.
    std::int16_t recipe = 0;
    /// 1 for a dish of the critic's banquet, which takes no place on the rail.
    std::int16_t banquet = 0;
    bool operator==(const Order&) const = default;
};
UNDERCOOKED_FIELDS(Order, number, added_at, expires_at, recipe, banquet);

/// Where one ingredient's portions came from and went.
struct Ledger {
    std::int32_t taken = 0;
    std::int32_t returned = 0;
    std::int32_t served = 0;
    std::int32_t trashed = 0;
    std::int32_t wasted = 0;
    bool operator==(const Ledger&) const = default;
};
UNDERCOOKED_FIELDS(Ledger, taken, returned, served, trashed, wasted);

BOOST_DEFINE_FIXED_ENUM_CLASS(Verdict, std::uint8_t, playing, won, lost, aborted)

/// What the kernel remembers only to save work. The default is always safe, so code that edits a
/// state by hand resets it. It takes no part in hashes, deltas or equality.
struct Caches {
    /// No timer is due before this tick.
    Tick wake_at = 0;
    constexpr bool operator==(const Caches& /*other*/) const { return true; }
};

/// The fields that change most often come first, which keeps deltas short.
struct State {
    /// The last substep taken.
    Tick tick = 0;
    // What movement reads lies side by side, to be loaded as vectors. Empty seats stay at their defaults.
    PerCook<Point> position{};
    PerCook<Point> velocity{};
    /// The last move that was not zero; see `facing_of`.
    PerCook<Point> aim{};
    PerCook<Buttons> buttons{};
    /// Where the press that is still held started some work.
    PerCook<FixtureId> working_at{no_fixture, no_fixture, no_fixture, no_fixture};
    FixedVector<Fixture, max_fixtures> fixtures;
    PerCook<Cook> cooks{};
    /// The last tick of a stun.
    PerCook<Tick> stunned_until{};

    /// Oldest first.
    FixedVector<Order, max_live_orders> orders;
    Tick next_order_at = 0;
    std::int32_t orders_added = 0;
    std::int32_t served = 0;
    std::int32_t missed = 0;
    /// Foods destroyed by anything but a trash.
    std::int32_t wasted = 0;
    std::int32_t score = 0;
    std::int32_t streak = 0;
    std::int32_t longest_streak = 0;
    std::int32_t clean_plates = 0;
    std::int32_t dirty_plates = 0;
    /// By ingredient.
    FixedVector<Ledger, max_items> ledger;
    Hazards hazards;
    Shift shift;

    Verdict verdict = Verdict::playing;
    std::uint8_t crew = 0;
    Tuning tuning;
    Tick decided_at = 0;
    /// The buzzer's tick.
    Tick ends_at = 0;
    std::int32_t target = 0;
    std::uint64_t seed = 0;
    Caches caches;
    bool operator==(const State&) const = default;
};
template <>
inline constexpr std::size_t cache_members<State> = 1;
UNDERCOOKED_FIELDS(State, tick, position, velocity, aim, buttons, working_at, fixtures, cooks, stunned_until,
                   orders, next_order_at, orders_added, served, missed, wasted, score, streak, longest_streak,
                   clean_plates, dirty_plates, ledger, hazards, shift, verdict, crew, tuning, decided_at,
                   ends_at, target, seed);
static_assert(std::is_trivially_copyable_v<State>);

/// The round before its first substep. `crew` is from 1 to the number of the level's starts.
State start_state(const Level& level, std::uint64_t seed, int crew);

/// Whether a gate stands closed on the tile.
constexpr bool gate_closed_at(const Level& level, const State& state, Cell cell) {
    const Gate* gate = std::ranges::find(level.gates, cell, &Gate::cell);
    return gate != level.gates.end() && (state.hazards.closed_gates >> (gate - level.gates.begin()) & 1) != 0;
}

/// The step to the tile that a cook with this aim faces: down at first, and vertical on a tie.
constexpr Cell facing_of(Point aim) {
    if (aim.x * aim.x > aim.y * aim.y) {
        return {aim.x < 0 ? -1 : 1, 0};
    }
    return {0, aim.y < 0 ? -1 : 1};
}

}  // namespace undercooked
