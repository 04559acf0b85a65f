// Plain sockets to a server on this machine. They can misbehave in ways that a library's client cannot,
// and compile in a second.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "sim/client/client.hpp"

namespace undercooked {

Micros steady_now();

/// A TCP connection to a port of 127.0.0.1. Failing to connect throws.
class Loopback {
public:
    explicit Loopback(std::uint16_t port);
    Loopback(const Loopback&) = delete;
    Loopback& operator=(const Loopback&) = delete;
    ~Loopback();

    /// False if the server has gone.
    bool write(std::string_view bytes) const;
    /// Adds what arrives within `wait_us` to `received`. False once the server has closed.
    bool read(Micros wait_us);
    /// Whether the server closes within `wait_us`.
    bool read_to_end(Micros wait_us);

    /// Asks for a WebSocket at `path`, and gives the status. `headers` are whole lines.
    int upgrade(std::string_view path, std::string_view headers = "");
    /// The two halves of `upgrade`, for a caller that cannot wait. The status is 0 until it has been read.
    void ask_upgrade(std::string_view path, std::string_view headers = "") const;
    int take_status();
    bool send(Frame frame) const;
    /// Hands over the whole frames among what has been received.
    void take_frames(const std::function<void(Frame)>& take);

    [[nodiscard]] int descriptor() const { return descriptor_; }
    std::string received;

private:
    int descriptor_;
    bool open_ = true;
};

struct HttpAnswer {
    int status = 0;  ///< 0 if the server closed without one.
    std::string head;
    std::string body;

    /// Empty if there is no such header.
    [[nodiscard]] std::string header(std::string_view name) const;
};

/// One request, such as `GET /healthz`, on a connection of its own. `headers` are whole lines.
HttpAnswer fetch(std::uint16_t port, std::string_view request, std::string_view headers = "");

/// Makes a room and gives its code.
std::string make_room(std::uint16_t port);
/// One sample of `/metrics`, by its name and labels.
double metric_in(const std::string& metrics, std::string_view name);

}  // namespace undercooked
