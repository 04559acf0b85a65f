// Beast parses and writes; the site decides.
#include "server/net/http_session.hpp"

#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

namespace undercooked {
namespace {

namespace http = beast::http;

constexpr std::uint32_t max_header_bytes = 32 * 1024;
constexpr std::size_t max_body_bytes = 4096;
constexpr int linger_s = 1;

Response refusal_of_crowd() {
    return error_response(429, "rate_limited", "There are too many connections. Try again shortly.");
}

/// A header that is repeated means the same as one list.
std::string header_of(const HttpRequest& request, std::string_view name) {
    std::string joined;
    for (auto [field, end] = request.equal_range(name); field != end; ++field) {
        joined.append(joined.empty() ? "" : ",").append(field->value());
    }
    return joined;
}

}  // namespace

Pass Front::admit(const std::string& visitor) {
    if (!site.door.enter(visitor, monotonic_now())) {
        return nullptr;
    }
    return {this, [visitor](Front* front) {
                asio::post(front->io, [front, visitor] { front->see_off(visitor); });
            }};
}

void Front::see_off(const std::string& visitor) {
    site.door.leave(visitor);
    trimmer.note(static_cast<std::size_t>(site.door.connections()));
}

HttpSession::HttpSession(Front& front, Socket socket)
    : front_(front), socket_(std::move(socket)), timer_(socket_.get_executor()) {}

void HttpSession::start() {
    ErrorCode error;
    socket_.set_option(asio::ip::tcp::no_delay(true), error);
    const auto address = socket_.remote_endpoint(error).address();
    peer_ = (address.is_v4() ? make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
                .to_bytes();
    pass_ = front_.admit(within(peer_, front_.settings.trusted_proxies) ? "" : visitor_name(peer_));
    // Answering would hold the very descriptor that the limit is there to save.
    if (pass_) {
        read();
    }
}

void HttpSession::close_after(int seconds) {
    timer_.expires_after(std::chrono::seconds(seconds));
    timer_.async_wait([weak = weak_from_this()](ErrorCode cancelled) {
        if (const auto self = weak.lock(); self && !cancelled) {
            self->socket_.close(cancelled);
        }
    });
}

void HttpSession::read() {
    parser_.emplace();
    parser_->header_limit(max_header_bytes);
    parser_->body_limit(max_body_bytes);
    close_after(front_.settings.limits.handshake_timeout_s);
    http::async_read(socket_, buffer_, *parser_, [self = shared_from_this()](ErrorCode error, std::size_t) {
        if (!error) {
            self->handle();
        } else if (error == http::error::header_limit || error == http::error::body_limit ||
                   error == http::error::buffer_overflow) {
            const unsigned status = error == http::error::header_limit ? 431 : 413;
            self->respond(error_response(status, "bad_request", "That request is too long."), false);
        } else if (error != http::error::end_of_stream) {
            self->respond(error_response(400, "bad_request", "That is not an HTTP request."), false);
        }
    });
}

Request HttpSession::summary() const {
    const HttpRequest& request = parser_->get();
    return {.method = request.method_string(),
            .target = request.target(),
            .peer = peer_,
            .upgrade = beast::websocket::is_upgrade(request),
            .host = header_of(request, "Host"),
            .origin = header_of(request, "Origin"),
            .forwarded_for = header_of(request, "X-Forwarded-For"),
            .forwarded_host = header_of(request, "X-Forwarded-Host"),
            .accept_encoding = header_of(request, "Accept-Encoding"),
            .if_none_match = header_of(request, "If-None-Match")};
}

void HttpSession::handle() {
    close_after(front_.settings.limits.idle_timeout_s);
    auto routed = front_.site.route(summary(), monotonic_now());
    if (auto* tour = std::get_if<Tour>(&routed)) {
        run_tour(std::make_shared<Tour>(std::move(*tour)), 0);
    } else {
        finish(std::get<Response>(std::move(routed)));
    }
}

void HttpSession::run_tour(const std::shared_ptr<Tour>& tour, std::size_t visited) {
    const std::size_t shards = front_.shards.size();
    if (visited == shards) {
        finish(tour->finish(monotonic_now()));
        return;
    }
    Shard& shard = *front_.shards[(tour->first_shard + visited) % shards];
    shard.post([=, self = shared_from_this()](Hub& hub, Micros now) mutable {
        const std::size_t next = tour->visit(hub, now) ? shards : visited + 1;
        // The session moves along with the tour, so that it ends on its own thread.
        asio::io_context& home = self->front_.io;
        asio::post(home, [=, self = std::move(self)] { self->run_tour(tour, next); });
    });
}

void HttpSession::finish(Reply reply) {
    const auto* upgrade = std::get_if<Upgrade>(&reply);
    if (upgrade == nullptr) {
        respond(std::get<Response>(std::move(reply)), parser_->keep_alive());
        return;
    }
    // Only now is it known whose connection a proxy has opened.
    Pass pass =
        within(peer_, front_.settings.trusted_proxies) ? front_.admit(front_.site.visitor(summary())) : pass_;
    if (pass) {
        front_.shards[shard_of(upgrade->code, front_.settings.threads)]->adopt(
            std::move(socket_), parser_->release(), upgrade->code, std::move(pass));
    } else {
        respond(refusal_of_crowd(), false);
    }
}

void HttpSession::respond(Response response, bool keep_alive) {
    response_ = {};
    response_.version(parser_->is_header_done() ? parser_->get().version() : 11);
    response_.result(response.status);
    for (const auto& [name, value] : security_headers) {
        response_.set(name, value);
    }
    for (const auto& [name, value] : response.headers) {
        response_.set(name, value);
    }
    response_.keep_alive(keep_alive);
    if (response_.result() != http::status::not_modified) {
        response_.content_length(response.body.size());
    }
    if (parser_->get().method() != http::verb::head) {
        response_.body() = std::move(response.body);
    }
    http::async_write(socket_, response_, [=, self = shared_from_this()](ErrorCode error, std::size_t) {
        self->response_ = {};
        if (!error && keep_alive) {
            self->read();
        } else {
            self->socket_.shutdown(Socket::shutdown_send, error);
            self->close_after(linger_s);
            self->linger();
        }
    });
}

/// Reads what is left of a refused request, as closing over it would reset the connection and lose the
/// answer.
void HttpSession::linger() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(max_body_bytes),
                            [self = shared_from_this()](ErrorCode error, std::size_t) {
                                if (!error) {
                                    self->linger();
                                }
                            });
}

}  // namespace undercooked
