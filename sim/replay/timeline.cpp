#include "sim/replay/timeline.hpp"

#include "sim/kernel/step.hpp"

namespace undercooked {

Timeline::Timeline(const Replay& replay, Tick spacing_ticks)
    : spacing_ticks_(spacing_ticks),
      round_(replay.kitchen, replay.seed, replay.cooks),
      keyframes_{{round_.state(), {}}},
      instant_{.before = round_.state(), .state = round_.state()} {
    round_.reserve(replay.inputs.size());
    InputPlayer player(replay.inputs);
    while (last_tick() < replay.ticks && !round_.failure()) {
        player.feed(last_tick() + 1, inputs());
        advance();
    }
}

bool Timeline::advance() {
    if (round_.failure()) {
        return false;
    }
    const bool held = round_.advance();
    events_.insert(events_.end(), round_.events().begin(), round_.events().end());
    if (last_tick() % spacing_ticks_ == 0) {
        keyframes_.push_back({round_.state(), round_.inputs()});
    }
    return held;
}

const Instant& Timeline::seek(Tick tick) {
    tick = std::clamp(tick, 0, last_tick());
    Tick at = instant_.state.tick;
    if (at == tick) {
        return instant_;
    }
    // A keyframe holds no substep, so the one to start from lies before `tick`, never on it.
    const Keyframe& keyframe = keyframes_[std::max(0, tick - 1) / spacing_ticks_];
    if (at > tick || at < keyframe.state.tick) {
        instant_ = {.before = keyframe.state, .state = keyframe.state};
        inputs_at_instant_ = keyframe.inputs;
        at = keyframe.state.tick;
    }
    InputPlayer player(later_than(round_.lines(), at));
    while (at++ < tick) {
        if (at == tick) {
            instant_.before = instant_.state;
        }
        player.feed(at, inputs_at_instant_);
        instant_.input = inputs_at_instant_.next();
        step(round_.level(), instant_.state, instant_.input, instant_.events);
    }
    return instant_;
}

}  // namespace undercooked
