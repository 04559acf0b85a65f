// Dashing and throwing, which the bot never plans on, but uses when the way happens to be clear.
#pragma once

#include "sim/bot/scene.hpp"

namespace undercooked::bot {

/// The button worth pressing, if any, for a cook who is walking to its errand with this move.
Buttons trick(Scene& scene, Seat seat, Move move);

}  // namespace undercooked::bot
