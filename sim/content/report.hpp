// A round as JSON, as the rig prints it and the server sends it.
#pragma once

#include <span>

#include "sim/content/json_writer.hpp"
#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// Adds `result`, `score`, `target`, `stars`, `time_left` (seconds), `served`, `missed`, `wasted`,
/// `longest_streak`, and `cooks`, each with its place, `facing`, `holding`, `score` and `dishes`.
JsonObject& add_result(JsonObject& object, const Kitchen& kitchen, const State& state);

/// Adds all that, and `streak`, `clean_plates`, `dirty_plates`, `orders` and the `fixtures` in use, and
/// `hazards` and `shift` where the level has them.
/// The tick and the hash are the caller's to add.
JsonObject& add_state(JsonObject& object, const Kitchen& kitchen, const State& state);

/// A list of events, each with `tick`, `type` and whichever other fields it uses.
std::string events_json(const Kitchen& kitchen, std::span<const Event> events);

}  // namespace undercooked
