// A level that a room can play, with the text that describes it prepared once.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sim/plan/kitchen.hpp"

namespace undercooked {

struct Venue {
    /// `played` must break no rule.
    Venue(std::shared_ptr<const Kitchen> played, std::string called);

    std::shared_ptr<const Kitchen> kitchen;
    /// What messages call it. An uploaded level cannot pass for one of the campaign.
    std::string id;
    int min_cooks = 1;
    int max_cooks = 1;
    /// The level's file, with its recipes.
    std::string level_json;
    /// The ids behind the numbers in a binary snapshot.
    std::string names_json;
    /// What the picker shows before anyone has loaded the level itself.
    std::string card_json;
    /// That of every round, for a shift whose seed friends share.
    std::optional<std::uint64_t> seed;

    [[nodiscard]] bool endless() const { return kitchen->level.shift.endless(); }
};

}  // namespace undercooked
