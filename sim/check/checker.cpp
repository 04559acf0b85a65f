#include "sim/check/checker.hpp"

namespace undercooked {

// Flattened, so that the clauses share what they load.
[[gnu::flatten]] std::optional<Failure> BareChecker::after_step(State& before, const Input& input,
                                                                const State& state, const Events& events) {
    std::optional<Failure> failure;
    check::Inspection seen{*level_, regions_, before, input, state, events, failure, memory_};
    // Each checker relies on those before it: shapes before counts, and positions before regions.
    const auto run = [&](const char* name, auto&& checker) {
        if (!failure) {
            seen.check = name;
            checker(seen);
        }
    };
    if (before.verdict != Verdict::playing) {
        run("bounds", check::check_frozen);
    } else {
        seen.quiet = state.tick < memory_.recheck_at && check::same_stock_but_work(*level_, before, state);
        run("bounds", check::check_shape);
        run("conservation", check::check_conservation);
        run("non_overlap", check::check_non_overlap);
        run("feedback", check::check_feedback);
        run("bounds", check::check_bounds);
        run("no_deadlock", check::check_timers);
        run("no_deadlock", check::check_progress);
        run("no_deadlock", check::check_ways_out);
        run("bounds", check::check_steering);
        if (!level_->plain) {
            run("feedback", check::check_strikes);
        }
        run("conservation", [&](const check::Inspection& all) { check::check_recount(all, before); });
    }
    if (failure) {
        memory_.recheck_at = 0;
    }
    if (seen.quiet && !failure) {
        check::copy_motion_and_work(before, state);
    } else {
        check::copy_state(*level_, before, state);
    }
    return failure;
}

}  // namespace undercooked
