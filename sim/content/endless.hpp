// An endless level followed by a seed, as in `endless:42`, names that shift in a generated kitchen.
#pragma once

#include "sim/content/level_file.hpp"

namespace undercooked {

struct SeededId {
    std::string_view level;
    std::uint64_t seed = 0;
};

/// Nothing unless the id ends in a colon and a seed.
std::optional<SeededId> split_seeded_id(std::string_view id);

/// The shift's menu and rules on the floor plan of that seed. It is held to every rule, as an author's own
/// shift may have a dish that cannot cross the room in time.
Expected<std::shared_ptr<const Kitchen>> seeded_kitchen(const Kitchen& shift, std::uint64_t seed);

}  // namespace undercooked
