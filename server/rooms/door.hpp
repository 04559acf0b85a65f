// The limits per address. They span every room, so they are kept apart from the rooms' threads.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "server/rooms/limits.hpp"

namespace undercooked {

/// Decides who may connect, make a room and look one up. An address is any text that names a visitor.
class Door {
public:
    explicit Door(const Limits& limits) : limits_(limits) {}

    /// Counts a connection in, unless there are too many. The empty address is a trusted proxy, which
    /// only the total bounds.
    bool enter(const std::string& address, Micros now);
    void leave(const std::string& address);

    bool may_create_room(const std::string& address, Micros now);

    /// False while an address has guessed too many codes. Then even a right code is refused, or the
    /// refusals would tell right from wrong.
    [[nodiscard]] bool may_look_up(const std::string& address, Micros now) const;
    void note_failed_join(const std::string& address, Micros now);

    [[nodiscard]] int connections() const { return connections_; }
    [[nodiscard]] std::size_t addresses() const { return visitors_.size(); }

private:
    struct Visitor {
        int connections = 0;
        Allowance rooms;
        Allowance failed_joins;
    };

    Visitor& visitor(const std::string& address, Micros now);
    [[nodiscard]] Rate failed_join_rate() const { return {limits_.max_failed_joins, 60 * second_us}; }

    Limits limits_;
    std::map<std::string, Visitor> visitors_;
    int connections_ = 0;
    Micros forget_at_ = 0;
};

}  // namespace undercooked
