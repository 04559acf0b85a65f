// A timeline as the viewer's page reads it. The types are in static/js/viewer/tape.js.
#pragma once

#include "sim/replay/timeline.hpp"
#include "sim/wasm/json_out.hpp"

namespace undercooked {

/// The `Outcome`: how long the round is, its last hash and events, and any failure.
std::string outcome_json(const Timeline& timeline);

/// The `Inspection` of a tick: every field, what its substep changed, inputs, events, bodies and reach zones.
std::string inspection_json(Timeline& timeline, Tick tick);

/// The renderer's `View` at a time between ticks, with the events that came after `events_after`.
void write_frame(JsonOut& out, Timeline& timeline, double time, Tick events_after);

/// The ticks after `from` and up to `to`, in so many columns of equal width.
struct Window {
    Tick from = 0;
    Tick to = 1;
    int columns = 1;
};

/// The `Tracks`: what each cook held and what happened in each column, so a long round is no more to draw.
void write_tracks(JsonOut& out, const Timeline& timeline, Window window);

}  // namespace undercooked
