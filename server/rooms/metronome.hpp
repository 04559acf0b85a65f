// Wakes the rooms that are in a round. They tick in a few groups spread evenly over a tick, so that a
// group shares one wake-up and no room waits behind all the others.
#pragma once

#include <array>
#include <vector>

#include "sim/protocol/time.hpp"

namespace undercooked {

class Room;

constexpr int tick_groups = 10;
constexpr Micros tick_group_gap_us = tick_us / tick_groups;

class Metronome {
public:
    /// Puts the room in the smallest group, and gives that group's first beat at or after `earliest`.
    Micros add(Room& room, Micros earliest, Micros now);
    void remove(const Room& room);

    /// Calls `Room::beat` for the groups that are due, and drops the rooms that need no more.
    void advance(Micros now);
    [[nodiscard]] Micros next_due() const;

private:
    struct Group {
        std::vector<Room*> rooms;
        Micros due = never_us;
    };

    [[nodiscard]] Micros beat_from(const Group& group, Micros earliest) const;

    std::array<Group, tick_groups> groups_;
};

}  // namespace undercooked
