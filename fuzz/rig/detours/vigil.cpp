// The detours that follow one timer to its end, which a busy crew would seldom allow.
#include "fuzz/rig/detours/detours.hpp"
#include "fuzz/rig/drivers/deadlines.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

/// Enough for food to spoil in a hand, in a kitchen where that is quick.
constexpr Tick longest_vigil_ticks = 450;
constexpr Tick longest_wait_for_the_buzzer_ticks = 1600;
constexpr int deadlines_per_vigil = 4;

// NOLINTBEGIN(misc-no-recursion): see `advance_branch`.
/// Cooks who are on their way keep going until `walks_until`.
bool Detours::wait_until(Tick tick, Tick walks_until) {
    const State& state = branch_.state();
    while (branch_.undecided() && state.tick < std::min(tick, walks_until)) {
        drive_branch();
    }
    for (Seat seat = 0; state.tick < tick && seat < state.crew; ++seat) {
        branch_.set(seat, {});
    }
    while (branch_.undecided() && state.tick < tick) {
        advance_branch();
    }
    return branch_.undecided() && !trial_->failure();
}

void Detours::keep_vigil(Seat seat, FixtureId post) {
    if (!branch_off()) {
        return;
    }
    const State& state = branch_.state();
    const Seat helper =
        crew_.errands().nearest(state, post, max_side, [&](Seat other) { return other != seat; });
    for (const Seat watcher : {seat, helper}) {
        if (watcher != no_seat) {
            crew_.errands().give(state, watcher, {.fixture = post, .press_at = never, .from_the_side = true});
        }
    }
    const Tick began_at = state.tick;
    const auto meet = [&](Tick deadline, Tick patience) {
        const Tick lead_at = deadline - volley_lead_ticks;
        if (!trial_->failure() && lead_at > state.tick &&
            deadline <= std::min(began_at + patience, state.ends_at) &&
            wait_until(lead_at, began_at + walk_ticks)) {
            volley(branch_);
            wait_until(trial_->failure() ? 0 : deadline, began_at + walk_ticks);
        }
    };
    for (int left = deadlines_per_vigil; left > 0; --left) {
        Tick next = never;
        for (const Tick deadline : near_deadlines(level(), state, seat, post)) {
            next = deadline > state.tick + volley_lead_ticks ? std::min(next, deadline) : next;
        }
        meet(next, longest_vigil_ticks);
    }
    // At a window, the orders' many deadlines would crowd these out.
    meet(spoil_tick(state.cooks[seat].hand), longest_vigil_ticks);
    if (state.cooks[seat].hand.plated && nearly_won(level(), state)) {
        meet(state.ends_at, longest_wait_for_the_buzzer_ticks);
    }
}

void Detours::watch_hand(Seat seat) {
    using enum FixtureKind;
    const State& state = trial_->state();
    const Food& hand = state.cooks[seat].hand;
    if (hand.plated || spoil_tick(hand) <= std::min(state.ends_at, state.tick + longest_vigil_ticks)) {
        keep_vigil(seat,
                   crew_.fixtures_of(hand.plated ? serve : any_of(random_, {serve, stove, prep})).front());
    }
}

void Detours::miss_the_orders() {
    const State& state = trial_->state();
    const Tick due = state.orders.empty() ? state.next_order_at + level().orders.deadline_ticks
                                          : std::prev(state.orders.end())->expires_at;
    if (due <= std::min(state.ends_at, state.tick + longest_vigil_ticks) && branch_off()) {
        wait_until(due, 0);
    }
}
// NOLINTEND(misc-no-recursion)

}  // namespace undercooked
