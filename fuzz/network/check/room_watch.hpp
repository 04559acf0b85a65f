// Looks at one room after every event on the server, and holds what has changed to the rules of rooms.
#pragma once

#include "fuzz/network/check/round_watch.hpp"
#include "fuzz/network/world/wire.hpp"
#include "server/rooms/room.hpp"

namespace undercooked::network {

/// The server notices timeouts by a sweep, so it may be this late.
inline constexpr Micros sweep_slack_us = 300 * millisecond_us;

/// What the watches need to know of the event that has just happened.
struct Occasion {
    const Limits* limits = nullptr;
    /// The type of the message, if one was received.
    std::string_view command;
    /// Whether the server has just run all that was due.
    bool advanced = false;
    Micros paused_until = -never_us;
    Micros drain_deadline = never_us;
};

class RoomWatch {
public:
    RoomWatch(Journal& journal, RoomCode code, int index);

    /// `room` is null once it has gone.
    void observe(const Room* room, const Occasion& occasion);
    [[nodiscard]] Truth truth_for(const Connection& connection) const;

    /// Null once the room has gone.
    [[nodiscard]] const Room* room() const { return room_; }
    [[nodiscard]] bool in_round() const { return phase_ == Phase::countdown || phase_ == Phase::playing; }

    RoomCode code;
    /// Such as `room 0`.
    std::string name;
    /// The first is round 1.
    std::deque<RoundWatch> rounds;

private:
    /// Who had a seat at the last look.
    struct Sitter {
        std::string token;
        const Connection* connection = nullptr;
        Micros seen_at = 0;
    };

    void check_going(const Occasion& occasion);
    void follow_round(const Occasion& occasion);
    void check_beginning(const Occasion& occasion);
    void check_pace(Tick ticks_run, const Occasion& occasion);
    // In seats.cpp.
    void check_guests(const Occasion& occasion);
    void check_host();
    void check_seats(const Occasion& occasion);
    void check_seat(Seat seat, bool hosted, const Occasion& occasion);

    Journal* journal_;
    const Room* room_ = nullptr;
    Phase phase_ = Phase::lobby;
    const BareRound* round_ = nullptr;
    const Replay* recording_ = nullptr;
    PerCook<Sitter> sitters_;
    /// The seats with nobody to play them.
    Seats bot_seats_ = 0;
    const Guest* host_ = nullptr;
    bool occupied_ = false;
    Micros occupied_at_;
    Micros stirred_at_;
    Micros ticked_at_ = 0;
};

}  // namespace undercooked::network
