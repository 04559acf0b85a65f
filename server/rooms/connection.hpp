// One client as the rooms know it: a queue of bytes to send, and how far it has got.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "server/rooms/limits.hpp"
#include "server/rooms/metrics.hpp"
#include "server/rooms/room_code.hpp"
#include "sim/protocol/frame.hpp"
#include "sim/protocol/message.hpp"
#include "sim/protocol/words.hpp"

namespace undercooked {

class Room;

/// In order: a connection only moves down this list.
enum class Stage : std::uint8_t {
    greeting,  ///< It has yet to say hello.
    joined,
    closing,  ///< Nothing more will be queued. The transport sends the rest, then ends its side.
    cut,      ///< The transport drops it now.
};

struct Connection {
    /// WebSocket frames. The transport erases from the front what it has sent.
    std::string outbox;
    /// The transport's own record of this connection, which rooms never look into.
    void* transport = nullptr;
    Stage stage = Stage::greeting;
    bool wants_json = false;
    bool pinged = false;
    bool has_news = false;
    RoomCode code{};
    Room* room = nullptr;  ///< From its hello until it leaves.
    Allowance messages;
    Micros heard_at = 0;
    Micros deadline = never_us;  ///< For the hello, or for the close.
    std::int64_t number = 0;     ///< Counts from 1, in the order of opening.
    std::size_t index = 0;       ///< Its place among the hub's connections.
};

/// A non-fatal error: a code from docs/protocol.md, and a sentence for people.
struct Refusal {
    std::string_view code;
    std::string_view message;
};

JsonText error_message(std::string_view code, bool fatal, std::string_view why);

/// Queues frames, within the bound, and lists the connections that the transport must look at.
class Courier {
public:
    Courier(const Limits& limits, Metrics& metrics) : limits_(limits), metrics_(metrics) {}

    /// Queues bytes that are framed already. A connection whose queue is full is cut.
    void send_framed(Connection& to, std::string_view bytes);
    void send(Connection& to, Frame frame);
    void send(Connection& to, const JsonText& text) { send(to, {FrameKind::text, text.str()}); }
    void refuse(Connection& to, Refusal refusal);

    /// Sends a fatal error, with any further `fields`, and closes with its code.
    void fail(Connection& to, Fatal fatal, std::string_view why, Micros now, std::string_view fields = "");
    void close(Connection& to, std::uint16_t code, std::string_view reason, Micros now);
    /// Starts closing, with no close frame of its own.
    void seal(Connection& to, Micros now);
    void cut(Connection& to);

    /// Connections with new bytes or a new stage.
    std::vector<Connection*> news;

private:
    void announce(Connection& connection);

    const Limits& limits_;
    Metrics& metrics_;
    std::string framed_;
};

}  // namespace undercooked
