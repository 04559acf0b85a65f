// An Overcooked-AI layout, in that game's own terms.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "sim/content/error.hpp"

namespace undercooked {

/// What a shelf letter gives. These names belong to the layout format.
struct LayoutShelf {
    char letter;
    std::string_view ingredient;
};
inline constexpr std::array<LayoutShelf, 2> layout_shelves{{{'O', "onion"}, {'T', "tomato"}}};

struct LayoutPortion {
    std::string ingredient;
    /// Its share of the soup's time in the pot, in that game's steps.
    double steps = 0;
};

struct LayoutSoup {
    /// Sorted by ingredient.
    std::vector<LayoutPortion> portions;
    double value = 0;
};

struct Layout {
    /// Of equal length, holding only the format's own characters, and with at least one start.
    std::vector<std::string> rows;
    Place grid_place;
    /// No two alike.
    std::vector<LayoutSoup> soups;
    /// What the file says that has no place here.
    std::vector<std::string> notes;
};

Expected<Layout> read_layout(std::string_view text, const std::string& file);

}  // namespace undercooked
