// Kitchens from a seed. Each is one that a level file can hold, and that validation accepts.
#pragma once

#include "sim/kernel/random.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// `split` is two rooms that only counters and stations join; `maze` is full of one-tile corridors.
BOOST_DEFINE_ENUM_CLASS(Shape, cramped, open, split, maze, huge)

/// `instant` takes ticks where `usual` takes seconds, and `extreme` mixes the shortest and longest times.
BOOST_DEFINE_ENUM_CLASS(Pace, instant, quick, usual, extreme)

/// A kitchen with no floor yet: made-up ingredients and recipes, orders, a clock, targets and plates.
Kitchen invent_menu(Pace pace, Random& random);

/// Gives `level` a new floor plan with four starts, on which the full crew can make the whole menu.
/// Only its grid and starts change, so it may be a designed level or an invented one.
void lay_out(Level& level, Shape shape, Random& random);

/// Adds a few hazards to a kitchen that has a floor plan, unless each try leaves it unplayable.
void make_hostile(Level& level, Random& random);

/// Adds perks and banquets, of any strength that the rules allow.
void make_endless(Kitchen& kitchen, Random& random);

/// The seed picks the shape, the pace, the hazards and whether it is endless.
Kitchen generate_kitchen(std::uint64_t seed);

}  // namespace undercooked
