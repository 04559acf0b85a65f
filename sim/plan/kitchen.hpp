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

struct Kitchen {
    std::string id;
    std::string name;
    std::string blurb;
    int difficulty = 1;
    /// By `ItemId`.
    std::vector<std::string> item_ids;
    /// By `RecipeId`.
    std::vector<RecipeName> recipe_names;
    Level level;
    bool operator==(const Kitchen&) const = default;
};

}  // namespace undercooked
