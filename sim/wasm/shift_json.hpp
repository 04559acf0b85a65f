// An endless shift, as static/js/hostile.js describes it. Each function adds members to an open object.
#pragma once

#include "sim/kernel/state.hpp"
#include "sim/wasm/json_out.hpp"

namespace undercooked {

/// The kitchen's `perks`; none, unless it is an endless shift.
void write_perks(JsonOut& out, const Level& level);

/// The view's `shift`, in an endless shift only.
void write_shift(JsonOut& out, const Level& level, const State& state);

}  // namespace undercooked
