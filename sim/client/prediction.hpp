// Runs the real kernel ahead of the newest snapshot, with this client's unconfirmed inputs and everyone
// else's held, so that your own cook answers at once.
#pragma once

#include "sim/client/foreground.hpp"
#include "sim/client/view.hpp"
#include "sim/protocol/input_queue.hpp"
#include "sim/protocol/snapshot.hpp"

namespace undercooked {

/// In a stall, your cook runs on for this long and then waits.
constexpr Tick max_prediction_ticks = 30;

class Prediction {
public:
    /// Notes an input that is being sent. False if as many are unconfirmed as the server's queue can hold.
    bool add(const SeatInput& input) { return unconfirmed_[input.seat].push(input); }
    /// Takes in a new snapshot.
    void confirm(const SnapshotReader& stream, unsigned own_seats);
    /// Forgets everything, for a new round or a new connection.
    void restart();

    /// Lays the cooks in `own_seats` over `view`, as they will be at `predicted_us`, with the hazards,
    /// the `foreground` and whatever is about to join it.
    void overlay(View& view, const SnapshotReader& stream, unsigned own_seats, Micros predicted_us,
                 Foreground foreground);

    [[nodiscard]] int corrections() const { return corrections_; }

private:
    /// Gives the positions at `tick`, and leaves `ahead_` one tick further on.
    PerCook<Point> run_to(Tick tick, const SnapshotReader& stream, unsigned own_seats,
                          Foreground& foreground);
    void reconcile(const State& state, unsigned own_seats);

    PerCook<InputQueue> unconfirmed_;
    /// The last of our own moves that the server applied.
    PerCook<std::optional<Move>> applied_{};
    State ahead_;
    Events events_;
    /// The last whole tick that was drawn, and where the cooks stood. No later input can change that, so
    /// any difference is the server's correction.
    Tick drawn_tick_ = -1;
    PerCook<Point> drawn_{};
    Micros drawn_us_ = 0;
    /// Corrections not yet eased away.
    PerCook<Spot> errors_{};
    int corrections_ = 0;
};

}  // namespace undercooked
