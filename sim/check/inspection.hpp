// What each checker is handed, and how it reports. A checker recounts from the state with its own
// arithmetic, and never calls the rule that it checks.
#pragma once

#include <initializer_list>

#include "sim/check/failure.hpp"
#include "sim/check/regions.hpp"
#include "sim/check/stock.hpp"
#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked::check {

/// What the checkers carry from one substep to the next.
struct Memory {
    /// The fixtures that were not at their default when the stock was last checked.
    FixedVector<FixtureId, max_fixtures> in_use;
    /// The first tick at which a clause could fail on a stock that has not changed.
    Tick recheck_at = 0;
    /// The rooms that had a cook in them.
    Rooms staffed = 0;
    PerCook<int> still_ticks{};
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
    /// The state that the substep began with.
    const State& before;
    const Input& input;
    const State& state;
    const Events& events;
    std::optional<Failure>& failure;
    Memory& memory;
    /// Whether `before` passed, its stock (see stock.hpp) has changed in nothing but the progress of work,
    /// and no deadline has come. Clauses that read only the rest of the stock are then skipped.
    bool quiet = false;
    const char* check = "";

    /// The same inspection, reporting under another check's name.
    [[nodiscard]] Inspection as(const char* name) const {
        Inspection other = *this;
        other.check = name;
        return other;
    }

    /// Keeps the first failure only. Each `{}` in `message` takes the next number, and `{fixture}` the
    /// kind and place of the fixture involved.
    [[gnu::cold, gnu::noinline]] void fail(const char* clause, Involved involved, std::string_view message,
                                           std::initializer_list<std::int64_t> numbers = {}) const;
};

/// Indices and counts that the other checkers rely on. It fills `memory.in_use`.
void check_shape(const Inspection& seen);
void check_bounds(const Inspection& seen);
void check_frozen(const Inspection& seen);
void check_conservation(const Inspection& seen);
void check_non_overlap(const Inspection& seen);
void check_feedback(const Inspection& seen);
void check_strikes(const Inspection& seen);
void check_timers(const Inspection& seen);
void check_progress(const Inspection& seen);
void check_ways_out(const Inspection& seen);
void check_steering(const Inspection& seen);
/// See recount/books.hpp. It comes last, as it relies on all the others and uses up `before`.
void check_recount(const Inspection& seen, State& before);

}  // namespace undercooked::check
