// What a client gives the page to draw, for one instant.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked {

/// A position in tiles, between ticks.
struct Spot {
    float x = 0;
    float y = 0;
};

/// The point that lies `fraction` of the way from one position to another. A cook who has gone
/// further than a tile went through a portal, and is never seen in between.
inline Spot spot_between(Point from, Point to, float fraction) {
    if (std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) > tile_size) {
        fraction = fraction < 0.5F ? 0 : 1;
    }
    const auto mix = [&](int a, int b) {
        return (static_cast<float>(a) + static_cast<float>(b - a) * fraction) / tile_size;
    };
    return {mix(from.x, to.x), mix(from.y, to.y)};
}

struct View {
    /// The kitchen to draw. It is 100 ms behind the newest snapshot, but for this client's own cooks, the
    /// hazards and the rest of the `Foreground`, which are predicted.
    State kitchen;
    /// Where to draw each cook, in place of `kitchen.position`.
    PerCook<Spot> spots{};
    /// The time that `kitchen` shows, in ticks, for progress rings.
    float tick = 0;
    /// Confirmed events to play now; each appears in one view only. Your own come as soon as they are
    /// confirmed, and the rest when the picture reaches them.
    Events events;
    /// How far the hazards and conveyors are ahead of `kitchen.tick` and of `tick`.
    Tick lead_ticks = 0;
    float lead = 0;

    /// The tick whose state they have, and the time at which to draw them, which is within a tick of it.
    [[nodiscard]] Tick hazard_state_tick() const { return kitchen.tick + lead_ticks; }
    [[nodiscard]] float hazard_tick() const { return tick + lead; }
};

}  // namespace undercooked
