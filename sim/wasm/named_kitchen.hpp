// A kitchen that the page has read for itself, with no server to tell it the names.
#pragma once

#include <string>

#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// `plan`, `names` and `level`: the three arguments of `readKitchen` in static/js/view.js.
std::string named_kitchen_json(const Kitchen& kitchen);

}  // namespace undercooked
