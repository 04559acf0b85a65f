#include "fuzz/rig/play/determinism.hpp"

#include "fuzz/rig/play/black_box.hpp"
#include "sim/codec/delta.hpp"
#include "sim/codec/diff.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked {
namespace {

/// The twin is restored after every substep with an event, and this often besides.
constexpr Tick restore_every_ticks = 8;

Failure parting(const char* clause, const std::string& how, const State& first, const State& second) {
    const std::vector<FieldChange> changes = diff(first, second);
    const std::string what = changes.empty() ? "the events or the inputs differ"
                                             : changes[0].name + " is " + to_text(changes[0].after) +
                                                   ", not " + to_text(changes[0].before);
    return {.check = "determinism", .clause = clause, .tick = first.tick, .message = how + ", " + what};
}

}  // namespace

void check_determinism(Trial& trial, Tick last_tick) {
    if (trial.failure()) {
        return;
    }
    const Level& level = trial.round().level();
    State plain = start_state(level, trial.state().seed, trial.state().crew);
    State twin = plain;
    Events plain_events;
    Events twin_events;
    InputPlayer player(trial.round().lines());
    InputBuilder inputs;
    Bytes saved;
    while (plain.tick < trial.state().tick) {
        if (plain.tick == last_tick) {
            return;
        }
        note_activity(Activity::substep, plain.tick + 1);
        player.feed(plain.tick + 1, inputs);
        const Input& input = inputs.next();
        step(level, plain, input, plain_events);
        step(level, twin, input, twin_events);
        const bool restore = !twin_events.empty() || twin.tick % restore_every_ticks == 0;
        if (restore) {
            saved.clear();
            write_whole(saved, twin);
            ByteReader reader(saved);
            twin = read_whole<State>(reader);
        }
        if (plain_events != twin_events || (restore && plain != twin)) {
            return trial.fail(parting("replay", "in a twin that was saved and restored", plain, twin));
        }
    }
    if (plain != trial.state() || twin != plain) {
        trial.fail(parting("replay", "when the same inputs are played again", trial.state(),
                           plain != trial.state() ? plain : twin));
    }
}

void check_same_round(Trial& trial, const Trial& again) {
    if (trial.state() != again.state() || !std::ranges::equal(trial.round().lines(), again.round().lines())) {
        trial.fail(parting("seed", "when the same seed is played again", trial.state(), again.state()));
    }
}

}  // namespace undercooked
