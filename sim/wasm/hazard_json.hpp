// A hostile kitchen, as static/js/hostile.js describes it. Each function adds members to an open object.
#pragma once

#include "sim/client/view.hpp"
#include "sim/wasm/json_out.hpp"

namespace undercooked {

/// The kitchen's `features` and `surfaces`.
void write_hazard_plan(JsonOut& out, const Level& level);

/// The view's `hazards`.
void write_hazards(JsonOut& out, const Level& level, const View& view);

/// A cook's `dash` and `throw`, each if the level has it.
void write_abilities(JsonOut& out, const Level& level, const View& view, Seat seat);

}  // namespace undercooked
