// This stands where the Beast shell does, and does as little.
#include "properties/server/harness/virtual_server.hpp"

#include <stdexcept>

namespace undercooked {

VirtualServer::VirtualServer(const Limits& limits, const Campaign& campaign)
    : hub(campaign, limits,
          {[this] { return entropy_fails ? throw std::runtime_error("no entropy") : random.next(); },
           [this](const Incident& incident) { incidents.push_back(incident); },
           [this](Upload upload) {
               uploads.push_back(std::move(upload));
               return true;
           }}),
      code(*hub.create_room(now)),
      book_(campaign.book) {}

Line& VirtualServer::connect() {
    Line& line = lines_.emplace_back();
    line.connection = &hub.open(code, now);
    return line;
}

Line& VirtualServer::join(const std::string& hello) {
    Line& line = connect();
    say(line, hello);
    return line;
}

std::string VirtualServer::say(Line& line, std::string_view text, FrameKind kind) {
    const std::size_t before = line.texts.size();
    hub.receive(*line.connection, {kind, text}, now);
    deliver();
    for (std::size_t at = before; at < line.texts.size(); ++at) {
        if (const JsonSpan body = JsonSpan::parse(line.texts[at]); body["type"].word() == "err") {
            return std::string(body["code"].word());
        }
    }
    return "";
}

void VirtualServer::drop(Line& line) {
    hub.closed(*std::exchange(line.connection, nullptr), now);
    deliver();
}

void VirtualServer::start(std::initializer_list<Line*> crew) {
    for (Line* line : crew) {
        say(*line, R"({"type":"ready","ready":true})");
    }
    if (const std::string error = say(**crew.begin(), R"({"type":"start"})"); !error.empty()) {
        throw std::runtime_error("the round did not start: " + error);
    }
    while (room().phase() == Phase::countdown) {
        wait(tick_group_gap_us);
    }
}

Remote& VirtualServer::add_remote(Micros delay_us, Join join) {
    Remote& remote = remotes_.emplace_back(Remote{Client(std::move(join)), delay_us});
    wait(4 * delay_us + tick_us);
    return remote;
}

void VirtualServer::start(std::initializer_list<Remote*> crew) {
    for (Remote* remote : crew) {
        remote->client.send(R"({"type":"ready","ready":true})");
    }
    wait(second_us);
    (*crew.begin())->client.send(R"({"type":"start"})");
    wait(second_us);
    while (room().phase() == Phase::countdown) {
        wait(tick_group_gap_us);
    }
}

void VirtualServer::finish_uploads() {
    for (Upload& upload : std::exchange(uploads, {})) {
        inspect(upload, book_);
        hub.inspected(upload, now);
        deliver();
    }
}

void VirtualServer::wait(Micros span_us) {
    finish_uploads();
    for (const Micros end = now + span_us; now < end;) {
        now += tick_group_gap_us;
        for (Remote& remote : remotes_) {
            carry(remote);
        }
        if (now >= hub.next_due()) {
            hub.advance(now);
        }
        deliver();
    }
}

void VirtualServer::deliver_to(Line& line) {
    Connection& connection = *line.connection;
    const int pings = line.pings;
    if (line.reads) {
        std::string_view bytes = connection.outbox;
        while (const auto frame = take_frame(bytes)) {
            line.add(*frame);
        }
        connection.outbox.clear();
    }
    if (connection.stage == Stage::cut || (line.reads && connection.stage == Stage::closing)) {
        hub.closed(*std::exchange(line.connection, nullptr), now);
    } else if (line.answers_pings && line.pings > pings) {
        hub.receive(connection, {FrameKind::pong, ""}, now);
    }
}

void VirtualServer::deliver() {
    hub.flush([this](Connection& connection) {
        if (const auto line = std::ranges::find(lines_, &connection, &Line::connection);
            line != lines_.end()) {
            deliver_to(*line);
            return;
        }
        // A remote may have moved on to a new socket, and left this one half open.
        const auto remote = std::ranges::find(remotes_, &connection, &Remote::connection);
        std::string_view bytes = connection.outbox;
        for (auto frame = take_frame(bytes); frame && remote != remotes_.end() && !remote->unplugged;
             frame = take_frame(bytes)) {
            remote->down.push_back({now + remote->delay_us, frame->kind, std::string(frame->payload)});
        }
        connection.outbox.clear();
        if (connection.stage >= Stage::closing) {
            if (remote != remotes_.end()) {
                remote->connection = nullptr;
            }
            hub.closed(connection, now);
        }
    });
}

void VirtualServer::carry(Remote& remote) {
    Client& client = remote.client;
    if (client.update(now)) {
        ++remote.sockets_opened;
        remote.up.clear();
        remote.down.clear();
        remote.connection = remote.unplugged ? nullptr : &hub.open(code, now);
        remote.unplugged ? client.on_close(0, now) : client.on_open(now);
    }
    for (; !remote.down.empty() && remote.down.front().lands_at <= now; remote.down.pop_front()) {
        const Remote::Flight& flight = remote.down.front();
        flight.kind == FrameKind::close ? client.on_close(close_code_in(flight.payload), now)
                                        : client.on_frame({flight.kind, flight.payload}, now);
    }
    while (const auto frame = client.next_outgoing()) {
        remote.up.push_back({now + remote.delay_us, frame->kind, std::string(frame->payload)});
    }
    for (; !remote.up.empty() && remote.up.front().lands_at <= now; remote.up.pop_front()) {
        if (remote.connection != nullptr && !remote.unplugged) {
            hub.receive(*remote.connection, {remote.up.front().kind, remote.up.front().payload}, now);
        }
    }
}

}  // namespace undercooked
