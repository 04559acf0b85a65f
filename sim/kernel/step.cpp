#include "sim/kernel/step.hpp"

#include "sim/kernel/rules/action.hpp"
#include "sim/kernel/rules/freshness.hpp"
#include "sim/kernel/rules/movement.hpp"
#include "sim/kernel/rules/orders.hpp"
#include "sim/kernel/rules/stove.hpp"
#include "sim/kernel/rules/verdict.hpp"

namespace undercooked {
namespace {

/// The stages that only act on a deadline. Each asks to be woken for the next one that it waits for.
[[gnu::noinline]] void run_timers(rules::Substep now) {
    now.state.caches.wake_at = never;
    rules::run_stoves(now);
    rules::spoil_food(now);
    rules::run_orders(now);
}

}  // namespace

void step(const Level& level, State& state, const Input& input, Events& events) {
    events.clear();
    ++state.tick;
    if (state.verdict != Verdict::playing) {
        return;
    }
    const rules::Substep now{level, state, events};
    const rules::Intents intents = rules::read_moves(state, input);
    rules::work_buttons(now, input);
    rules::move_cooks(level, state, intents, input.arrival);
    if (state.tick >= state.caches.wake_at) {
        run_timers(now);
    }
    rules::judge(now, input.command);
}

}  // namespace undercooked
