// One instant of a round, worked out to what the page draws, so that JavaScript needs none of the rules.
#pragma once

#include "sim/client/view.hpp"
#include "sim/wasm/json_out.hpp"

namespace undercooked {

/// The `View` of static/js/view.js, with ingredients by number. The picture comes from `view`, and the
/// HUD's figures from `confirmed`; in a replay that is `view.kitchen` too.
void write_view(JsonOut& out, const Level& level, const View& view, const State& confirmed);

}  // namespace undercooked
