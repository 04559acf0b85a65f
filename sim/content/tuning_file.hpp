// A level's `tuning`: the speeds and times in which it departs from the rules' own.
#pragma once

#include "sim/content/review.hpp"
#include "sim/kernel/tuning.hpp"

namespace undercooked {

/// `tuning` may be absent.
Tuning review_tuning(Value tuning, Review& review);

/// Empty for the default. What only perks change is left out.
std::string tuning_json(const Tuning& tuning);

}  // namespace undercooked
