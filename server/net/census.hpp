// The figures of every hub, added up for `/healthz` and `/metrics`.
#pragma once

#include <string>

#include "server/rooms/metrics.hpp"

namespace undercooked {

class Hub;

struct Census {
    std::int64_t rooms = 0;
    std::int64_t rooms_playing = 0;
    std::int64_t connections = 0;
    bool draining = false;
    Metrics totals;

    void add(const Hub& hub);
};

/// The census and this process's own use of the machine, in Prometheus's text format.
std::string prometheus_text(const Census& census);

}  // namespace undercooked
