// Intents: "use that fixture", carried out through ordinary controls. Drivers, fuzz scripts and the
// shrinker all speak in these, because a random walk almost never gets through a recipe.
#pragma once

#include "sim/kernel/state.hpp"
#include "sim/plan/floor.hpp"

namespace undercooked {

/// What a cook who has arrived waits for, before it presses.
enum class Cue : std::uint8_t {
    /// The errand's `press_at`.
    tick,
    /// Another cook's press at the same fixture, or else `press_at`.
    rival,
    /// Another cook's press anywhere, or else `press_at`.
    anyone,
};

struct Errand {
    FixtureId fixture = no_fixture;
    Cue cue = Cue::tick;
    Tick press_at = 0;
    /// The button stays down for at most this long, and only while there is work to do.
    Tick hold_ticks = never;
    /// Whether a tile diagonal to the fixture will do, which leaves the front to a rival.
    bool from_the_side = false;
    /// `throw_button` throws the food at the fixture, or past it.
    Buttons button = act_button;
};

class Errands {
public:
    /// `level` must outlive the errands.
    explicit Errands(const Level& level) : level_(&level), floor_(level) {}

    /// Replaces the cook's errand. One that it cannot get to, or not in good time, is dropped.
    void give(const State& state, Seat seat, Errand errand);
    void cancel(Seat seat) { tasks_[seat] = {}; }

    /// `no_fixture` if the cook has no errand.
    [[nodiscard]] FixtureId goal(Seat seat) const { return tasks_[seat].errand.fixture; }
    [[nodiscard]] bool busy(Seat seat) const { return goal(seat) != no_fixture; }

    [[nodiscard]] bool anyone_busy() const {
        return std::ranges::any_of(tasks_,
                                   [](const Task& task) { return task.errand.fixture != no_fixture; });
    }

    /// How many tiles the cook must walk to use the fixture, or `Floor::unreachable`.
    int distance(const State& state, Seat seat, FixtureId id);

    /// The cook nearest to the fixture for whom `will_do(seat)` holds, or `no_seat` if none is within reach.
    template <class WillDo>
    Seat nearest(const State& state, FixtureId id, int most_tiles, WillDo will_do) {
        Seat best = no_seat;
        for (Seat seat = 0; seat < state.crew; ++seat) {
            if (const int tiles = distance(state, seat, id); tiles <= most_tiles && will_do(seat)) {
                best = seat;
                most_tiles = tiles;
            }
        }
        return best;
    }

    /// Overwrites the next tick's controls of the cooks who have an errand. `goals` tells where the others
    /// are pressing, as far as that is known.
    void steer(const State& state, PerCook<Control>& controls, PerCook<FixtureId> goals);

private:
    struct Task {
        Errand errand;
        Tick give_up_at = 0;
        /// The tick of the press, once it has been made.
        Tick pressed_at = 0;
    };

    /// Returns whether the cook is ready to press.
    bool approach(const State& state, Seat seat, Control& control);
    void hold(const State& state, Seat seat, Control& control);

    const Level* level_;
    Floor floor_;
    PerCook<Task> tasks_{};
};

/// Straight at a point, and slower in the last tenth of a tile.
inline Move move_toward(Point from, Point to) {
    return {to.x - from.x, to.y - from.y};
}

/// Full speed along a step between tiles.
inline Move move_along(Cell way) {
    const int speed = way.x != 0 && way.y != 0 ? 70 : full_move;
    return {way.x * speed, way.y * speed};
}

}  // namespace undercooked
