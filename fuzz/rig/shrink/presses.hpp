// A replay read as the presses that it made, and presses played back as errands.
#pragma once

#include <functional>

#include "fuzz/rig/drivers/errands.hpp"
#include "sim/replay/replay.hpp"

namespace undercooked::shrinking {

/// A press that met a timer: which of its `near_deadlines`, counting from the last, and by how many ticks.
struct Meeting {
    std::size_t deadline = 0;
    Tick offset = 0;
};

struct Press {
    Seat seat = 0;
    Errand errand;
    /// Whether it found something in the hand, and something on the fixture.
    bool hand_was_full = false;
    bool fixture_was_used = false;
    std::optional<Meeting> meeting;
};

using Presses = std::vector<Press>;

/// The presses that had an effect, and any at a fixture in the last substep, in order of arrival.
Presses presses_of(const Replay& replay);

/// The chosen presses, and those that brought about the hands and fixtures that they found.
Presses with_their_causes(const Presses& presses, const std::function<bool(std::size_t)>& chosen);

enum class Timing : std::uint8_t {
    /// One after another and all by the first cook, waiting only for a stove, an order or a meeting.
    solo,
    /// The same, each by its own cook, and together if they were.
    hurried,
    /// Each on its own tick, if the cook can make it.
    kept,
};

/// `original` with inputs that make these presses instead.
Replay rehearse(const Replay& original, Presses presses, Timing timing);

}  // namespace undercooked::shrinking
