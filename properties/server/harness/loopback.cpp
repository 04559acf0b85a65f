// Writes block and reads poll, which is all that a test or a bounded load needs.
#include "properties/server/harness/loopback.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <system_error>

namespace undercooked {
namespace {

constexpr Micros answer_wait_us = 10 * second_us;
constexpr std::string_view blank_line = "\r\n\r\n";

int status_in(const std::string& head) {
    return head.starts_with("HTTP/1.") ? std::stoi(head.substr(9, 3)) : 0;
}

}  // namespace

Micros steady_now() {
    using namespace std::chrono;
    return duration_cast<microseconds>(steady_clock::now().time_since_epoch()).count();
}

Loopback::Loopback(std::uint16_t port) : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int on = 1;
    setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        const int error = errno;
        close(descriptor_);
        throw std::system_error(error, std::generic_category(), "cannot connect to the server");
    }
}

Loopback::~Loopback() {
    close(descriptor_);
}

bool Loopback::write(std::string_view bytes) const {
    return ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

bool Loopback::read(Micros wait_us) {
    pollfd watched{.fd = descriptor_, .events = POLLIN};
    if (open_ && (wait_us == 0 || poll(&watched, 1, static_cast<int>(wait_us / millisecond_us)) > 0)) {
        std::array<char, 65536> buffer;
        const ssize_t size = recv(descriptor_, buffer.data(), buffer.size(), MSG_DONTWAIT);
        received.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        open_ = size > 0 || (size < 0 && errno == EAGAIN);
    }
    return open_;
}

bool Loopback::read_to_end(Micros wait_us) {
    for (const Micros end = steady_now() + wait_us; read(tick_us) && steady_now() < end;) {
    }
    return !open_;
}

void Loopback::ask_upgrade(std::string_view path, std::string_view headers) const {
    write(
        fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n{}\r\n",
                    path, headers));
}

int Loopback::take_status() {
    const std::size_t end = received.find(blank_line);
    if (end == std::string::npos) {
        return 0;
    }
    const int status = status_in(received);
    received.erase(0, end + blank_line.size());
    return status;
}

int Loopback::upgrade(std::string_view path, std::string_view headers) {
    ask_upgrade(path, headers);
    int status = 0;
    for (const Micros end = steady_now() + answer_wait_us;
         status == 0 && steady_now() < end && read(tick_us);) {
        status = take_status();
    }
    return status;
}

bool Loopback::send(Frame frame) const {
    // A client must mask its frames, and a mask of zeros leaves the payload as it is.
    std::string bytes;
    append_frame(bytes, frame);
    bytes[1] = static_cast<char>(bytes[1] | 0x80);
    return write(bytes.insert(bytes.size() - frame.payload.size(), 4, '\0'));
}

void Loopback::take_frames(const std::function<void(Frame)>& take) {
    std::string_view rest = received;
    while (const auto frame = take_frame(rest)) {
        take(*frame);
    }
    received.erase(0, received.size() - rest.size());
}

std::string HttpAnswer::header(std::string_view name) const {
    const std::size_t at = head.find(fmt::format("\r\n{}: ", name));
    const std::string rest = at == std::string::npos ? "" : head.substr(at + name.size() + 4);
    return rest.substr(0, rest.find('\r'));
}

HttpAnswer fetch(std::uint16_t port, std::string_view request, std::string_view headers) {
    Loopback socket(port);
    socket.write(
        fmt::format("{} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{}\r\n", request, headers));
    socket.read_to_end(answer_wait_us);
    const std::size_t end = socket.received.find(blank_line);
    if (end == std::string::npos) {
        return {};
    }
    return {status_in(socket.received), socket.received.substr(0, end),
            socket.received.substr(end + blank_line.size())};
}

std::string make_room(std::uint16_t port) {
    const HttpAnswer answer = fetch(port, "POST /api/rooms");
    if (answer.status != 200) {
        throw std::runtime_error("no room was made: " + answer.body);
    }
    return std::string(JsonSpan::parse(answer.body)["code"].word());
}

double metric_in(const std::string& metrics, std::string_view name) {
    const std::size_t at = metrics.find(fmt::format("\n{} ", name));
    if (at == std::string::npos) {
        throw std::runtime_error(fmt::format("there is no metric {}", name));
    }
    return std::stod(metrics.substr(at + name.size() + 2));
}

}  // namespace undercooked
