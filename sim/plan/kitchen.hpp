// A level as people know it: the kernel's numbers, with their names.
#pragma once

#include <string>
#include <vector>

#include "sim/kernel/level.hpp"

namespace undercooked {

struct RecipeName {
    std::string id;
    std::string name;
    bool operator==(const RecipeName&) const = default;
};

/// The words on a perk's card.
struct PerkName {
    std::string id;
    std::string name;
    std::string blurb;
    bool operator==(const PerkName&) const = default;
};

struct Kitchen {
    std::string id;
    std::string name;
    std::string blurb;
    int difficulty = 1;
    /// By `ItemId`.
    std::vector<std::string> item_ids;
    /// By `RecipeId`.
    std::vector<RecipeName> recipe_names;
    /// By place in `ShiftRules::perks`. A generated kitchen may have fewer; see `perk_name`.
    std::vector<PerkName> perk_names;
    Level level;
    bool operator==(const Kitchen&) const = default;
};

/// A perk with no name goes by its number and its stat.
inline PerkName perk_name(const Kitchen& kitchen, std::size_t perk) {
    if (perk < kitchen.perk_names.size()) {
        return kitchen.perk_names[perk];
    }
    const auto& perks = kitchen.level.shift.perks;
    return {"perk_" + std::to_string(perk + 1),
            std::string(perk < perks.size() ? name_of(perks[perk].stat) : "?"), ""};
}

}  // namespace undercooked
