// The checked, recorded round that the rig, the rooms and the viewer share.
#pragma once

#include <utility>

#include "sim/check/checker.hpp"
#include "sim/replay/replay.hpp"

namespace undercooked {

/// A round without the two large values that only a substep needs. A server's rooms share one pair of them.
class BareRound {
public:
    BareRound(std::shared_ptr<const Kitchen> kitchen, std::uint64_t seed, int cooks);

    /// Where the next tick's controls and command go.
    InputBuilder& inputs() { return inputs_; }

    /// Records the input, takes one substep and checks it. Returns false if an invariant broke, after
    /// which the state is evidence only and the round goes no further.
    /// `before` must equal the state, and is kept so. `events` become those of the substep.
    bool advance(State& before, Events& events);

    /// As assignment from a round in the same kitchen, but much cheaper in a small one.
    void become(const BareRound& other);

    /// Makes room for this many lines, so that recording them allocates nothing.
    void reserve(std::size_t lines) { lines_.reserve(lines); }

    [[nodiscard]] const Kitchen& kitchen() const { return *kitchen_; }
    [[nodiscard]] const Level& level() const { return kitchen_->level; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    [[nodiscard]] std::span<const InputChange> lines() const { return lines_; }

    /// The round so far, with its hash or the check that it failed.
    [[nodiscard]] Replay replay() const;

private:
    std::shared_ptr<const Kitchen> kitchen_;
    State state_;
    InputBuilder inputs_;
    BareChecker checker_;
    std::vector<InputChange> lines_;
    std::optional<Failure> failure_;
};

class Round : public BareRound {
public:
    using BareRound::BareRound;

    bool advance() { return BareRound::advance(before_, events_); }
    void become(const Round& other);
    /// Those of the last substep.
    [[nodiscard]] const Events& events() const { return events_; }

private:
    State before_ = state();
    Events events_;
};

/// Plays a replay to its last tick or its first failure, calling `after_tick(round)` after each substep.
template <class AfterTick>
Round play(const Replay& replay, AfterTick&& after_tick) {
    Round round(replay.kitchen, replay.seed, replay.cooks);
    round.reserve(replay.inputs.size());
    InputPlayer player(replay.inputs);
    while (round.state().tick < replay.ticks && !round.failure()) {
        player.feed(round.state().tick + 1, round.inputs());
        round.advance();
        after_tick(std::as_const(round));
    }
    return round;
}

inline Round play(const Replay& replay) {
    return play(replay, [](const Round& /*round*/) {});
}

}  // namespace undercooked
