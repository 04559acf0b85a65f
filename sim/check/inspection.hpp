// What each checker is handed, and how it reports. A checker recounts from the state with its own
// arithmetic, and never calls the rule that it checks.
#pragma once

#include <initializer_list>

#include "sim/check/failure.hpp"
#include "sim/check/regions.hpp"
#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked::check {

/// What the checkers keep of the state before the substep, which is far cheaper than a copy of it.
struct Before {
    Tick tick = 0;
    PerCook<Point> position{};
    PerCook<Point> aim{};
    PerCook<Buttons> buttons{};
    PerCook<FixtureId> working_at{};
    /// The progress of each cook's work.
    PerCook<std::int32_t> progress{};
    PerCook<Tick> stunned_until{};
    Verdict verdict = Verdict::playing;
};

/// Who and what a failure involves.
struct Involved {
    int cook = no_seat;
    int other_cook = no_seat;
    FixtureId fixture = no_fixture;
};

struct Inspection {
    const Level& level;
    const Regions& regions;
    const Before& before;
    const Input& input;
    const State& state;
    const Events& events;
    std::optional<Failure>& failure;
    /// The fixtures that are not at their default; the others have nothing to check.
    FixedVector<FixtureId, max_fixtures>& in_use;
    const char* check = "";

    /// Keeps the first failure only. Each `{}` in `message` takes the next number, and `{fixture}` the
    /// kind and place of the fixture involved.
    [[gnu::cold]] void fail(const char* clause, Involved involved, std::string_view message,
                            std::initializer_list<std::int64_t> numbers = {}) const;
};

/// Indices and counts that the other checkers rely on. It fills `in_use`.
void check_shape(const Inspection& seen);
void check_bounds(const Inspection& seen);
void check_frozen(const Inspection& seen, const State& decided);
void check_conservation(const Inspection& seen);
void check_non_overlap(const Inspection& seen);
void check_feedback(const Inspection& seen);
void check_timers(const Inspection& seen);
/// `still_ticks` is this checker's own memory.
void check_progress(const Inspection& seen, PerCook<int>& still_ticks);
void check_ways_out(const Inspection& seen);

/// The progress of whatever the cook works at, or 0.
std::int32_t progress_of(const Level& level, const State& state, Seat seat, FixtureId at);

}  // namespace undercooked::check
