// What the page needs to know once: a level's plan, and the kernel's names for things.
#pragma once

#include "sim/kernel/level.hpp"
#include "sim/wasm/json_out.hpp"

namespace undercooked {

/// The `Kitchen` of static/js/view.js, with ingredients and recipes by number.
void write_kitchen(JsonOut& out, const Level& level);

/// The names of each enumeration that the page meets, so that tests can ask for a sprite or a sound for each.
void write_vocabulary(JsonOut& out);

}  // namespace undercooked
