// An address is remembered only while it is connected or has used up some allowance.
#include "server/rooms/door.hpp"

namespace undercooked {

Door::Visitor& Door::visitor(const std::string& address, Micros now) {
    if (now >= forget_at_) {
        forget_at_ = now + (10 * second_us);
        std::erase_if(visitors_, [now](const auto& entry) {
            const Visitor& known = entry.second;
            return known.connections == 0 && known.rooms.full_at <= now && known.failed_joins.full_at <= now;
        });
    }
    return visitors_[address];
}

bool Door::enter(const std::string& address, Micros now) {
    if (connections_ >= limits_.max_connections) {
        return false;
    }
    Visitor& known = visitor(address, now);
    if (!address.empty() && known.connections >= limits_.max_connections_per_address) {
        return false;
    }
    ++known.connections;
    ++connections_;
    return true;
}

void Door::leave(const std::string& address) {
    --visitors_[address].connections;
    --connections_;
}

bool Door::may_create_room(const std::string& address, Micros now) {
    const Rate rate{limits_.max_rooms_per_address, limits_.empty_room_timeout_s * second_us};
    return visitor(address, now).rooms.take(rate, now);
}

bool Door::may_look_up(const std::string& address, Micros now) const {
    const auto found = visitors_.find(address);
    return found == visitors_.end() || !found->second.failed_joins.spent(failed_join_rate(), now);
}

void Door::note_failed_join(const std::string& address, Micros now) {
    visitor(address, now).failed_joins.take(failed_join_rate(), now);
}

}  // namespace undercooked
