// The order of the calls on the client is that of static/js/net/session.js.
#include "fuzz/network/world/tab.hpp"

#include "fuzz/network/report/timeline.hpp"

namespace undercooked::network {
namespace {

/// A browser wakes a tab that has long been hidden only once a minute.
constexpr Micros hidden_frame_us = 60 * second_us;
constexpr std::uint16_t close_abnormal = 1006;
constexpr int burst_packets = 10;

Join join_for(const Visitor& visitor, const Script& script) {
    JsonText stars = JsonText::object();
    for (const auto& level : script.levels) {
        stars.set(level->id, 1);
    }
    const Person& person = visitor.person;
    return {person.name, visitor.token, person.stars ? stars.str() : "", person.spectate};
}

std::string page_name(const Visitor& visitor) {
    const int earlier = visitor.pages;
    return visitor.person.name + (earlier < 3 ? std::string(earlier, '\'') : fmt::format("'{}", earlier));
}

}  // namespace

Tab::Tab(Journal& journal, Backend& backend, Visitor& who, const Script& script)
    : visitor(who),
      name(page_name(who)),
      journal_(journal),
      backend_(backend),
      page_(++who.pages),
      random_(script.seed, who.person.name, page_),
      client_(join_for(who, script)),
      watch_(journal, *backend.audit().find(backend.audit().code_of(who.person.room)), client_, who.person,
             name),
      fingers_(who.person.hands, Random(random_.next())),
      clock_zero_at_(journal.now),
      frame_at_(journal.now) {
    journal.mark(Mark::latency, who.person.latency_ms > 0);
    journal.mark(Mark::jitter, who.person.jitter_ms > 0);
    journal.mark(Mark::fast_clock, who.person.clock_permille > 0);
    journal.mark(Mark::slow_clock, who.person.clock_permille < 0);
}

Micros Tab::clock() const {
    return (journal_.now - clock_zero_at_) * (1000 + visitor.person.clock_permille) / 1000;
}

void Tab::wake_clock() {
    if (clock_stopped_at_ != never_us && journal_.now >= asleep_until_) {
        clock_zero_at_ += asleep_until_ - std::exchange(clock_stopped_at_, never_us);
    }
}

void Tab::run() {
    wake_clock();
    int taken = 0;
    for (; socket_ != nullptr && socket_->down.due() <= journal_.now && !journal_.failure; ++taken) {
        take(socket_->down.take());
    }
    journal_.mark(Mark::burst, taken >= burst_packets);
    if (taken == 0) {
        draw_frame();
    }
}

void Tab::take(const Packet& packet) {
    if (packet.kind == Packet::Kind::open) {
        socket_open_ = true;
        if (const Micros late_us = std::exchange(visitor.late_hello_us, 0); late_us > 0) {
            socket_->up.hold(journal_.now + late_us);
            socket_->troubled = true;
        }
        client_.on_open(clock());
        return upkeep();
    }
    if (packet.kind == Packet::Kind::end) {
        journal_.note(socket_->name, "sees its socket close");
        return lose_socket(close_abnormal);
    }
    const int socket = sockets_;
    const auto same_socket = [&] { return socket_ != nullptr && sockets_ == socket; };
    for (std::string_view rest = packet.bytes; same_socket() && !rest.empty();) {
        const std::optional<Frame> frame = take_frame(rest);
        if (!frame) {
            return journal_.fail("protocol", "frame", "{} was sent part of a frame", socket_->name);
        }
        take(*frame, packet.sent_at);
    }
    if (same_socket()) {
        watch_.check_beliefs(packet);
    }
}

void Tab::take(Frame frame, Micros sent_at) {
    note_message(journal_, "server", socket_->name, frame, sent_at);
    if (frame.kind == FrameKind::ping) {
        return socket_->send_up({FrameKind::pong, ""}, journal_.now);
    }
    if (frame.kind == FrameKind::close) {
        return lose_socket(close_code_in(frame.payload));
    }
    const unsigned seats = client_.seats();
    client_.on_frame(frame, clock());
    if (frame.kind == FrameKind::binary) {
        watch_.saw_binary(*socket_);
    } else {
        const JsonSpan body = JsonSpan::parse(frame.payload);
        backend_.audit().check_text(*socket_, frame.payload, body);
        watch_.saw_text(body, *socket_);
        if (const std::string_view type = body["type"].word(); type == "welcome") {
            welcomed_ = true;
            visitor.token = client_.token();
        } else if (type == "lobby") {
            lobby_ = frame.payload;
            // A host gives the others a moment to arrive.
            think_at_ = journal_.now + random_.between(100, client_.is_host() ? 1500 : 600) * millisecond_us;
        } else if (type == "countdown") {
            journal_.mark(Mark::slept_through_start, sent_at < asleep_until_ &&
                                                         journal_.now <= asleep_until_ + second_us &&
                                                         sent_at + countdown_us < journal_.now);
        }
    }
    if (client_.seats() != seats) {
        fingers_.held = {};
    }
    upkeep();
}

void Tab::lose_socket(std::uint16_t code) {
    watch_.saw_close(code, *socket_);
    abandon_socket();
    client_.on_close(code, clock());
    upkeep();
}

void Tab::draw_frame() {
    const Micros now = journal_.now;
    const Person& person = visitor.person;
    if (now < deaf_until_) {
        frame_at_ = std::min(deaf_until_, now + second_us);
        return socket_ == nullptr ? void() : socket_->send_up({FrameKind::pong, ""}, now);
    }
    if (now < hidden_until_) {
        frame_at_ = std::min(hidden_until_, now + hidden_frame_us);
        return upkeep();
    }
    frame_at_ = now + person.frame_ms * millisecond_us;
    const bool in_round = client_.phase() == Phase::countdown || client_.phase() == Phase::playing;
    if (const auto change = fingers_.stir(in_round ? client_.seats() : 0, now)) {
        steer(change->first, change->second);
    }
    if (person.eager && !in_round && now >= think_at_) {
        think_at_ = now + 2 * second_us;
        say(eager_command(client_, JsonSpan::parse(lobby_), random_));
    }
    upkeep();
    if (!closed_) {
        watch_.check_frame(fingers_.held, socket_);
    }
    if (const View* view = !closed_ && now >= picture_at_ ? client_.view(clock()) : nullptr) {
        picture_at_ = now + person.picture_ms * millisecond_us;
        watch_.check_view(*view);
    }
}

void Tab::steer(Seat seat, Control control) {
    if (!visitor.person.json) {
        return client_.set_control(seat, control, clock());
    }
    const JsonText move = JsonText::array().add(control.move.x()).add(control.move.y());
    JsonText input = message("input").set("seq", ++json_seq_).set("seat", seat).set("move", move);
    client_.send(input.set("act", (control.buttons & act_button) != 0).str());
}

void Tab::say(std::string_view text) {
    if (!text.empty() && client_.send(text)) {
        watch_.left = client_.link() == Link::ended;
    }
}

void Tab::upkeep() {
    if (client_.update(clock())) {
        if (socket_ != nullptr && !socket_->troubled) {
            journal_.fail("link", "impatient", "{} gave up on a socket with nothing wrong", socket_->name);
        }
        abandon_socket();
        socket_ = &backend_.connect(visitor, fmt::format("{}#{}", name, ++sockets_));
        socket_->new_page = welcomed_ ? 0 : page_;
        watch_.opened_socket();
        journal_.note(socket_->name, "connects");
    }
    send_outgoing();
    if (client_.link() == Link::ended) {
        watch_.check_ending(visitor.newest_page != page_);
        close();
    }
}

void Tab::send_outgoing() {
    while (const std::optional<Frame> frame = client_.next_outgoing()) {
        if (socket_ == nullptr) {
            continue;
        }
        if (frame->kind == FrameKind::binary) {
            watch_.sent(read_input(frame->payload).value_or(SeatInput{.seat = 0}));
            socket_->send_up(*frame, journal_.now, watch_.round());
        } else if (visitor.person.json && JsonSpan::parse(frame->payload)["type"].word() == "hello") {
            const JsonText hello = JsonText::verbatim(std::string(frame->payload)).set("encoding", "json");
            socket_->send_up({FrameKind::text, hello.str()}, journal_.now);
        } else {
            socket_->send_up(*frame, journal_.now);
        }
    }
}

void Tab::abandon_socket() {
    if (Socket* socket = std::exchange(socket_, nullptr)) {
        socket->listened_to = false;
        if (std::exchange(socket_open_, false)) {
            socket->send_up({FrameKind::close, ""}, journal_.now);
        }
        socket->send(socket->up, {.kind = Packet::Kind::end}, journal_.now);
    }
}

void Tab::close(bool polite) {
    if (polite) {
        say(R"({"type":"leave"})");
        send_outgoing();
    }
    abandon_socket();
    closed_ = true;
    frame_at_ = never_us;
}

}  // namespace undercooked::network
