// A rough measure of how much work a kitchen's menu is, for deriving clocks and comparing levels.
#pragma once

#include "sim/kernel/level.hpp"

namespace undercooked {

struct Pace {
    /// The most steps from a start to the nearest fixture of some kind.
    int walk_tiles = 0;
    /// The rest are means over the menu. Visits to a fixture, from the first shelf to the window.
    int dish_stops = 0;
    /// What one newcomer needs for a dish.
    Tick dish_ticks = 0;
    int dish_points = 0;
};

/// The level must have a start and a menu.
Pace pace_of(const Level& level);

}  // namespace undercooked
