// A player's end of the game, with no socket and no clock: bytes, time and input in; bytes and a view out.
//
//     if (client.update(now)) { drop any old socket, without reporting its close, and open a new one }
//     on socket events:  client.on_open(now), client.on_frame(frame, now), client.on_close(code, now)
//     after any call:    while (const auto frame = client.next_outgoing()) { send it }
//
// Screens read the text frames for themselves, as docs/protocol.md describes them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sim/client/view.hpp"
#include "sim/protocol/frame.hpp"
#include "sim/protocol/words.hpp"

namespace undercooked {

class Playback;

/// What goes into `hello`.
struct Join {
    std::string name;
    std::string token;  ///< From an earlier `welcome`, to take the same seats again.
    std::string stars;  ///< Saved stars as a JSON object, by level id; or empty.
    bool spectate = false;
};

enum class Link : std::uint8_t {
    connecting,    ///< For the first time.
    joined,        ///< Welcomed, on the present socket.
    reconnecting,  ///< Was joined, and is trying again.
    ended          ///< For good: after a fatal error, a `leave`, or too long without reaching the server.
};

class Client {
public:
    explicit Client(Join join);
    Client(Client&& other) noexcept;
    Client& operator=(Client&& other) noexcept;
    ~Client();

    /// Repeats input, pings and notices silence. Call it every frame, or as often as a hidden tab can.
    /// True asks for a new socket in place of any that is open.
    bool update(Micros now);
    void on_open(Micros now);
    void on_frame(Frame frame, Micros now);
    void on_close(std::uint16_t code, Micros now);
    /// The next message for the socket. It holds until the next call of any method.
    std::optional<Frame> next_outgoing();

    /// Sends a control message such as `{"type":"start"}`. False, and nothing is sent, unless joined.
    bool send(std::string_view json);
    /// Sets the controls of one of this client's seats, which hold until they are set again.
    void set_control(Seat seat, Control control, Micros now);

    [[nodiscard]] Link link() const { return link_; }
    /// Why the link ended, if the server said.
    [[nodiscard]] std::optional<Fatal> fatal() const { return fatal_; }
    [[nodiscard]] const std::string& token() const { return join_.token; }
    [[nodiscard]] Phase phase() const { return phase_; }
    /// A bit for each seat that this client owns; none for a spectator.
    [[nodiscard]] unsigned seats() const { return seats_; }
    /// The first of them, or `no_seat`.
    [[nodiscard]] Seat seat() const { return first_seat(seats_); }
    [[nodiscard]] bool is_host() const { return has_seat(seats_, host_); }
    [[nodiscard]] bool can_start() const { return can_start_; }
    [[nodiscard]] Micros round_trip_us() const;

    // Each of these is null until a round's first snapshot, and again in the lobby.
    [[nodiscard]] const Level* level() const;
    /// The newest state that the server has sent, for the HUD.
    [[nodiscard]] const State* confirmed() const;
    /// What to draw now. It holds until the next call.
    const View* view(Micros now);

    /// How often a prediction that had been shown turned out wrong.
    [[nodiscard]] int corrections() const;

private:
    enum class Socket : std::uint8_t { none, opening, open };

    /// What the player wants of one seat, and what the server was last told.
    struct Hands {
        Control wanted;
        Control sent;
        /// A mere repeat does not count, so that it never holds up a new move.
        Tick changed_for_tick = 0;
        Micros sent_at = 0;
    };

    void on_text(JsonSpan text, Micros now);
    void on_welcome(JsonSpan welcome, Micros now);
    void on_binary(std::string_view bytes, Micros now);
    void enter_phase(JsonSpan state);
    void end(std::optional<Fatal> fatal);
    void retry_later(Micros now);
    void ping_if_due(Micros now);
    void send_input_if_due(Seat seat, Micros now);
    void queue(Frame frame);

    Join join_;
    std::unique_ptr<Playback> playback_;
    Link link_ = Link::connecting;
    Socket socket_ = Socket::none;
    std::optional<Fatal> fatal_;
    Phase phase_ = Phase::lobby;
    unsigned seats_ = 0;
    Seat host_ = no_seat;
    bool can_start_ = false;
    /// From the last `welcome`, to show that a later `hello` comes from the same page.
    std::optional<std::int64_t> visit_;
    /// The round that the server last named, and the one whose snapshots are in hand.
    std::uint8_t named_round_ = 0;
    std::uint8_t round_ = 0;

    int failed_attempts_ = 0;
    Micros open_at_ = 0;            ///< When to ask for a socket.
    Micros give_up_at_ = never_us;  ///< When a socket that stays silent counts as dead.
    Micros ping_at_ = 0;
    Micros greeted_at_ = 0;

    PerCook<Hands> hands_{};
    std::uint64_t seq_ = 0;
    std::string outgoing_;
    std::size_t outgoing_taken_ = 0;
};

}  // namespace undercooked
