// A key that its kind has no use for is a breach, as it was surely meant for another kind.
#include "sim/content/legend.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/content/json_writer.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

constexpr TileSpec fixture_tile(FixtureKind kind) {
    return {.terrain = Terrain::floor, .kind = kind};
}

std::vector<TileSpec> tile_kinds() {
    std::vector<TileSpec> kinds{fixture_tile(FixtureKind::spawn_shelf)};
    for (const auto& [character, tile] : built_in_legend()) {
        kinds.push_back(tile);
    }
    for (const Surface surface : {Surface::ice, Surface::conveyor, Surface::portal, Surface::gate}) {
        kinds.push_back({.terrain = Terrain::floor, .surface = surface});
    }
    kinds.push_back({.terrain = Terrain::floor, .kind = FixtureKind::counter, .surface = Surface::conveyor});
    return kinds;
}

/// Reads what a conveyor, a portal or a gate needs besides its kind.
void review_surface(Value entry, const HazardRules& hazards, TileSpec& tile, Review& review) {
    for (const auto& [key, owner] :
         {std::pair{"way", Surface::conveyor}, {"pair", Surface::portal}, {"schedule", Surface::gate}}) {
        if (const Value value = entry.find(key); value && tile.surface != owner) {
            review.breach(Rule::references, value, fmt::format("only a {} has a {}", name_of(owner), key));
        }
    }
    if (tile.surface == Surface::conveyor) {
        tile.way = read_enum<Way>(entry["way"]);
    } else if (tile.surface == Surface::portal) {
        tile.link = static_cast<std::uint8_t>(review.integer_or(entry.find("pair"), 0, UINT8_MAX, 0));
    } else if (tile.surface == Surface::gate) {
        tile.link = static_cast<std::uint8_t>(review.integer_or(entry.find("schedule"), 0, max_gates - 1, 0));
        if (tile.link >= hazards.gate_schedules.size()) {
            review.breach(Rule::gates, entry,
                          fmt::format("hazards.gates has no schedule {}; they count from 0", tile.link));
            tile = {.terrain = Terrain::floor};
        }
    }
}

TileSpec review_legend_entry(Value entry, const std::vector<std::string>& item_ids,
                             const HazardRules& hazards, Review& review) {
    static const std::vector<TileSpec> kinds = tile_kinds();
    std::vector<std::string> names;
    for (const TileSpec kind : kinds) {
        names.emplace_back(kind_name(kind));
    }
    entry.with_keys({"kind", "item", "solid", "way", "pair", "schedule"});
    const std::optional<std::uint8_t> kind = review.reference(entry["kind"], names, "kind");
    if (!kind) {
        return {};
    }
    TileSpec tile = kinds[*kind];
    if (tile.kind == FixtureKind::spawn_shelf) {
        const std::optional<ItemId> item = review.reference(entry["item"], item_ids, "ingredient");
        if (!item) {
            return {};
        }
        tile.item = *item;
    } else if (const Value item = entry.find("item")) {
        review.breach(Rule::references, item, "only a spawn_shelf has an item");
    }
    if (const Value solid = entry.find("solid")) {
        if (may_be_solid(tile.kind)) {
            tile.solid = solid.boolean_or(false);
        } else if (solid.boolean_or(false) ==
                   (tile.terrain == Terrain::floor && tile.kind == FixtureKind::none)) {
            review.breach(Rule::ranges, solid, "only a sink, a trash or a serve window may be either");
        }
    }
    review_surface(entry, hazards, tile, review);
    return tile;
}

}  // namespace

const Legend& built_in_legend() {
    static const Legend legend{{U' ', {}},
                               {U'#', {.terrain = Terrain::wall}},
                               {U'.', {.terrain = Terrain::floor}},
                               {U'=', fixture_tile(FixtureKind::counter)},
                               {U'B', fixture_tile(FixtureKind::chop_board)},
                               {U'S', fixture_tile(FixtureKind::stove)},
                               {U'P', fixture_tile(FixtureKind::prep)},
                               {U'K', fixture_tile(FixtureKind::sink)},
                               {U'X', fixture_tile(FixtureKind::trash)},
                               {U'W', fixture_tile(FixtureKind::serve)}};
    return legend;
}

std::string_view kind_name(TileSpec tile) {
    if (tile.surface != Surface::none) {
        return tile.kind == FixtureKind::counter ? "counter_conveyor" : name_of(tile.surface);
    }
    if (tile.kind != FixtureKind::none) {
        return name_of(tile.kind);
    }
    return tile.terrain == Terrain::none ? "void" : name_of(tile.terrain);
}

std::u32string grid_characters(std::string_view text) {
    std::u32string characters = code_points(text);
    std::erase_if(characters, [](char32_t c) { return c == U'\ufe0e' || c == U'\ufe0f'; });
    std::ranges::replace(characters, U'\u00a0', U' ');  // Void, in a grid that was copied from a web page.
    return characters;
}

Legend review_legend(Value legend, const std::vector<std::string>& item_ids, const HazardRules& hazards,
                     Review& review) {
    Legend result;
    for (const auto& [key, entry] : legend.members()) {
        const TileSpec tile = review_legend_entry(entry, item_ids, hazards, review);
        const std::u32string character = grid_characters(key.string());
        if (character.size() != 1) {
            review.breach(Rule::references, key, in_quotes(key.string()) + " must be one character");
        } else if (character[0] >= U'1' && character[0] < U'1' + max_cooks) {
            review.breach(Rule::starts, key,
                          in_quotes(key.string()) + " is a start, and can be nothing else");
        } else if (!result.emplace(character[0], tile).second) {
            key.fail("duplicate key " + in_quotes(key.string()));
        }
    }
    result.insert(built_in_legend().begin(), built_in_legend().end());
    return result;
}

std::string legend_json(const Legend& legend, const std::vector<std::string>& item_ids) {
    JsonObject entries;
    bool any = false;
    for (const auto& [character, tile] : legend) {
        if (built_in_legend().contains(character) && built_in_legend().at(character) == tile) {
            continue;
        }
        JsonObject entry;
        entry.text("kind", kind_name(tile));
        if (tile.kind == FixtureKind::spawn_shelf) {
            entry.text("item", item_ids[tile.item]);
        } else if (tile.surface == Surface::conveyor) {
            entry.text("way", name_of(tile.way));
        } else if (tile.surface == Surface::portal || tile.surface == Surface::gate) {
            entry.number(tile.surface == Surface::portal ? "pair" : "schedule", tile.link);
        }
        entries.raw(utf8(character), (tile.solid ? entry.flag("solid", true) : entry).line());
        any = true;
    }
    return any ? entries.lines() : "";
}

}  // namespace undercooked
