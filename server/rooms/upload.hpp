// A host's own level, on its way from a message to a venue.
#pragma once

#include "server/rooms/room_code.hpp"
#include "server/rooms/venue.hpp"
#include "sim/plan/book.hpp"

namespace undercooked {

/// Keeps a round's recording, and its hold on a room, within bounds.
inline constexpr int longest_upload_time_s = 1800;
/// A refusal lists no more than this.
inline constexpr std::size_t most_breaches_told = 20;

struct Upload {
    RoomCode code{};
    /// Tells it from every other upload to the same hub.
    std::uint64_t ticket = 0;
    std::string text;

    /// What `inspect` found: a venue, or else the `err` message for the host.
    std::shared_ptr<const Venue> venue{};
    std::string refusal{};
};

/// Holds the text to every rule. It may take some milliseconds, and touches nothing but its arguments, so it
/// belongs on another thread than the ticks.
void inspect(Upload& upload, const RecipeBook& shared);

}  // namespace undercooked
