// A kitchen keeps tiles and not its author's characters, so writing one chooses them afresh.
#include "sim/content/legend.hpp"

#include <algorithm>

#include "sim/content/json_writer.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

constexpr TileSpec fixture_tile(FixtureKind kind) {
    return {.terrain = Terrain::floor, .kind = kind};
}

constexpr bool may_be_solid(FixtureKind kind) {
    return kind == FixtureKind::sink || kind == FixtureKind::trash || kind == FixtureKind::serve;
}

std::vector<TileSpec> tile_kinds() {
    std::vector<TileSpec> kinds{fixture_tile(FixtureKind::spawn_shelf)};
    for (const auto& [character, tile] : built_in_legend()) {
        kinds.push_back(tile);
    }
    return kinds;
}

TileSpec review_legend_entry(Value entry, const std::vector<std::string>& item_ids, Review& review) {
    static const std::vector<TileSpec> kinds = tile_kinds();
    std::vector<std::string> names;
    for (const TileSpec kind : kinds) {
        names.emplace_back(kind_name(kind));
    }
    entry.with_keys({"kind", "item", "solid"});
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
        } else if (solid.boolean_or(false) == (tile == TileSpec{.terrain = Terrain::floor})) {
            review.breach(Rule::ranges, solid, "only a sink, a trash or a serve window may be either");
        }
    }
    return tile;
}

/// The characters that would suit a tile, best first.
std::string fitting_characters(TileSpec tile, const Kitchen& kitchen) {
    char first = 'A';
    if (tile.kind == FixtureKind::spawn_shelf) {
        first = kitchen.item_ids[tile.item][0];
    }
    tile.solid = false;
    for (const auto& [character, built_in] : built_in_legend()) {
        first = built_in == tile ? static_cast<char>(character) : first;
    }
    const std::string letters = "ACDEFGHIJLMNOQRTUVYZabcdefghijklmnopqrstuvwxyz";
    const auto upper = static_cast<char>(first >= 'a' && first <= 'z' ? first - 'a' + 'A' : first);
    const auto lower = static_cast<char>(upper - 'A' + 'a');
    if (upper < 'A' || upper > 'Z') {
        return tile.kind == FixtureKind::spawn_shelf ? letters : std::string{first};
    }
    const bool reserved = tile.kind == FixtureKind::spawn_shelf && built_in_legend().contains(upper);
    return std::string{reserved ? lower : upper, lower} + letters;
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
    if (tile.kind != FixtureKind::none) {
        return name_of(tile.kind);
    }
    return tile.terrain == Terrain::none ? "void" : name_of(tile.terrain);
}

std::u32string grid_characters(std::string_view text) {
    std::u32string characters = code_points(text);
    std::erase_if(characters, [](char32_t c) { return c == U'\ufe0e' || c == U'\ufe0f'; });
    return characters;
}

Legend review_legend(Value legend, const std::vector<std::string>& item_ids, Review& review) {
    Legend result;
    for (const auto& [key, entry] : legend.members()) {
        const TileSpec tile = review_legend_entry(entry, item_ids, review);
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

Lettering letter_grid(const Kitchen& kitchen) {
    Lettering lettering;
    const auto character_of = [&](TileSpec tile) {
        const auto known = std::ranges::find(lettering.legend, tile, &Legend::value_type::second);
        if (known != lettering.legend.end()) {
            return static_cast<char>(known->first);
        }
        const std::string fitting = fitting_characters(tile, kitchen);
        const char free =
            *std::ranges::find_if(fitting, [&](char c) { return !lettering.legend.contains(c); });
        lettering.legend.emplace(free, tile);
        return free;
    };
    for (int y = 0; y < kitchen.level.height; ++y) {
        std::string& row = lettering.rows.emplace_back();
        for (int x = 0; x < kitchen.level.width; ++x) {
            TileSpec tile = kitchen.level.grid[y][x];
            tile.item = tile.kind == FixtureKind::spawn_shelf ? tile.item : 0;
            tile.solid = tile.solid && may_be_solid(tile.kind);
            row += character_of(tile);
        }
    }
    return lettering;
}

std::vector<std::string> with_starts(std::vector<std::string> rows, const LevelSpec& level) {
    char digit = '1';
    for (const Cell start : level.starts) {
        rows[start.y][start.x] = digit++;
    }
    return rows;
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
        }
        entries.raw(utf8(character), (tile.solid ? entry.flag("solid", true) : entry).line());
        any = true;
    }
    return any ? entries.lines() : "";
}

}  // namespace undercooked
