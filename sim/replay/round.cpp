#include "sim/replay/round.hpp"

#include "sim/codec/hash.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked {

BareRound::BareRound(std::shared_ptr<const Kitchen> kitchen, std::uint64_t seed, int cooks)
    : kitchen_(std::move(kitchen)),
      state_(start_state(kitchen_->level, seed, cooks)),
      checker_(kitchen_->level) {}

bool BareRound::advance(State& before, Events& events) {
    if (failure_) {
        return false;
    }
    const Input& input = inputs_.next();
    record_input(lines_, state_.tick + 1, input);
    step(level(), state_, input, events);
    failure_ = checker_.after_step(before, input, state_, events);
    return !failure_;
}

void BareRound::become(const BareRound& other) {
    check::copy_state(level(), state_, other.state_);
    inputs_ = other.inputs_;
    checker_.resume_as(other.checker_);
    lines_ = other.lines_;
    failure_ = other.failure_;
}

void Round::become(const Round& other) {
    BareRound::become(other);
    check::copy_state(level(), before_, other.before_);
    events_.resize(other.events_.size());
    std::ranges::copy(other.events_, events_.begin());
}

Replay BareRound::replay() const {
    Replay replay{.kitchen = kitchen_,
                  .seed = state_.seed,
                  .cooks = state_.crew,
                  .ticks = state_.tick,
                  .inputs = lines_};
    if (failure_) {
        replay.failed_check = failure_->check;
    } else {
        replay.hash = hash_of(state_);
    }
    return replay;
}

}  // namespace undercooked
