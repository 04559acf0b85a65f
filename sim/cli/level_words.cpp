#include "sim/cli/level_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/plan/flow.hpp"

namespace undercooked {

std::string crews_text(const Level& level) {
    const int fewest = smallest_crew(level);
    const int most = static_cast<int>(level.starts.size());
    return fmt::format("{}{} {}", fewest < most ? fmt::format("{} to ", fewest) : "", most,
                       most > 1 ? "cooks" : "cook");
}

std::vector<std::string> feature_words(const Level& level) {
    const auto floored = [&](Surface surface) {
        return std::ranges::contains(level.tiles, surface, &Tile::surface);
    };
    std::vector<std::string> words;
    for (const auto& [word, on] : {std::pair{"spills", level.hazards.max_spill_interval_ticks > 0},
                                   {"fire", level.hazards.fire},
                                   {"ice", floored(Surface::ice)},
                                   {"counter_conveyors", !level.conveyors.empty()},
                                   {"conveyors", floored(Surface::conveyor)},
                                   {"portals", !level.portals.empty()},
                                   {"gates", !level.gates.empty()},
                                   {"dash", level.hazards.dash},
                                   {"throw", level.hazards.throwing},
                                   {"endless", level.shift.endless()}}) {
        if (on) {
            words.emplace_back(word);
        }
    }
    return words;
}

}  // namespace undercooked
