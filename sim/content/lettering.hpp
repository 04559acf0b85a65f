// A level's tiles as characters, for writing and drawing it.
#pragma once

#include "sim/content/legend.hpp"

namespace undercooked {

/// ASCII as far as that goes, with a shelf under its ingredient's initial where that is free.
struct Lettering {
    /// Without starts.
    std::vector<std::u32string> rows;
    /// Only the characters in use.
    Legend legend;
};
Lettering letter_grid(const Kitchen& kitchen);

/// `rows` with the starts' digits.
std::vector<std::string> with_starts(std::vector<std::u32string> rows, const LevelSpec& level);

}  // namespace undercooked
