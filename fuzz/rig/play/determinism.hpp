// The check `determinism`: a round is a function of its replay, and of nothing outside its saved fields.
#pragma once

#include "fuzz/rig/play/trial.hpp"

namespace undercooked {

/// Plays the trial's inputs again, side by side with a twin that keeps being saved and restored. Fails the
/// trial if the two part ways, or if they end elsewhere than it did. It goes no further than `last_tick`.
void check_determinism(Trial& trial, Tick last_tick = never);

/// Fails the trial if `again`, which was driven from the same seed, is not the same round.
void check_same_round(Trial& trial, const Trial& again);

}  // namespace undercooked
