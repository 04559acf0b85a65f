// Recorded rounds of four cooks, so that a benchmark or a count measures the simulation and not its driver.
#pragma once

#include <boost/describe/enum.hpp>

#include "sim/replay/replay.hpp"

namespace undercooked {

/// `cooking` is the bot at a person's pace. `roaming` holds a key for up to a second, and bumps into things.
/// `random` is a new stick position and button for every cook on every tick.
BOOST_DEFINE_ENUM_CLASS(Play, cooking, roaming, random)

/// `campaign` is each shipped plain level that seats four, and `hostile` each with hazards. `largest` is 32
/// by 32, with every fixture that fits. `sample` is the first, middle and last level, for counts too slow for
/// them all.
BOOST_DEFINE_ENUM_CLASS(Kitchens, campaign, hostile, largest, sample)

/// Each round is undecided until its last tick, the buzzer's. The same arguments give the same rounds.
std::vector<Replay> record_rounds(Kitchens kitchens, Play play);

inline constexpr Tick half_hour_ticks = 30 * 60 * ticks_per_second;

/// One such round in the first of those kitchens, with half an hour on its clock.
Replay record_half_hour(Kitchens kitchens, Play play);

/// What `step` receives on each tick of the replay.
std::vector<Input> inputs_of(const Replay& replay);

}  // namespace undercooked
