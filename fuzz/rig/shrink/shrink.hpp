// The one shrinker. Whatever found a failure, it is a replay by now, and the kitchen stays as it is.
#pragma once

#include <functional>

#include "sim/check/failure.hpp"
#include "sim/replay/replay.hpp"

namespace undercooked {

/// What a smaller replay must still do.
struct Goal {
    /// The tick by which the replay has done it, if it does.
    std::function<std::optional<Tick>(const Replay&)> met_by;
    /// Whether doing it ends the process, so that only `met_by` may play a candidate.
    bool fatal = false;
};

/// To fail the same clause of the same check, so that shrinking cannot slide into another failure.
Goal fails_like(const Failure& failure);

/// To reach the mark with every check holding.
Goal reaches_mark(std::size_t mark);

/// The smallest replay found, by input lines, then cooks, then ticks; nothing if `replay` misses the goal
/// itself. The search is seeded, and bounded by a count of substeps and by four seconds of processor time.
std::optional<Replay> shrink(const Replay& replay, const Goal& goal);

}  // namespace undercooked
