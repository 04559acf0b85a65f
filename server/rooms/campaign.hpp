// The levels that rooms may play, with the text that describes each prepared once for every thread.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/plan/kitchen.hpp"

namespace undercooked {

struct Venue {
    std::shared_ptr<const Kitchen> kitchen;
    int min_cooks = 1;
    int max_cooks = 1;
    /// The level's file, with its recipes.
    std::string level_json;
    /// The ids behind the numbers in a binary snapshot.
    std::string names_json;
};

struct Campaign {
    explicit Campaign(std::span<const std::shared_ptr<const Kitchen>> kitchens);

    [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;

    /// In the order in which they unlock.
    std::vector<Venue> venues;
    std::string cards_json;
    /// The fingerprint of the rules, in hexadecimal.
    std::string rules;
};

}  // namespace undercooked
