// What the characters of a grid stand for.
#pragma once

#include <map>

#include "sim/content/review.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// Starts are not in it: they are floor.
using Legend = std::map<char32_t, TileSpec>;

const Legend& built_in_legend();

/// The characters of a row or a legend key, without the selectors that keyboards put after some emoji.
std::u32string grid_characters(std::string_view text);

/// The built-in characters, with those that a level's `legend` adds or redefines.
Legend review_legend(Value legend, const std::vector<std::string>& item_ids, Review& review);

/// A level's tiles as ASCII, with a shelf under its ingredient's initial where that is free.
struct Lettering {
    /// Without starts.
    std::vector<std::string> rows;
    /// Only the characters in use.
    Legend legend;
};
Lettering letter_grid(const Kitchen& kitchen);

/// `rows` with the starts' digits.
std::vector<std::string> with_starts(std::vector<std::string> rows, const LevelSpec& level);

/// The tile's `kind` in a legend.
std::string_view kind_name(TileSpec tile);

/// The entries that are not built in; empty if there is none.
std::string legend_json(const Legend& legend, const std::vector<std::string>& item_ids);

}  // namespace undercooked
