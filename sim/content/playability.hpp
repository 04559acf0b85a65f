// The rules that ask whether a well-formed level can be played: `recipes`, `trash` and `sink`.
#pragma once

#include "sim/content/review.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// Judges the kitchen at its full crew. `level` is the value that it was read from.
void review_playability(const Kitchen& kitchen, Value level, Review& review);

}  // namespace undercooked
