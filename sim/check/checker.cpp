#include "sim/check/checker.hpp"

namespace undercooked {

Checker::Checker(const Level& level, const State& state) : level_(&level), regions_(level), before_(state) {}

// Flattened, so that the clauses share what they load.
[[gnu::flatten]] std::optional<Failure> Checker::after_step(const Input& input, const State& state,
                                                            const Events& events) {
    std::optional<Failure> failure;
    check::Inspection seen{*level_, regions_, before_, input, state, events, failure, memory_};
    // Each checker relies on those before it: shapes before counts, and positions before regions.
    const auto run = [&](const char* name, auto&& checker) {
        if (!failure) {
            seen.check = name;
            checker(seen);
        }
    };
    if (before_.verdict != Verdict::playing) {
        run("bounds", check::check_frozen);
    } else {
        seen.quiet = state.tick < memory_.recheck_at && check::same_stock_but_work(*level_, before_, state);
        run("bounds", check::check_shape);
        run("conservation", check::check_conservation);
        run("non_overlap", check::check_non_overlap);
        run("feedback", check::check_feedback);
        run("bounds", check::check_bounds);
        run("no_deadlock", check::check_timers);
        run("no_deadlock", check::check_progress);
        run("no_deadlock", check::check_ways_out);
        run("bounds", check::check_steering);
        run("conservation", [&](const check::Inspection& all) { check::check_recount(all, before_); });
    }
    if (failure) {
        memory_.recheck_at = 0;
    }
    if (seen.quiet && !failure) {
        check::copy_motion_and_work(before_, state);
    } else {
        check::copy_state(*level_, before_, state);
    }
    return failure;
}

}  // namespace undercooked
