// A group beats whenever the time, modulo a tick, is its own offset.
#include "server/rooms/metronome.hpp"

#include <algorithm>

#include "server/rooms/room.hpp"

namespace undercooked {

Micros Metronome::beat_from(const Group& group, Micros earliest) const {
    const Micros offset = (&group - groups_.data()) * tick_group_gap_us;
    return earliest + ((offset - earliest % tick_us + tick_us) % tick_us);
}

Micros Metronome::add(Room& room, Micros earliest, Micros now) {
    remove(room);
    Group& group =
        *std::ranges::min_element(groups_, {}, [](const Group& each) { return each.rooms.size(); });
    group.rooms.push_back(&room);
    group.due = std::min(group.due, beat_from(group, now));
    return beat_from(group, earliest);
}

void Metronome::remove(const Room& room) {
    for (Group& group : groups_) {
        std::erase(group.rooms, &room);
    }
}

void Metronome::advance(Micros now) {
    for (Group& group : groups_) {
        if (group.due <= now) {
            std::erase_if(group.rooms, [now](Room* room) { return !room->beat(now); });
            group.due = group.rooms.empty() ? never_us : beat_from(group, now + 1);
        }
    }
}

Micros Metronome::next_due() const {
    return std::ranges::min_element(groups_, {}, &Group::due)->due;
}

}  // namespace undercooked
