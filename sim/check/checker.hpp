// Runs every invariant on a round, substep after substep.
#pragma once

#include "sim/check/inspection.hpp"

namespace undercooked {

/// A checker that is lent the earlier state, for a server that cannot spare a copy for each of its rooms.
class BareChecker {
public:
    /// `level` must outlive the checker.
    explicit BareChecker(const Level& level) : level_(&level), regions_(level) {}

    /// As `Checker::after_step`, for a substep that began at `before`, which it brings up to `state`.
    [[nodiscard]] std::optional<Failure> after_step(State& before, const Input& input, const State& state,
                                                    const Events& events);

    /// Goes on from where another checker of the same level has got to.
    void resume_as(const BareChecker& other) { memory_ = other.memory_; }

private:
    const Level* level_;
    Regions regions_;
    check::Memory memory_;
};

class Checker {
public:
    /// Starts from any state of a round on `level`, which must outlive the checker.
    Checker(const Level& level, const State& state) : bare_(level), before_(state) {}

    /// Checks the substep that took `input` to `state` and gave `events`. Call it after every one.
    /// It allocates only to describe a failure.
    [[nodiscard]] std::optional<Failure> after_step(const Input& input, const State& state,
                                                    const Events& events) {
        return bare_.after_step(before_, input, state, events);
    }

private:
    BareChecker bare_;
    State before_;
};

}  // namespace undercooked
