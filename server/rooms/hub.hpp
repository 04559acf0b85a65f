// A set of rooms and their connections, as a state machine: it is handed time, entropy and messages, and
// queues bytes. It has no socket, clock or thread, so a simulated network can run it just as Beast does.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "server/rooms/room.hpp"

namespace undercooked {

class Hub {
public:
    /// `campaign` outlives the hub, and is not empty.
    Hub(const Campaign& campaign, const Limits& limits, Outside outside, CodeSpace codes = {});
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;

    /// Nothing at capacity, or while draining.
    std::optional<RoomCode> create_room(Micros now);
    [[nodiscard]] const Room* find_room(RoomCode code) const;

    /// A new connection to a room, which need not exist. The reference holds until `closed`.
    Connection& open(RoomCode code, Micros now);
    /// A whole message, or a ping or pong, which only shows that the peer is there.
    void receive(Connection& from, Frame frame, Micros now);
    /// Queues bytes of the transport's own, such as its handshake, in line with the rest.
    void send_raw(Connection& to, std::string_view bytes) { world_.courier.send_framed(to, bytes); }
    /// Nothing more will be received; what is queued still goes out.
    void hang_up(Connection& connection, Micros now);
    /// The transport has let go of it.
    void closed(Connection& connection, Micros now);

    /// An upload comes back from `Outside::inspect_aside`. Its room may be gone.
    void inspected(const Upload& upload, Micros now);

    /// Runs whatever is due. Calling it early or often is harmless.
    void advance(Micros now);
    [[nodiscard]] Micros next_due() const;

    /// Hands each connection with new bytes or a new stage to `transport`, which may call `closed` on it.
    template <class Transport>
    void flush(Transport transport) {
        std::vector<Connection*>& news = world_.courier.news;
        // NOLINTNEXTLINE(modernize-loop-convert): a close makes news for others, so the list grows.
        for (std::size_t at = 0; at < news.size(); ++at) {
            if (Connection* connection = news[at]) {
                connection->has_news = false;
                news[at] = nullptr;
                transport(*connection);
            }
        }
        news.clear();
    }

    /// Makes no more rooms or rounds, and closes each room once its round is over, or after `within_us`.
    void drain(Micros now, Micros within_us);
    [[nodiscard]] bool draining() const { return world_.drain_deadline != never_us; }
    [[nodiscard]] bool drained() const { return draining() && rooms_.empty() && connections_.empty(); }

    [[nodiscard]] const std::map<RoomCode, Room>& rooms() const { return rooms_; }
    [[nodiscard]] const std::vector<std::unique_ptr<Connection>>& connections() const { return connections_; }
    [[nodiscard]] const Metrics& metrics() const { return world_.metrics; }

private:
    void greet(Connection& from, JsonSpan hello, Micros now);
    void receive_text(Connection& from, std::string_view text, Micros now);
    void expel(Connection& connection, Refusal why, std::uint16_t close_code, Micros now);
    void sweep(Micros now);
    void watch(Connection& connection, Micros now);

    World world_;
    CodeSpace codes_;
    std::map<RoomCode, Room> rooms_;
    std::vector<std::unique_ptr<Connection>> connections_;
    std::int64_t opened_ = 0;
    Micros sweep_at_ = 0;
};

}  // namespace undercooked
