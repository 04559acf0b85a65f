// Everything that happens to a connection outside its room: the hello, the limits and the timeouts.
#include "server/rooms/hub.hpp"

#include <algorithm>
#include <utility>

namespace undercooked {
namespace {

/// Timeouts are long, so one pass over everything this often is cheaper than a timer for each.
constexpr Micros sweep_every_us = 250 * millisecond_us;
constexpr int message_burst_s = 3;
constexpr std::string_view no_such_room = "There is no room with that code.";

}  // namespace

Hub::Hub(const Campaign& campaign, const Limits& limits, Outside outside, CodeSpace codes)
    : world_{.campaign = campaign, .limits = limits, .outside = std::move(outside)}, codes_(codes) {}

std::optional<RoomCode> Hub::create_room(Micros now) {
    if (draining() || std::ssize(rooms_) >= world_.limits.max_rooms) {
        return std::nullopt;
    }
    while (true) {
        const RoomCode code = make_room_code(codes_.process, world_.outside.entropy());
        if (shard_of(code, codes_.shards) == codes_.shard &&
            rooms_.try_emplace(code, world_, code, now).second) {
            return code;
        }
    }
}

const Room* Hub::find_room(RoomCode code) const {
    const auto found = rooms_.find(code);
    return found == rooms_.end() ? nullptr : &found->second;
}

Connection& Hub::open(RoomCode code, Micros now) {
    // A missing room is reported in answer to the hello, since many clients cannot read once a write has
    // failed. One who waits to be spoken to first is told soon after.
    const Micros patience =
        rooms_.contains(code) ? world_.limits.handshake_timeout_s * second_us : sweep_every_us;
    return *connections_.emplace_back(std::make_unique<Connection>(Connection{.code = code,
                                                                              .heard_at = now,
                                                                              .deadline = now + patience,
                                                                              .number = ++opened_,
                                                                              .index = connections_.size()}));
}

void Hub::receive(Connection& from, Frame frame, Micros now) {
    if (from.stage >= Stage::closing) {
        return;
    }
    const Limits& limits = world_.limits;
    ++world_.metrics.messages_received;
    from.heard_at = now;
    from.pinged = false;
    if (!from.messages.take({message_burst_s * limits.max_message_rate, message_burst_s * second_us}, now)) {
        expel(from, {"rate_limited", "Too many messages."}, close_policy, now);
    } else if (std::ssize(frame.payload) > limits.max_message_bytes) {
        expel(from, {"bad_message", "That message is too long."}, close_too_big, now);
    } else if (frame.kind == FrameKind::text) {
        try {
            receive_text(from, frame.payload, now);
        } catch (const std::exception& error) {
            world_.outside.report({.what = error.what()});
            world_.courier.fail(from, Fatal::internal, "The server failed.", now);
            hang_up(from, now);
        }
    } else if (frame.kind == FrameKind::binary && from.room != nullptr) {
        from.room->receive_binary(from, frame.payload);
    } else if (frame.kind == FrameKind::binary) {
        world_.courier.refuse(from, {"hello_first", "Say hello first."});
    }
}

void Hub::receive_text(Connection& from, std::string_view text, Micros now) {
    const JsonSpan body = JsonSpan::parse(text);
    const std::string_view type = body["type"].word();
    if (type.empty()) {
        world_.courier.refuse(from, {"bad_message", "A message is a shallow JSON object with a type."});
    } else if (type == "ping") {
        world_.courier.send(from, message("pong").set("id", body["id"].integer()));
    } else if (from.room != nullptr) {
        from.room->receive(from, type, body, now);
    } else if (type == "hello") {
        greet(from, body, now);
    } else {
        world_.courier.refuse(from, {"hello_first", "Say hello first."});
    }
}

void Hub::greet(Connection& from, JsonSpan hello, Micros now) {
    const auto room = rooms_.find(from.code);
    if (room == rooms_.end()) {
        world_.courier.fail(from, Fatal::room_gone, no_such_room, now);
    } else if (hello["protocol"].integer() != protocol_version) {
        world_.courier.fail(from, Fatal::protocol_mismatch, "This server speaks protocol 1.", now);
    } else {
        room->second.join(from, hello, now);
    }
}

void Hub::expel(Connection& connection, Refusal why, std::uint16_t close_code, Micros now) {
    world_.courier.refuse(connection, why);
    world_.courier.close(connection, close_code, why.code, now);
    hang_up(connection, now);
}

void Hub::hang_up(Connection& connection, Micros now) {
    world_.courier.seal(connection, now);
    if (connection.room != nullptr) {
        connection.room->disconnect(connection, now);
    }
}

void Hub::closed(Connection& connection, Micros now) {
    connection.stage = Stage::cut;
    hang_up(connection, now);
    if (connection.has_news) {
        *std::ranges::find(world_.courier.news, &connection) = nullptr;
    }
    const std::size_t index = connection.index;
    connections_.back()->index = index;
    std::swap(connections_[index], connections_.back());
    connections_.pop_back();
}

void Hub::inspected(const Upload& upload, Micros now) {
    if (const auto room = rooms_.find(upload.code); room != rooms_.end()) {
        room->second.inspected(upload, now);
    }
}

void Hub::advance(Micros now) {
    world_.metronome.advance(now);
    if (now >= sweep_at_) {
        sweep(now);
    }
}

Micros Hub::next_due() const {
    return std::min(world_.metronome.next_due(),
                    rooms_.empty() && connections_.empty() ? never_us : sweep_at_);
}

void Hub::sweep(Micros now) {
    const Micros late_us = std::max<Micros>(0, now - std::exchange(sweep_at_, now + sweep_every_us));
    // Rooms come first, so that one whose last guest times out now counts as empty only from now on.
    for (auto room = rooms_.begin(); room != rooms_.end();) {
        room = room->second.tend(now) ? std::next(room) : rooms_.erase(room);
    }
    for (const auto& connection : connections_) {
        // While the server stood still it heard nobody, which is no silence of theirs.
        connection->heard_at = std::min(now, connection->heard_at + late_us);
        watch(*connection, now);
    }
}

void Hub::watch(Connection& connection, Micros now) {
    const Micros idle_us = world_.limits.idle_timeout_s * second_us;
    if (connection.stage == Stage::joined) {
        if (now - connection.heard_at >= idle_us) {
            expel(connection, {"timeout", "Nothing was heard from you for too long."}, close_policy, now);
        } else if (now - connection.heard_at >= idle_us / 3 && !std::exchange(connection.pinged, true)) {
            // A browser answers this even from a hidden tab whose timers have stopped.
            world_.courier.send(connection, {FrameKind::ping, ""});
        }
    } else if (now < connection.deadline) {
        return;
    } else if (connection.stage != Stage::greeting) {
        world_.courier.cut(connection);
    } else if (rooms_.contains(connection.code)) {
        expel(connection, {"timeout", "No hello came in time."}, close_policy, now);
    } else {
        world_.courier.fail(connection, Fatal::room_gone, no_such_room, now);
    }
}

void Hub::drain(Micros now, Micros within_us) {
    world_.drain_deadline = std::min(world_.drain_deadline, now + within_us);
    for (auto& [code, room] : rooms_) {
        room.announce_drain(now);
    }
    sweep(now);
}

}  // namespace undercooked
