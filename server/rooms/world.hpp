// What the rooms of one hub share.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/rooms/campaign.hpp"
#include "server/rooms/connection.hpp"
#include "server/rooms/live_round.hpp"
#include "server/rooms/metronome.hpp"
#include "server/rooms/upload.hpp"

namespace undercooked {

/// A bug in the server, such as a round that broke an invariant.
struct Incident {
    std::string what;
    /// A replay file that fails in the same way, if it happened in a round.
    std::string replay;
};

/// All that rooms ask of the outside.
struct Outside {
    /// For codes, tokens and seeds, so it must be unpredictable on a real server.
    std::function<std::uint64_t()> entropy;
    std::function<void(const Incident&)> report;
    /// Has `inspect` run away from the ticks, and the upload then handed to `Hub::inspected`. False if too
    /// many are waiting already.
    std::function<bool(Upload)> inspect_aside{};
};

struct World {
    const Campaign& campaign;
    Limits limits;
    Outside outside;
    Metrics metrics{};
    Courier courier{limits, metrics};
    Metronome metronome{};
    Workbench bench{};
    Micros drain_deadline = never_us;
    /// The latest upload's ticket.
    std::uint64_t uploads = 0;
};

}  // namespace undercooked
