// Shares the needs out among the bot's cooks, as errands.
#pragma once

#include "sim/bot/needs.hpp"

namespace undercooked::bot {

/// What dispatching remembers from one time to the next.
struct Habits {
    /// Since when each cook has held food with nowhere to take it; 0 if it has not.
    PerCook<Tick> stuck_since{};
    /// Set when food burns or spoils: somebody stands by every batch until the next dish is served.
    bool wary = false;
    bool leaves_plating = false;
};

void dispatch(Scene& scene, const Needs& needs, Habits& habits);

}  // namespace undercooked::bot
