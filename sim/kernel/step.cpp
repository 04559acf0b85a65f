#include "sim/kernel/step.hpp"

#include "sim/kernel/rules/action.hpp"
#include "sim/kernel/rules/banquet.hpp"
#include "sim/kernel/rules/conveyor.hpp"
#include "sim/kernel/rules/dash.hpp"
#include "sim/kernel/rules/gate.hpp"
#include "sim/kernel/rules/movement.hpp"
#include "sim/kernel/rules/perks.hpp"
#include "sim/kernel/rules/portal.hpp"
#include "sim/kernel/rules/spill.hpp"
#include "sim/kernel/rules/throw.hpp"
#include "sim/kernel/rules/verdict.hpp"

namespace undercooked {
namespace {

/// The stages that only act on a deadline. Each asks to be woken for the next one that it waits for.
[[gnu::noinline]] void run_timers(const Level& level, State& state, Events& events) {
    const rules::Substep now{level, state, events};
    state.caches.wake_at = never;
    rules::run_stoves(now);
    rules::spoil_food(now);
    rules::run_orders(now);
    if (!level.plain) {
        rules::run_banquets(now);
        rules::run_spills(now);
        rules::run_fires(now);
        rules::run_conveyors(now);
        rules::run_gates(now);
    }
}

/// The stages in order. A plain level leaves out at compile time those that could do nothing in it.
template <bool Plain>
[[gnu::flatten, gnu::noinline]] void substep(const Level& level, State& state, const Input& input,
                                             Events& events) {
    const rules::Substep now{level, state, events};
    const rules::Intents intents = rules::read_moves(state, input);
    const PerCook<Buttons> pressed = rules::work_buttons<Plain>(now, input);
    const rules::Lanes start = rules::as_lanes(state.position);
    if constexpr (Plain) {
        rules::move_cooks(level, state, intents, input.arrival);
    } else {
        rules::start_dashes(now, pressed);
        rules::start_throws(now, pressed);
        rules::move_cooks_in_hazards(level, state, intents, input.arrival);
    }
    if (state.tick >= state.caches.wake_at) {
        run_timers(level, state, events);
    }
    if constexpr (!Plain) {
        rules::slip_on_spills(now, start);
        rules::use_portals(now, input.arrival);
        rules::fly_food(now, input.arrival);
        rules::run_perks(now, input.command);
    }
    rules::judge(now, input.command, !Plain && level.shift.endless());
}

}  // namespace

void step(const Level& level, State& state, const Input& input, Events& events) {
    events.clear();
    ++state.tick;
    if (state.verdict != Verdict::playing) {
        return;
    }
    if (level.plain) {
        substep<true>(level, state, input, events);
    } else {
        substep<false>(level, state, input, events);
    }
}

}  // namespace undercooked
