// A level's `hazards`, in and out, and the rules for its gates and portals.
#pragma once

#include "sim/content/review.hpp"
#include "sim/kernel/level.hpp"

namespace undercooked {

/// `hazards` may be absent.
HazardRules review_hazards(Value hazards, Review& review);

/// Holds a built level to the rule `portals`. A pair that breaks it becomes bare floor, so that the planner
/// never meets it.
void review_portals(Value grid, Level& level, Review& review);

/// Empty for a kitchen with none.
std::string hazards_json(const HazardRules& rules);

}  // namespace undercooked
