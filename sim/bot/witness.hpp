// The no-deadlock witness: proof by play that a round can still go forward from a state.
#pragma once

#include <vector>

#include "sim/check/failure.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked {

/// Forks `state`, reopens its verdict at the tick of the decision, lifts the clock and the target, and hands
/// every cook to the bot. Within a bound computed from the level, every hand must be empty once, and a dish
/// picked and plated after the fork must be served. Otherwise the check `witness` fails, at `state.tick`,
/// naming the unmet goal.
///
/// `inputs` is the round's builder at the fork. With it, `attempt` (the input of each tick after the fork)
/// continues the round's recording on the same level with a longer clock and a higher target.
std::optional<Failure> run_witness(const Level& level, const State& state, InputBuilder inputs = {},
                                   std::vector<Input>* attempt = nullptr);

}  // namespace undercooked
