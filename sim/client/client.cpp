// The connection's life: the handshake, pings, reconnecting, and sending input.
#include "sim/client/client.hpp"

#include <utility>

#include "sim/client/playback.hpp"
#include "sim/protocol/fields.hpp"
#include "sim/protocol/message.hpp"

namespace undercooked {
namespace {

/// Counted from a question, never from the last answer, so a tab whose timers are throttled is not misled.
constexpr Micros answer_within_us = 4 * second_us;
constexpr Micros open_within_us = 10 * second_us;
constexpr Micros first_retry_us = 250 * millisecond_us;
constexpr int max_retry_doublings = 4;
/// A first connection gives up within seconds. A lost one is tried for about as long as its room may last.
constexpr int max_first_attempts = 5;
constexpr int max_later_attempts = 150;

}  // namespace

Client::Client(Join join) : join_(std::move(join)), playback_(std::make_unique<Playback>()) {}
Client::Client(Client&& other) noexcept = default;
Client& Client::operator=(Client&& other) noexcept = default;
Client::~Client() = default;

bool Client::update(Micros now) {
    if (socket_ != Socket::none && now >= give_up_at_) {
        retry_later(now);
        open_at_ = now;
    }
    if (link_ != Link::ended && socket_ == Socket::none && now >= open_at_) {
        socket_ = Socket::opening;
        give_up_at_ = now + open_within_us;
        return true;
    }
    if (link_ == Link::joined) {
        ping_if_due(now);
        for (Seat seat = 0; seat < max_cooks; ++seat) {
            send_input_if_due(seat, now);
        }
    }
    return false;
}

void Client::on_open(Micros now) {
    if (socket_ != Socket::opening) {
        return;
    }
    socket_ = Socket::open;
    greeted_at_ = now;
    give_up_at_ = now + answer_within_us;
    JsonText hello = message("hello").set("protocol", protocol_version).set("name", join_.name);
    if (!join_.token.empty()) {
        hello.set("token", join_.token);
    }
    if (visit_) {
        hello.set("visit", *visit_);
    }
    if (JsonSpan::parse(join_.stars)) {
        hello.set("stars", JsonText::verbatim(join_.stars));
    }
    queue({FrameKind::text, hello.set("spectate", join_.spectate).str()});
}

void Client::on_frame(Frame frame, Micros now) {
    if (socket_ != Socket::open) {
        return;
    }
    if (frame.kind == FrameKind::text) {
        on_text(JsonSpan::parse(frame.payload), now);
    } else if (frame.kind == FrameKind::binary) {
        on_binary(frame.payload, now);
    }
    if (link_ == Link::joined) {
        give_up_at_ = never_us;
    }
}

void Client::on_close(std::uint16_t code, Micros now) {
    if (socket_ == Socket::none) {
        return;
    }
    if (const auto fatal = fatal_for_close_code(code)) {
        end(fatal);
    } else {
        retry_later(now);
    }
}

void Client::on_text(JsonSpan text, Micros now) {
    const std::string_view type = text["type"].word();
    if (type == "welcome" || type == "countdown") {
        named_round_ = static_cast<std::uint8_t>(text["round"].integer().value_or(0));
    }
    if (type == "welcome") {
        on_welcome(text, now);
    } else if (type == "lobby") {
        enter_phase(text["state"]);
        host_ = seat_in(text["host"]);
        can_start_ = text["can_start"].boolean().value_or(false);
    } else if (type == "pong") {
        if (const auto sent_at = text["id"].integer()) {
            playback_->clock.saw_round_trip(now - *sent_at);
        }
    } else if (type == "err" && text["fatal"].boolean().value_or(false)) {
        end(find_word<Fatal>(fatal_words, text["code"].word()).value_or(Fatal::internal));
    }
}

void Client::on_welcome(JsonSpan welcome, Micros now) {
    if (link_ != Link::joined) {
        playback_->clock.saw_round_trip(now - greeted_at_);
        ping_at_ = now;
    }
    link_ = Link::joined;
    failed_attempts_ = 0;
    join_.token = welcome["token"].word();
    visit_ = welcome["visit"].integer();
    unsigned seats = 0;
    for (JsonItems items(welcome["seats"]); items.next();) {
        const Seat seat = seat_in(items.value);
        seats |= seat == no_seat ? 0 : 1U << seat;
    }
    if (std::exchange(seats_, seats) != seats) {
        hands_ = {};
        playback_->prediction.restart();
    }
    enter_phase(welcome["state"]);
}

void Client::on_binary(std::string_view bytes, Micros now) {
    const Received received = playback_->receive(bytes, seats_, now);
    if (received == Received::other_rules) {
        end(Fatal::protocol_mismatch);
    } else if (received == Received::setup) {
        round_ = named_round_;
        // Whatever is being held down is news to this round, or to this connection.
        for (Hands& hands : hands_) {
            hands = {.wanted = hands.wanted, .sent_at = now - input_repeat_us};
        }
    }
}

void Client::enter_phase(JsonSpan state) {
    phase_ = find_word<Phase>(phase_words, state.word()).value_or(Phase::lobby);
    if (phase_ == Phase::lobby) {
        playback_->clear();
    }
}

void Client::end(std::optional<Fatal> fatal) {
    link_ = Link::ended;
    socket_ = Socket::none;
    fatal_ = fatal;
}

void Client::retry_later(Micros now) {
    socket_ = Socket::none;
    outgoing_.clear();
    outgoing_taken_ = 0;
    open_at_ = now + (first_retry_us << std::min(failed_attempts_, max_retry_doublings));
    link_ = link_ == Link::joined ? Link::reconnecting : link_;
    if (++failed_attempts_ >= (link_ == Link::connecting ? max_first_attempts : max_later_attempts)) {
        end(std::nullopt);
    }
}

void Client::ping_if_due(Micros now) {
    if (now >= ping_at_) {
        ping_at_ = now + ping_every_us;
        give_up_at_ = std::min(give_up_at_, now + answer_within_us);
        queue({FrameKind::text, message("ping").set("id", now).str()});
    }
}

void Client::set_control(Seat seat, Control control, Micros now) {
    if (has_seat(seats_, seat)) {
        hands_[seat].wanted = control;
        send_input_if_due(seat, now);
    }
}

void Client::send_input_if_due(Seat seat, Micros now) {
    const State* state = confirmed();
    if (link_ != Link::joined || !has_seat(seats_, seat) || state == nullptr ||
        state->verdict != Verdict::playing || phase_ == Phase::round_end) {
        return;
    }
    const Micros predicted_us = playback_->clock.predicted_us(now);
    const auto tick = static_cast<Tick>(predicted_us / tick_us + 1);
    Hands& hands = hands_[seat];
    // A stick changes on every frame, and a tick can use only one move; a button's every change counts.
    const bool tick_is_used = tick == hands.changed_for_tick;
    Control control = within_level(*level(), hands.wanted);
    if (tick_is_used && control.move == Move()) {
        // A flick of a key lasts its tick, or the press that follows would find the cook not turned.
        control.move = hands.sent.move;
    }
    const bool pressed = control.buttons != hands.sent.buttons;
    const bool changed = pressed || (control != hands.sent && !tick_is_used);
    const bool repeats = now - hands.sent_at >= input_repeat_us;
    if (predicted_us < 0 || !(changed || repeats)) {
        return;
    }
    const SeatInput input{.seq = seq_ + 1, .tick = tick, .control = control, .seat = seat, .round = round_};
    // The server may have refused all that is unconfirmed, and then only the ack of a later input makes room.
    if (!playback_->prediction.add(input) && !pressed && !repeats) {
        return;
    }
    ++seq_;
    hands.sent = control;
    hands.sent_at = now;
    hands.changed_for_tick = changed ? tick : hands.changed_for_tick;
    Bytes bytes;
    append_input(bytes, input);
    queue({FrameKind::binary, as_payload(bytes)});
}

bool Client::send(std::string_view json) {
    if (link_ != Link::joined) {
        return false;
    }
    queue({FrameKind::text, json});
    if (const JsonSpan body = JsonSpan::parse(json); body["type"].word() == "leave" && !body["seat"]) {
        end(std::nullopt);
    }
    return true;
}

void Client::queue(Frame frame) {
    outgoing_.erase(0, std::exchange(outgoing_taken_, 0));
    append_frame(outgoing_, frame);
}

std::optional<Frame> Client::next_outgoing() {
    std::string_view rest = std::string_view(outgoing_).substr(outgoing_taken_);
    const std::optional<Frame> frame = take_frame(rest);
    outgoing_taken_ = outgoing_.size() - rest.size();
    return frame;
}

Micros Client::round_trip_us() const {
    return playback_->clock.round_trip_us();
}

const Level* Client::level() const {
    return playback_->level();
}

const State* Client::confirmed() const {
    return playback_->confirmed();
}

const View* Client::view(Micros now) {
    return playback_->view(seats_, now);
}

int Client::corrections() const {
    return playback_->prediction.corrections();
}

}  // namespace undercooked
