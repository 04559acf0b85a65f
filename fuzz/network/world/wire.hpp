// A WebSocket as TCP leaves it: bytes may be late, held up or cut off, but never reordered or repeated.
#pragma once

#include <deque>

#include "fuzz/network/script/script.hpp"
#include "server/rooms/connection.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked::network {

/// What the server held true of a connection when it wrote to it. Whoever has read that far must agree.
struct Truth {
    /// Whether the connection was in a room.
    bool known = false;
    bool host = false;
    Phase phase = Phase::lobby;
    unsigned seats = 0;
    /// Of the newest snapshot, or -1 without a round.
    Tick tick = -1;
};

struct Packet {
    enum class Kind : std::uint8_t { open, data, end };
    Kind kind = Kind::data;
    /// Whole frames; upward, only one.
    std::string bytes;
    /// Upward: the round that its sender was playing, if it is an input.
    int round = 0;
    Truth truth;
    Micros sent_at = 0;
    Micros due = 0;
};

struct Pipe {
    std::deque<Packet> packets;
    std::size_t bytes = 0;
    /// `never_us` once nothing will get through again.
    Micros held_until = 0;

    [[nodiscard]] Micros due() const {
        return packets.empty() ? never_us : std::max(packets.front().due, held_until);
    }
    void hold(Micros until) { held_until = std::max(held_until, until); }
    Packet take() {
        Packet packet = std::move(packets.front());
        packets.pop_front();
        bytes -= packet.bytes.size();
        return packet;
    }
};

/// A person as the session goes on.
struct Visitor {
    Person person;
    Random jitter;
    /// As `sessionStorage` has it.
    std::string token;
    int pages = 0;
    /// The last page to reach the server before it had been welcomed, which therefore has the right to the
    /// seat.
    int newest_page = 0;
    Micros offline_until = 0;
    /// How long the next socket's hello will be held up.
    Micros late_hello_us = 0;
};

struct Socket {
    Visitor* visitor = nullptr;
    /// For the timeline, such as `ann#2`.
    std::string name;
    RoomCode code{};
    /// The page that opened it, if that had never been welcomed.
    int new_page = 0;
    Pipe up;
    Pipe down;
    /// The server's end, while it has one.
    Connection* connection = nullptr;
    /// Whether the far end is still in use. If not, whatever comes down is thrown away.
    bool listened_to = true;
    /// Whether the server has more to write than there was room for.
    bool blocked = false;
    bool ended = false;
    /// Whether any fault has touched it. If none has, neither end may give up on it.
    bool troubled = false;

    void send(Pipe& pipe, Packet packet, Micros now) {
        const Person& person = visitor->person;
        packet.sent_at = now;
        packet.due = now + person.latency_ms * millisecond_us +
                     visitor->jitter.below(person.jitter_ms * millisecond_us + 1);
        pipe.bytes += packet.bytes.size();
        pipe.packets.push_back(std::move(packet));
    }

    void send_up(Frame frame, Micros now, int round = 0) {
        Packet packet{.round = round};
        append_frame(packet.bytes, frame);
        send(up, std::move(packet), now);
    }

    /// Loses what is on its way in that direction, and ends it.
    void reset(Pipe& pipe, Micros now) {
        pipe = {.held_until = pipe.held_until};
        send(pipe, {.kind = Packet::Kind::end}, now);
    }

    [[nodiscard]] bool forgotten() const {
        return !listened_to && connection == nullptr && up.due() == never_us;
    }
};

}  // namespace undercooked::network
