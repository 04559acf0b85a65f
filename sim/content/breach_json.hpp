// A breach as the levels tool prints it and the server sends it.
#pragma once

#include "sim/content/review.hpp"

namespace undercooked {

/// An object of `rule`, `file`, `place`, `message` and, for a tile, `row` and `column`.
std::string breach_as_json(const Breach& breach);

}  // namespace undercooked
