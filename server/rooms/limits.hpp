// A bound on everything that a stranger can grow. The defaults suit a school behind one address.
#pragma once

#include <algorithm>

#include "sim/protocol/time.hpp"

namespace undercooked {

/// Each field is also a flag of the server; docs/operating.md explains them.
struct Limits {
    int max_rooms = 2000;
    int max_spectators = 16;
    int max_connections = 10000;
    int max_connections_per_address = 1024;
    int max_rooms_per_address = 256;  ///< Made at once; as many again over the life of an empty room.
    int max_failed_joins = 60;        ///< From one address at once; as many again each minute.
    int max_message_bytes = 16 * 1024;
    int max_message_rate = 120;  ///< A second. Three seconds' worth may come at once, as after a stall.
    int max_send_queue_bytes = 512 * 1024;
    int handshake_timeout_s = 5;
    int idle_timeout_s = 30;  ///< A quiet connection is pinged after a third of this.
    int empty_room_timeout_s = 600;
    int idle_room_timeout_s = 3600;  ///< With people in it who do nothing.
    int drain_timeout_s = 180;
};

/// So many at once, and as many again over each period.
struct Rate {
    int burst = 1;
    Micros period_us = second_us;
};

/// What is left of a `Rate`: a token bucket, kept as the time at which it will be full again.
struct Allowance {
    Micros full_at = 0;

    [[nodiscard]] bool spent(Rate rate, Micros now) const {
        return full_at - now > rate.period_us / rate.burst * (rate.burst - 1);
    }

    /// Takes one, or says that none is left.
    bool take(Rate rate, Micros now) {
        if (spent(rate, now)) {
            return false;
        }
        full_at = std::max(full_at, now) + (rate.period_us / rate.burst);
        return true;
    }
};

}  // namespace undercooked
