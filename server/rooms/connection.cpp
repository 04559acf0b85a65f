// Nothing here calls back into a room, so a room may send while it walks its guests.
#include "server/rooms/connection.hpp"

namespace undercooked {
namespace {

/// How long a peer has to read its last words and hang up.
constexpr Micros close_timeout_us = 2 * second_us;

}  // namespace

JsonText error_message(std::string_view code, bool fatal, std::string_view why) {
    return message("err").set("code", code).set("fatal", fatal).set("message", why);
}

void Courier::announce(Connection& connection) {
    if (!connection.has_news) {
        connection.has_news = true;
        news.push_back(&connection);
    }
}

void Courier::send_framed(Connection& to, std::string_view bytes) {
    if (to.stage >= Stage::closing) {
        return;
    }
    if (to.outbox.size() + bytes.size() > static_cast<std::size_t>(limits_.max_send_queue_bytes)) {
        ++metrics_.slow_readers;
        cut(to);
        return;
    }
    to.outbox += bytes;
    metrics_.bytes_queued += std::ssize(bytes);
    announce(to);
}

void Courier::send(Connection& to, Frame frame) {
    framed_.clear();
    append_frame(framed_, frame);
    send_framed(to, framed_);
}

void Courier::refuse(Connection& to, Refusal refusal) {
    ++metrics_.refusals;
    send(to, error_message(refusal.code, false, refusal.message));
}

void Courier::fail(Connection& to, Fatal fatal, std::string_view why, Micros now, std::string_view fields) {
    ++metrics_.refusals;
    send(to, error_message(word_for(fatal), true, why).merge(fields));
    close(to, close_code_for(fatal), word_for(fatal), now);
}

void Courier::close(Connection& to, std::uint16_t code, std::string_view reason, Micros now) {
    send(to, {FrameKind::close, close_payload(code, reason)});
    seal(to, now);
}

void Courier::seal(Connection& to, Micros now) {
    if (to.stage < Stage::closing) {
        to.stage = Stage::closing;
        to.deadline = now + close_timeout_us;
        announce(to);
    }
}

void Courier::cut(Connection& to) {
    to.stage = Stage::cut;
    announce(to);
}

}  // namespace undercooked
