// A played round in which any tick is a short way from a keyframe.
#pragma once

#include <deque>

#include "sim/replay/round.hpp"

namespace undercooked {

/// One substep: what it started from, what it received and what came of it. At tick 0 nothing has happened.
struct Instant {
    State before;
    Input input;
    State state;
    Events events;
};

class Timeline {
public:
    /// A seek takes at most this many substeps, and the longest replay keeps under 4,000 states.
    static constexpr Tick usual_spacing_ticks = 512;

    /// Plays `replay`, checked, to its last tick or its first failure.
    explicit Timeline(const Replay& replay, Tick spacing_ticks = usual_spacing_ticks);

    /// The round at its last tick.
    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] Tick last_tick() const { return round_.state().tick; }
    /// Every event of the round, in order.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    /// The substep of `tick`, or of the nearest tick that there is. It holds until the next seek.
    const Instant& seek(Tick tick);

    /// The round may go on past its end, as a `Round` does.
    InputBuilder& inputs() { return round_.inputs(); }
    bool advance();

private:
    struct Keyframe {
        State state;
        /// Controls hold from tick to tick, and are no part of the state.
        InputBuilder inputs;
    };

    Tick spacing_ticks_;
    Round round_;
    std::vector<Event> events_;
    std::deque<Keyframe> keyframes_;
    Instant instant_;
    InputBuilder inputs_at_instant_;
};

/// Those of `items`, which are in order of their `tick`, that come after this one.
template <class T>
std::span<const T> later_than(std::span<const T> items, Tick tick) {
    return {std::ranges::upper_bound(items, tick, {}, &T::tick), items.end()};
}

/// The same for those up to and including it.
template <class T>
std::span<const T> no_later_than(std::span<const T> items, Tick tick) {
    return items.first(items.size() - later_than(items, tick).size());
}

}  // namespace undercooked
