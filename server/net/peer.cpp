// A read is always outstanding, and its handler is what keeps a peer alive.
#include "server/net/peer.hpp"

#include "server/net/http.hpp"
#include "server/rooms/hub.hpp"

namespace undercooked {
namespace {

/// Left alone, the kernel would hold megabytes for a client that has stopped reading.
constexpr int kernel_send_buffer_bytes = 32 * 1024;
/// Enough for a usual tick. What a level or a stall took beyond this is given back.
constexpr std::size_t kept_outbox_bytes = 512;
/// An input, a ping or a hello. Left alone, Beast would make room for a whole packet.
constexpr std::size_t kept_inbox_bytes = 256;
constexpr std::size_t discard_bytes = 4096;

void add_security_headers(beast::websocket::response_type& response) {
    for (const auto& [name, value] : security_headers) {
        response.set(name, value);
    }
}

}  // namespace

Peer::Peer(Hub& hub, Socket socket, Pass pass)
    : hub_(hub), socket_(std::move(socket)), pass_(std::move(pass)) {
    ErrorCode seen_by_the_first_read;
    socket_.non_blocking(true, seen_by_the_first_read);
    socket_.set_option(Socket::send_buffer_size(kernel_send_buffer_bytes), seen_by_the_first_read);
}

void Peer::start(const HttpRequest& request, RoomCode code, const Limits& limits) {
    connection_ = &hub_.open(code, monotonic_now());
    connection_->transport = this;
    stream_.read_message_max(static_cast<std::size_t>(limits.max_message_bytes));
    stream_.set_option(beast::websocket::stream_base::decorator(&add_security_headers));
    stream_.control_callback([this](beast::websocket::frame_type /*type*/, beast::string_view /*payload*/) {
        if (connection_ != nullptr) {
            hub_.receive(*connection_, {FrameKind::pong, ""}, monotonic_now());
        }
    });
    stream_.async_accept(request, [self = shared_from_this()](ErrorCode error) { self->after_read(error); });
}

void Peer::queue(std::string_view bytes) {
    if (connection_ != nullptr) {
        hub_.send_raw(*connection_, bytes);
    }
}

void Peer::read() {
    const std::size_t most = std::max(kept_inbox_bytes, inbox_.size());
    stream_.async_read_some(inbox_, most, [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
        if (!error && self->connection_ != nullptr && self->stream_.is_message_done()) {
            self->deliver();
        }
        self->after_read(error);
    });
}

void Peer::deliver() {
    const Frame frame{stream_.got_text() ? FrameKind::text : FrameKind::binary,
                      {static_cast<const char*>(inbox_.data().data()), inbox_.size()}};
    hub_.receive(*connection_, frame, monotonic_now());
    inbox_.clear();
    if (inbox_.capacity() > kept_inbox_bytes) {
        inbox_.shrink_to_fit();
    }
}

void Peer::after_read(ErrorCode error) {
    if (connection_ == nullptr) {
        return;
    }
    if (!error) {
        read();
    } else if (error == beast::websocket::error::closed ||
               error == beast::websocket::condition::protocol_violation ||
               error == beast::websocket::condition::handshake_failed ||
               error == beast::websocket::error::message_too_big) {
        hub_.hang_up(*connection_, monotonic_now());
        discard_until_closed();
    } else {
        flush();
        drop();
    }
}

/// Closing with bytes unread would reset the connection, and the peer would lose our last words.
void Peer::discard_until_closed() {
    inbox_.clear();
    socket_.async_read_some(inbox_.prepare(discard_bytes),
                            [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
                                if (error) {
                                    self->flush();
                                    self->drop();
                                } else {
                                    self->discard_until_closed();
                                }
                            });
}

void Peer::flush() {
    if (connection_ == nullptr || connection_->stage == Stage::cut) {
        drop();
        return;
    }
    if (awaiting_room_) {
        return;
    }
    std::string& outbox = connection_->outbox;
    ErrorCode error;
    outbox.erase(0, socket_.write_some(asio::buffer(outbox), error));
    if (error && error != asio::error::would_block) {
        drop();
    } else if (!outbox.empty()) {
        awaiting_room_ = true;
        socket_.async_wait(Socket::wait_write, [self = shared_from_this()](ErrorCode /*seen by the write*/) {
            self->awaiting_room_ = false;
            self->flush();
        });
    } else if (connection_->stage == Stage::closing) {
        socket_.shutdown(Socket::shutdown_send, error);
    } else if (outbox.capacity() > kept_outbox_bytes && !connection_->wants_json) {
        outbox.shrink_to_fit();
    }
}

void Peer::drop() {
    if (connection_ != nullptr) {
        hub_.closed(*std::exchange(connection_, nullptr), monotonic_now());
        ErrorCode ignored;
        socket_.close(ignored);
    }
}

}  // namespace undercooked
