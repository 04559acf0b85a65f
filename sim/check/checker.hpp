// Runs every invariant on a round, substep after substep.
#pragma once

#include "sim/check/inspection.hpp"

namespace undercooked {

class Checker {
public:
    /// Starts from any state of a round on `level`, which must outlive the checker.
    Checker(const Level& level, const State& state);

    /// Checks the substep that took `input` to `state` and gave `events`. Call it after every one.
    /// It allocates only to describe a failure.
    [[nodiscard]] std::optional<Failure> after_step(const Input& input, const State& state,
                                                    const Events& events);

private:
    const Level* level_;
    Regions regions_;
    check::Memory memory_;
    State before_;
};

}  // namespace undercooked
