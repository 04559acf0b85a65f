// A level's `shift`, which makes it endless, in and out.
#pragma once

#include "sim/content/review.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// Sets the kitchen's shift rules and perk names. `shift` may be absent.
void review_shift(Value shift, Kitchen& kitchen, Review& review);

/// No target stops an endless shift, so its score must fit however well the crew plays.
void review_highest_score(Value shift, const LevelSpec& level, Review& review);

/// The kitchen must be endless.
std::string shift_json(const Kitchen& kitchen);

}  // namespace undercooked
