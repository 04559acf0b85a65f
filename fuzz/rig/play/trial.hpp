// A round on trial: checked after every substep, watched for marks, and logged in the black box.
// Seeds, fuzz inputs, replays and the shrinker's candidates all go through it.
#pragma once

#include "fuzz/rig/play/marks.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {

/// The highest target that a level file can hold.
inline constexpr std::int32_t lifted_target = 1'000'000'000;

class Trial {
public:
    /// Takes the kitchen, seed and crew of `opening`, and none of its inputs.
    explicit Trial(const Replay& opening);

    /// The next substep's input. The order of the calls is the order of arrival.
    void set(Seat seat, Control control);
    void command(Command command);
    void apply(const InputChange& line);
    /// The seat's controls as last set.
    Control control(Seat seat) { return round_.inputs().control(seat); }

    /// Takes a substep, unless the trial has failed. Returns whether it still stands.
    bool advance();

    /// A copy that counts no more marks, which saves a detour's time.
    [[nodiscard]] Trial without_marks() const;
    /// Takes the place of another copy of this trial, in all but its marks.
    void become(const Trial& other);

    /// Takes the black box back from copies of this trial, which have taken `substeps` in all so far.
    void resume_after_detours(Tick substeps);

    /// Plays the lines of `replay` up to its last tick, calling `after_tick()` after each substep.
    template <class AfterTick>
    void follow(const Replay& replay, AfterTick&& after_tick);
    void follow(const Replay& replay) {
        follow(replay, [] {});
    }

    /// Has the witness prove that there is a way forward from here.
    void call_witness();
    /// The witness's play from here, as a replay of the whole round with the clock and the target lifted.
    [[nodiscard]] Replay witness_attempt() const;

    /// Keeps the first failure only.
    void fail(Failure failure);

    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const State& state() const { return round_.state(); }
    [[nodiscard]] bool undecided() const { return !failure_ && state().verdict == Verdict::playing; }
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    [[nodiscard]] const MarkCounts& marks() const { return marker_.counts(); }
    /// The substeps before the verdict; those after it do no work.
    [[nodiscard]] Tick undecided_ticks() const;
    /// Those, and the ones that copies of it took on detours.
    [[nodiscard]] Tick checked_substeps() const { return undecided_ticks() + detour_substeps_; }
    /// The round up to its failure, if it had one.
    [[nodiscard]] Replay replay() const;

private:
    std::shared_ptr<const Kitchen> kitchen_;
    Round round_;
    Marker marker_;
    bool counts_marks_ = true;
    /// The controls as the last undecided substep had them, which is where the witness takes over.
    InputBuilder at_fork_;
    std::optional<Failure> failure_;
    /// How many of the black box's lines are this round's. A copy logs its own after them.
    std::uint32_t lines_noted_ = 0;
    Tick detour_substeps_ = 0;
};

template <class AfterTick>
void Trial::follow(const Replay& replay, AfterTick&& after_tick) {
    round_.reserve(replay.inputs.size());
    auto line = replay.inputs.begin();
    while (state().tick < replay.ticks && !failure_) {
        for (; line != replay.inputs.end() && line->tick <= state().tick + 1; ++line) {
            apply(*line);
        }
        advance();
        after_tick();
    }
}

}  // namespace undercooked
