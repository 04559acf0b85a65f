// One room: lobby, countdown, playing, round end, and round again.
#pragma once

#include <memory>

#include "server/rooms/live_round.hpp"
#include "server/rooms/progress.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/world.hpp"

namespace undercooked {

/// A late room runs at most this many ticks at once, and lets any more time go.
constexpr Tick max_catch_up_ticks = 10;
/// A decided round stays on screen for this long before its result.
constexpr Tick settle_ticks = ticks_per_second;

class Room {
public:
    Room(World& world, RoomCode code, Micros now);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    ~Room() { world_.metronome.remove(*this); }

    // Coming and going: room.cpp.
    void join(Connection& from, JsonSpan hello, Micros now);
    void disconnect(Connection& connection, Micros now);
    void announce_drain(Micros now);
    /// Notices who is away. False once the room has expired and sent everyone off.
    bool tend(Micros now);

    // What guests ask for: room_commands.cpp.
    void receive(Connection& from, std::string_view type, JsonSpan body, Micros now);
    void receive_binary(Connection& from, std::string_view bytes);

    // Choosing the level: room_level.cpp.
    void inspected(const Upload& upload, Micros now);

    // The round: room_round.cpp.
    /// Runs the ticks that are due. False once there will be no more.
    bool beat(Micros now);

    // What the room says of itself: room_messages.cpp.
    [[nodiscard]] std::string session_json() const;

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Roster& roster() const { return roster_; }
    /// Null in the lobby.
    [[nodiscard]] const LiveRound* live_round() const { return live_.get(); }
    /// Null until a round has finished. Safe to hand to another thread.
    [[nodiscard]] const std::shared_ptr<const Replay>& last_round() const { return last_round_; }

private:
    /// A guest's message. A command gives the reason if it refuses.
    struct Call {
        Guest& guest;
        JsonSpan body;
        Micros now;
    };
    using Outcome = std::optional<Refusal>;

    [[nodiscard]] bool in_round() const { return phase_ == Phase::countdown || phase_ == Phase::playing; }
    [[nodiscard]] const Venue& venue() const;
    /// During a round, only its crew's seats can be taken.
    [[nodiscard]] int open_seats() const { return in_round() ? live_->round().state().crew : max_cooks; }

    Guest* admit(Connection& from, JsonSpan hello, Micros now);
    Guest* readmit(Guest& guest, Connection& from, JsonSpan hello, Micros now);
    static void detach(Guest& guest);
    void send_off(Guest& guest, Fatal fatal, std::string_view why, Micros now, std::string_view fields = "");
    /// After any change: fills seats, finds a host, and tells everyone what is new.
    void settle(Micros now);
    void tell_seats(Guest& guest);
    /// Tells one who has just connected what the others already know.
    void catch_up(Connection& to, Micros now);

    Outcome dispatch(std::string_view type, const Call& call);
    Outcome on_ready(const Call& call);
    Outcome on_set_level(const Call& call);
    Outcome on_upload_level(const Call& call);
    Outcome on_start(const Call& call);
    Outcome on_retry(const Call& call);
    Outcome on_next_level(const Call& call);
    Outcome on_to_lobby(const Call& call);
    Outcome on_add_bot(const Call& call);
    Outcome on_add_seat(const Call& call);
    Outcome on_kick(const Call& call);
    Outcome on_leave(const Call& call);
    Outcome on_emote(const Call& call);
    Outcome on_perk(const Call& call);
    Outcome on_input(const Call& call);
    Outcome take_input(const Connection& from, const SeatInput& input);
    [[nodiscard]] Seat own_seat(const Call& call) const;

    [[nodiscard]] Outcome why_not_begin() const;
    [[nodiscard]] Outcome why_not_start() const;
    void begin_round(Micros now);
    void run_tick();
    void abort_round(Micros now);
    void end_round(Micros now);
    void enter_lobby();
    void send_stream(Connection& to, Micros now);

    void broadcast(const JsonText& text);
    [[nodiscard]] JsonText round_fields() const;
    [[nodiscard]] JsonText welcome_message(const Guest& guest) const;
    [[nodiscard]] JsonText lobby_message() const;
    [[nodiscard]] JsonText draining_message(Micros now) const;
    [[nodiscard]] JsonText result_message(const State& end, bool unlocked_next) const;

    void choose(std::optional<std::size_t> level, std::shared_ptr<const Venue> made);
    /// What follows this level in the campaign, and the same if it is unlocked.
    [[nodiscard]] std::optional<std::size_t> level_after() const;
    [[nodiscard]] std::optional<std::size_t> next_level() const;

    World& world_;
    RoomCode code_;
    Phase phase_ = Phase::lobby;
    Roster roster_;
    Progress progress_;
    /// The place in the campaign under which results count; none for the host's own level.
    std::optional<std::size_t> level_ = 0;
    /// What is played, unless it is the campaign's own venue.
    std::shared_ptr<const Venue> made_venue_;
    Allowance new_venues_;
    std::uint64_t awaited_upload_ = 0;  ///< Its ticket, or 0.

    std::unique_ptr<LiveRound> live_;
    Micros zero_at_ = 0;  ///< The time of the round's tick 0.
    int rounds_begun_ = 0;
    std::shared_ptr<const Replay> last_round_;
    std::string last_result_;
    std::string last_lobby_;

    Micros occupied_at_;
    Micros active_at_;
};

}  // namespace undercooked
