// The real rooms, behind sockets that are simulated. This stands where the Beast shell does.
#pragma once

#include "fuzz/network/check/audit.hpp"

namespace undercooked::network {

class Backend {
public:
    Backend(Journal& journal, const Script& script);
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;

    /// A socket to the visitor's room, whose opening is on its way. It lasts while it is `listened_to`.
    Socket& connect(Visitor& visitor, std::string name);

    /// When the server next has something to do.
    [[nodiscard]] Micros due() const;
    /// Does one such thing. As in the shell, whatever has arrived is read before ticks run.
    void run();

    void pause(Micros until);
    void drain(Micros within_us);
    /// Lifts every stall that would have ended by itself.
    void calm();

    [[nodiscard]] const Hub& hub() const { return hub_; }
    Audit& audit() { return audit_; }

private:
    [[nodiscard]] Micros due(const Socket& socket) const;
    [[nodiscard]] bool has_room(const Socket& socket) const;
    void take(Socket& socket, const Packet& packet);
    void advance();
    void write(Socket& socket);
    void drop(Socket& socket);

    Journal& journal_;
    Random entropy_;
    Campaign campaign_;
    Hub hub_;
    Audit audit_;
    std::vector<std::unique_ptr<Socket>> sockets_;
};

}  // namespace undercooked::network
