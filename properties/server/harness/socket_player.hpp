// The real client on a real socket.
#pragma once

#include <memory>

#include "properties/server/harness/loopback.hpp"

namespace undercooked {

class SocketPlayer {
public:
    SocketPlayer(std::uint16_t port, const std::string& room, Join join = {});

    /// Hands the client whatever has arrived, and `seen` too. Never waits.
    void read(const std::function<void(Frame)>& seen);
    /// Lets the client act, opens a socket if it asks for one, and sends what it has to say.
    void update();
    /// The connection breaks.
    void drop();

    Client client;

private:
    std::uint16_t port_;
    std::string path_;
    std::unique_ptr<Loopback> socket_;
};

}  // namespace undercooked
