// A level in a few words, as several commands give it.
#pragma once

#include <string>
#include <vector>

#include "sim/kernel/level.hpp"

namespace undercooked {

/// The crews that can play it, such as `2 to 4 cooks`. It must break no rule.
std::string crews_text(const Level& level);

/// What the level turns on beyond the plain rules, a word for each.
std::vector<std::string> feature_words(const Level& level);

}  // namespace undercooked
