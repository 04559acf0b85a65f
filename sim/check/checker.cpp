#include "sim/check/checker.hpp"

namespace undercooked {

Checker::Checker(const Level& level, const State& state) : level_(&level), regions_(level) {
    remember(state);
}

void Checker::remember(const State& state) {
    before_ = {.tick = state.tick,
               .position = state.position,
               .aim = state.aim,
               .buttons = state.buttons,
               .working_at = state.working_at,
               .stunned_until = state.stunned_until,
               .verdict = state.verdict};
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        before_.progress[seat] = check::progress_of(*level_, state, seat, state.working_at[seat]);
    }
    if (state.verdict != Verdict::playing) {
        frozen_ = state;
        ++frozen_.tick;
    }
}

std::optional<Failure> Checker::after_step(const Input& input, const State& state, const Events& events) {
    std::optional<Failure> failure;
    check::Inspection seen{*level_, regions_, before_, input, state, events, failure, in_use_};
    // Each checker relies on those before it: shapes before counts, and positions before regions.
    const auto run = [&](const char* name, auto&& checker, auto&... memory) {
        if (!failure) {
            seen.check = name;
            checker(seen, memory...);
        }
    };
    if (before_.verdict != Verdict::playing) {
        run("bounds", check::check_frozen, frozen_);
    } else {
        run("bounds", check::check_shape);
        run("conservation", check::check_conservation);
        run("non_overlap", check::check_non_overlap);
        run("feedback", check::check_feedback);
        run("bounds", check::check_bounds);
        run("no_deadlock", check::check_timers);
        run("no_deadlock", check::check_progress, still_ticks_);
        run("no_deadlock", check::check_ways_out);
    }
    remember(state);
    return failure;
}

}  // namespace undercooked
