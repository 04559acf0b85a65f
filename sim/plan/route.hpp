// How far food must be carried, and whether it is still fresh when it gets there.
#pragma once

#include "sim/plan/access.hpp"

namespace undercooked {

/// The kinds of fixture that a portion visits between its shelf and a prep.
std::vector<FixtureKind> stations_for(const Level& level, Portion portion);

/// The fewest steps, over the floor and over counters, from a fixture of the first kind through one of each
/// of the others in turn. A shelf must be one of `item`.
int steps_through(const Level& level, const Access& access, std::span<const FixtureKind> kinds,
                  ItemId item = 0);

/// Whether each portion, taken the shortest way through its stations and a prep at top speed, arrives with a
/// quarter of its quality left. That quarter is the slack for detours and for other cooks being in the way.
bool stays_fresh(const Level& level, const Access& access, const Recipe& recipe);

}  // namespace undercooked
