// Each event is: hand the hub something, look at the rooms, then write whatever it queued.
#include "fuzz/network/world/backend.hpp"

#include "fuzz/network/report/timeline.hpp"

namespace undercooked::network {
namespace {

/// What the kernel takes for a peer that does not read.
constexpr std::size_t window_bytes = 8 * 1024;

void report_incident(Journal& journal, const Incident& incident) {
    incident.replay.empty() ? journal.fail("server", "exception", "{}", incident.what)
                            : journal.fail("kitchen", "invariant", "{}", incident.what);
}

}  // namespace

Backend::Backend(Journal& journal, const Script& script)
    : journal_(journal),
      entropy_(script.seed, "entropy"),
      campaign_(script.levels),
      hub_(campaign_, script.limits,
           {[this] { return entropy_.next(); },
            [this](const Incident& incident) { report_incident(journal_, incident); }}),
      audit_(journal, hub_, script) {}

Socket& Backend::connect(Visitor& visitor, std::string name) {
    std::erase_if(sockets_, [](const auto& socket) { return socket->forgotten(); });
    Socket& socket = *sockets_.emplace_back(std::make_unique<Socket>(
        Socket{.visitor = &visitor,
               .name = std::move(name),
               .code = audit_.code_of(visitor.person.room),
               .troubled = journal_.now < std::max(audit_.occasion.paused_until, visitor.offline_until)}));
    if (journal_.now < visitor.offline_until) {
        socket.reset(socket.down, journal_.now);
    } else {
        socket.send(socket.up, {.kind = Packet::Kind::open}, journal_.now);
    }
    return socket;
}

bool Backend::has_room(const Socket& socket) const {
    return socket.down.bytes < window_bytes || socket.down.held_until <= journal_.now;
}

Micros Backend::due(const Socket& socket) const {
    return socket.blocked ? std::min(socket.up.due(), socket.down.held_until) : socket.up.due();
}

Micros Backend::due() const {
    Micros soonest = hub_.next_due();
    for (const auto& socket : sockets_) {
        soonest = std::min(soonest, due(*socket));
    }
    return std::max(soonest, audit_.occasion.paused_until);
}

void Backend::run() {
    const auto ready =
        std::ranges::find_if(sockets_, [&](const auto& socket) { return due(*socket) <= journal_.now; });
    if (ready == sockets_.end()) {
        advance();
    } else if (Socket& socket = **ready; socket.up.due() <= journal_.now) {
        take(socket, socket.up.take());
    } else {
        write(socket);
    }
    hub_.flush([&](Connection& connection) { write(*static_cast<Socket*>(connection.transport)); });
}

void Backend::advance() {
    hub_.advance(journal_.now);
    audit_.observe(true);
    if (hub_.next_due() <= journal_.now) {
        journal_.fail("pace", "spins", "the server has run all that was due, and still asks to be run");
    }
}

void Backend::take(Socket& socket, const Packet& packet) {
    if (packet.kind == Packet::Kind::open) {
        socket.connection = &hub_.open(socket.code, journal_.now);
        socket.connection->transport = &socket;
        socket.visitor->newest_page = socket.new_page != 0 ? socket.new_page : socket.visitor->newest_page;
        socket.send(socket.down, {.kind = Packet::Kind::open}, journal_.now);
    } else if (socket.connection != nullptr && packet.kind == Packet::Kind::end) {
        journal_.note("server", "sees {} close", socket.name);
        drop(socket);
    } else if (std::string_view bytes = packet.bytes; socket.connection != nullptr) {
        const Frame frame = *take_frame(bytes);
        note_message(journal_, socket.name, "server", frame, packet.sent_at);
        if (frame.kind == FrameKind::close) {
            hub_.hang_up(*socket.connection, journal_.now);
            audit_.observe();
        } else {
            audit_.receive(socket, frame, packet.round);
        }
    }
}

void Backend::write(Socket& socket) {
    Connection& connection = *socket.connection;
    if (std::ssize(connection.outbox) > audit_.occasion.limits->max_send_queue_bytes) {
        journal_.fail("bounds", "send_queue", "{} bytes wait for {}, and the limit is {}",
                      connection.outbox.size(), socket.name, audit_.occasion.limits->max_send_queue_bytes);
    }
    if (connection.stage == Stage::cut) {
        journal_.note("server", "cuts {}", socket.name);
        journal_.mark(Mark::slow_reader_cut, connection.room != nullptr);
        return drop(socket);
    }
    socket.blocked = !has_room(socket);
    if (!socket.blocked && !connection.outbox.empty()) {
        const Truth truth =
            connection.room == nullptr ? Truth() : audit_.find(socket.code)->truth_for(connection);
        if (socket.listened_to || socket.down.held_until > journal_.now) {
            socket.send(socket.down, {.bytes = connection.outbox, .truth = truth}, journal_.now);
        }
        connection.outbox.clear();
    }
    if (!socket.blocked && connection.stage == Stage::closing && !std::exchange(socket.ended, true)) {
        socket.send(socket.down, {.kind = Packet::Kind::end}, journal_.now);
    }
}

void Backend::drop(Socket& socket) {
    hub_.closed(*std::exchange(socket.connection, nullptr), journal_.now);
    socket.blocked = false;
    socket.send(socket.down, {.kind = Packet::Kind::end}, journal_.now);
    audit_.observe();
}

void Backend::pause(Micros until) {
    audit_.occasion.paused_until = std::max(audit_.occasion.paused_until, until);
    for (const auto& socket : sockets_) {
        socket->troubled = true;
    }
}

void Backend::drain(Micros within_us) {
    audit_.occasion.drain_deadline = std::min(audit_.occasion.drain_deadline, journal_.now + within_us);
    hub_.drain(journal_.now, within_us);
    audit_.observe();
    hub_.flush([&](Connection& connection) { write(*static_cast<Socket*>(connection.transport)); });
}

void Backend::calm() {
    audit_.occasion.paused_until = std::min(audit_.occasion.paused_until, journal_.now);
    for (const auto& socket : sockets_) {
        for (Pipe* pipe : {&socket->up, &socket->down}) {
            pipe->held_until = pipe->held_until == never_us ? never_us : 0;
        }
    }
}

}  // namespace undercooked::network
