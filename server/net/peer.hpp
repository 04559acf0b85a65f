// One WebSocket. Beast reads it; what the hub has queued is written to the socket as it is.
#pragma once

#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <memory>

#include "server/net/asio.hpp"

namespace undercooked {

class Hub;
struct Connection;
struct Limits;
enum class RoomCode : std::uint32_t;

/// Holds a place at the door, and gives it back when the last copy goes, on whichever thread.
using Pass = std::shared_ptr<void>;

class Peer : public std::enable_shared_from_this<Peer> {
public:
    Peer(Hub& hub, Socket socket, Pass pass);

    /// Answers the upgrade request, and reads until the connection ends.
    void start(const HttpRequest& request, RoomCode code, const Limits& limits);
    /// Acts on the hub's news for this connection. With room in the socket, that is one system call.
    void flush();

private:
    /// The stream under Beast. Beast's own writes (the handshake, pongs and its close frames) join the hub's
    /// queue, so there is one queue, with one bound, and frames cannot interleave.
    struct Wire {
        using executor_type = Executor;
        Peer* peer;

        [[nodiscard]] executor_type get_executor() const noexcept { return peer->socket_.get_executor(); }

        template <class Buffers, class Handler>
        void async_read_some(const Buffers& buffers, Handler&& handler) {
            peer->socket_.async_read_some(buffers, std::forward<Handler>(handler));
        }

        template <class Buffers, class Handler>
        void async_write_some(const Buffers& buffers, Handler&& handler) {
            const std::string bytes = beast::buffers_to_string(buffers);
            peer->queue(bytes);
            asio::post(get_executor(),
                       beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode{}, bytes.size()));
        }

        /// The peer closes the socket itself, once the queue has gone out.
        template <class Handler>
        friend void async_teardown(beast::role_type /*role*/, Wire& wire, Handler&& handler) {
            asio::post(wire.get_executor(),
                       beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode{}));
        }
        friend void beast_close_socket(Wire& /*wire*/) {}
    };

    void queue(std::string_view bytes);
    void read();
    void deliver();
    void after_read(ErrorCode error);
    void discard_until_closed();
    void drop();

    Hub& hub_;
    Socket socket_;
    Pass pass_;
    beast::websocket::stream<Wire, false> stream_{Wire{this}};
    beast::flat_buffer inbox_;
    Connection* connection_ = nullptr;  ///< Null once the hub has been told of the close.
    bool awaiting_room_ = false;
};

}  // namespace undercooked
