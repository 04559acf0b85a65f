// Whether food can be brought from its first station to a window before it spoils.
#pragma once

#include "sim/plan/access.hpp"

namespace undercooked {

/// Whether each portion, taken the shortest way through its stations and a prep at top speed, arrives with a
/// quarter of its quality left. That quarter is the slack for detours and for other cooks being in the way.
bool stays_fresh(const Level& level, const Access& access, const Recipe& recipe);

}  // namespace undercooked
