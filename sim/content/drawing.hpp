// A kitchen as text, for terminals and failure reports. Every line ends in a line feed and is safe to print.
#pragma once

#include <string>

#include "sim/kernel/state.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// The floor plan with its starts, and a key to its characters.
std::string draw_kitchen(const Kitchen& kitchen);

/// The round: the plan with the cooks on it, then the score, each cook, each fixture in use and each order.
/// `state` may be one that failed a check.
std::string draw_kitchen(const Kitchen& kitchen, const State& state);

/// The floor plan with the part that each cook of the full crew can reach, and the fixtures that none can.
std::string draw_reach(const Kitchen& kitchen);

/// Such as `2 cooked tomato + raw bread`.
std::string portions_text(const Kitchen& kitchen, const Portions& portions);

}  // namespace undercooked
