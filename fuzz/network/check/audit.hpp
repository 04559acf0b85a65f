// The checks on the server's side: around each message that it receives, and after each of its events.
#pragma once

#include <map>

#include "fuzz/network/check/room_watch.hpp"
#include "server/rooms/hub.hpp"

namespace undercooked::network {

class Audit {
public:
    Audit(Journal& journal, Hub& hub, const Script& script);

    /// The code of the script's room of this number, which is made when it is first asked for.
    RoomCode code_of(int room);
    /// Null for a code that was never a room's.
    RoomWatch* find(RoomCode code);

    /// Hands a message to the hub, and checks what it makes of it. `round` is the `Packet`'s.
    void receive(Socket& socket, Frame frame, int round);
    /// Call it after anything else that may have changed a room.
    void observe(bool advanced = false, std::string_view command = "");
    /// Checks a message that has reached a client. `body` is its text, parsed.
    void check_text(const Socket& socket, std::string_view text, JsonSpan body);

    std::map<int, RoomWatch> rooms;
    Occasion occasion;

private:
    void check_input(Socket& socket, SeatInput input, int round, std::optional<std::string_view> refusal,
                     bool queued);

    Journal* journal_;
    Hub* hub_;
    const Script* script_;
    /// Each token that has been given out, and to whom.
    std::map<std::string, const Visitor*, std::less<>> tokens_;
};

}  // namespace undercooked::network
