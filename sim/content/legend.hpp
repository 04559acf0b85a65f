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
Legend review_legend(Value legend, const std::vector<std::string>& item_ids, const HazardRules& hazards,
                     Review& review);

constexpr bool may_be_solid(FixtureKind kind) {
    return kind == FixtureKind::sink || kind == FixtureKind::trash || kind == FixtureKind::serve;
}

/// The tile's `kind` in a legend.
std::string_view kind_name(TileSpec tile);

/// The entries that are not built in; empty if there is none.
std::string legend_json(const Legend& legend, const std::vector<std::string>& item_ids);

}  // namespace undercooked
