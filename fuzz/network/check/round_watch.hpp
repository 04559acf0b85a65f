// Plays a room's round again, from its recording alone: once for the room, and once for each client.
#pragma once

#include "fuzz/network/check/inputs.hpp"
#include "sim/plan/access.hpp"
#include "sim/replay/round.hpp"

namespace undercooked::network {

/// A round, as far as its recording has been played.
struct Shadow {
    State state;
    InputBuilder inputs;
    std::size_t lines_played = 0;

    /// Takes the next tick's lines, and gives its input.
    const Input& next_input(std::span<const InputChange> lines);
};

class RoundWatch {
public:
    /// `name` says which round of which room this is.
    RoundWatch(Journal& journal, std::string name, const BareRound& round);

    /// Catches up with the room's round, in which the bot had `bot_seats` and people had the rest.
    void follow(const BareRound& round, Seats bot_seats);
    /// The same for the recording that the room offers for download.
    void finish(const Replay& recording, Seats bot_seats);

    /// A shadow at tick 0.
    [[nodiscard]] Shadow start() const;
    /// Holds the state that a client has confirmed to the server's at that tick, to which it brings `shadow`.
    void check_confirmed(const State& confirmed, Shadow& shadow, std::string_view who) const;
    /// How many events that tick had.
    [[nodiscard]] std::size_t events_at(Tick tick) const;

    [[nodiscard]] const State& state() const { return shadow_.state; }
    [[nodiscard]] const Level& level() const { return *level_; }

    PerCook<SeatModel> seats;
    bool finished = false;
    /// Its room closed in the middle of it, so its last ticks were sent unseen.
    bool cut_short = false;

private:
    void play_to(Tick last, std::span<const InputChange> lines, Seats bot_seats);
    void check_seat(Seat seat, const Input& input, bool counts);

    Journal* journal_;
    std::string name_;
    const Level* level_;
    Shadow shadow_;
    /// Scratch, and too large to clear for each step.
    mutable Events events_;
    std::vector<InputChange> lines_;
    /// By tick.
    std::vector<std::size_t> event_counts_{0};
};

}  // namespace undercooked::network
