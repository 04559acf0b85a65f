// One HTTP connection, until it closes or becomes a WebSocket.
#pragma once

#include <boost/beast/http/parser.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "server/net/shard.hpp"
#include "server/net/site.hpp"

namespace undercooked {

/// What HTTP sessions share. It belongs to the thread that runs `io`.
struct Front {
    const Settings& settings;
    Site site;
    Trimmer trimmer{};
    asio::io_context io{1};
    /// Last, and so destroyed first: their sockets' passes report to `io`.
    std::vector<std::unique_ptr<Shard>> shards{};

    /// Null if the door is shut to this visitor.
    Pass admit(const std::string& visitor);
    void see_off(const std::string& visitor);
};

class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
    HttpSession(Front& front, Socket socket);
    void start();

private:
    void read();
    void handle();
    void run_tour(const std::shared_ptr<Tour>& tour, std::size_t visited);
    void finish(Reply reply);
    void respond(Response response, bool keep_alive);
    void linger();
    void close_after(int seconds);
    [[nodiscard]] Request summary() const;

    Front& front_;
    Socket socket_;
    Timer timer_;
    Address peer_{};
    Pass pass_;
    beast::flat_buffer buffer_;
    std::optional<beast::http::request_parser<beast::http::string_body>> parser_;
    beast::http::response<beast::http::string_body> response_;
};

}  // namespace undercooked
