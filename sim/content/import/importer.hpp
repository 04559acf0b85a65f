// Overcooked-AI layouts as self-contained levels.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/content/error.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

struct Import {
    /// It breaks no rule.
    Kitchen kitchen;
    /// Whatever was changed, left out or made up, one sentence each.
    std::vector<std::string> notes;
};

/// `title`, usually the file's stem, gives the level its id and name.
Expected<Import> import_layout(std::string_view text, const std::string& file, std::string_view title);

}  // namespace undercooked
