#include "fuzz/rig/play/trial.hpp"

#include "fuzz/rig/play/black_box.hpp"
#include "sim/bot/witness.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {

/// Ten minutes show what the bot is stuck on as well as the rest would.
constexpr std::size_t longest_attempt_ticks = 12'000;

Trial::Trial(const Replay& opening)
    : kitchen_(opening.kitchen),
      round_(opening.kitchen, opening.seed, opening.cooks),
      marker_(round_.level(), round_.state()) {
    note_line_count(0);
    note_activity(Activity::driver, 0);
}

void Trial::set(Seat seat, Control control) {
    if (control != this->control(seat)) {
        note_line(lines_noted_++, {.tick = state().tick + 1, .control = control, .cook = seat});
        round_.inputs().set(seat, control);
    }
}

void Trial::command(Command command) {
    note_line(lines_noted_++, {.tick = state().tick + 1, .command = command});
    round_.inputs().command(command);
}

void Trial::apply(const InputChange& line) {
    if (line.command == Command::none) {
        set(line.cook, line.control);
    } else {
        command(line.command);
    }
}

bool Trial::advance() {
    if (failure_) {
        return false;
    }
    const bool was_undecided = undecided();
    note_line_count(lines_noted_);
    note_activity(Activity::substep, state().tick + 1);
    if (!round_.advance()) {
        failure_ = round_.failure();
    } else if (counts_marks_) {
        marker_.observe(state(), round_.events());
    }
    note_activity(Activity::driver, state().tick);
    if (was_undecided) {
        at_fork_ = round_.inputs();
    }
    return !failure_;
}

Trial Trial::without_marks() const {
    Trial copy = *this;
    copy.counts_marks_ = false;
    return copy;
}

void Trial::become(const Trial& other) {
    round_.become(other.round_);
    at_fork_ = other.at_fork_;
    failure_ = other.failure_;
    lines_noted_ = other.lines_noted_;
}

void Trial::resume_after_detours(Tick substeps) {
    detour_substeps_ = substeps;
    note_line_count(lines_noted_);
    note_activity(Activity::driver, state().tick);
}

void Trial::call_witness() {
    if (failure_) {
        return;
    }
    note_activity(Activity::witness, state().tick);
    failure_ = run_witness(round_.level(), state(), at_fork_);
    // Only a replay written by hand seats too few cooks, and then nothing is at fault.
    if (failure_ && state().crew < smallest_crew(round_.level())) {
        failure_.reset();
    }
    note_activity(Activity::driver, state().tick);
}

Replay Trial::witness_attempt() const {
    std::vector<Input> attempt;
    note_activity(Activity::witness, state().tick);
    run_witness(round_.level(), state(), at_fork_, &attempt);

    Replay whole = replay();
    whole.ticks = undecided_ticks();
    std::erase_if(whole.inputs, [&](const InputChange& line) {
        return line.tick > whole.ticks || line.command == Command::abort;
    });
    attempt.resize(std::min(attempt.size(), longest_attempt_ticks));
    for (const Input& input : attempt) {
        record_input(whole.inputs, ++whole.ticks, input);
    }
    auto lifted = std::make_shared<Kitchen>(*kitchen_);
    lifted->level.time_ticks = std::max(lifted->level.time_ticks, whole.ticks + 1);
    lifted->level.target_score.fill(lifted_target);
    whole.kitchen = std::move(lifted);
    return whole;
}

void Trial::fail(Failure failure) {
    if (!failure_) {
        failure_ = std::move(failure);
    }
}

Tick Trial::undecided_ticks() const {
    return state().verdict == Verdict::playing ? state().tick : state().decided_at;
}

Replay Trial::replay() const {
    Replay replay = round_.replay();
    if (failure_) {
        replay.hash.reset();
        replay.failed_check = failure_->check;
        replay.ticks = failure_->tick;
        std::erase_if(replay.inputs, [&](const InputChange& line) { return line.tick > replay.ticks; });
    }
    return replay;
}

}  // namespace undercooked
