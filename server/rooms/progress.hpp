// What a room has achieved: which levels are open to it, its bests and its counters.
#pragma once

#include <vector>

#include "server/rooms/campaign.hpp"
#include "sim/kernel/state.hpp"
#include "sim/protocol/fields.hpp"
#include "sim/protocol/message.hpp"

namespace undercooked {

/// The levels on which a `hello` says that its player has a star. Ids that the campaign lacks are skipped.
std::vector<std::size_t> starred_levels(const Campaign& campaign, JsonSpan stars);

class Progress {
public:
    explicit Progress(const Campaign& campaign) : campaign_(campaign), levels_(campaign.venues.size()) {}

    [[nodiscard]] bool unlocked(std::size_t level) const;
    /// Counts a star that was earned elsewhere.
    void credit(std::size_t level) { levels_[level].starred = true; }
    /// Counts a finished round, and keeps its best if it was on a level of the campaign.
    void record(std::optional<std::size_t> level, const State& end);

    /// An object of `unlocked`, `bests` and `counters`.
    [[nodiscard]] JsonText json() const;

private:
    struct Record {
        bool starred = false;
        bool played = false;
        int score = 0;
        int stars = 0;
    };

    const Campaign& campaign_;
    std::vector<Record> levels_;
    std::int64_t rounds_ = 0;
    std::int64_t wins_ = 0;
    std::int64_t served_ = 0;
    std::int64_t missed_ = 0;
    std::int64_t wasted_ = 0;
};

}  // namespace undercooked
