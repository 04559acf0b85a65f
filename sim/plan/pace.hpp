// A rough measure of how much work a kitchen's menu is, for deriving clocks and comparing levels.
#pragma once

#include "sim/kernel/level.hpp"

namespace undercooked {

/// Means over the menu.
struct Pace {
    /// How far one dish's food is carried, by the shortest ways.
    int walk_tiles = 0;
    /// Visits to a fixture, from the first shelf to the window.
    int dish_stops = 0;
    /// What one newcomer needs for a dish.
    Tick dish_ticks = 0;
    int dish_points = 0;
};

/// The full crew must be able to make the menu.
Pace pace_of(const Level& level);

}  // namespace undercooked
