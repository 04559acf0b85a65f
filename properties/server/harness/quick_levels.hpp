// A campaign in which a round is won in two seconds, and the presses that win it.
#pragma once

#include <string>

#include "server/rooms/campaign.hpp"
#include "sim/kernel/input.hpp"

namespace undercooked {

/// A level file. Cook 0 starts with the shelf above, the prep to the left and the window below.
std::string quick_level(std::string_view id, int time_s = 20, std::string_view starts = "234");

/// `a_first` and `b_second` seat four; `c_pair` seats two.
const Campaign& quick_campaign();

/// What cook 0 does at `tick` to take a bun, plate it, and serve it once the first order has come.
Control winning_control(Tick tick);

}  // namespace undercooked
