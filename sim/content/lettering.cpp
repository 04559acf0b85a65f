// A kitchen keeps tiles and not its author's characters, so writing one chooses them afresh.
#include "sim/content/lettering.hpp"

#include <algorithm>

#include "sim/content/text.hpp"

namespace undercooked {
namespace {

/// The tile without the fields that mean nothing for its kind.
TileSpec tidied(TileSpec tile) {
    tile.item = tile.kind == FixtureKind::spawn_shelf ? tile.item : 0;
    tile.solid = tile.solid && may_be_solid(tile.kind);
    tile.way = tile.surface == Surface::conveyor ? tile.way : Way::down;
    tile.link = tile.surface == Surface::gate || tile.surface == Surface::portal ? tile.link : 0;
    return tile;
}

std::string surface_characters(TileSpec tile) {
    if (tile.surface == Surface::conveyor) {
        const std::string_view arrows = tile.kind == FixtureKind::counter ? ",'{}" : "v^<>";
        return {arrows[static_cast<std::size_t>(tile.way)]};
    }
    return tile.surface == Surface::ice ? "~" : tile.surface == Surface::gate ? "|:;/" : "@&%$";
}

/// The characters that would suit a tile, best first.
std::string fitting_characters(TileSpec tile, const Kitchen& kitchen) {
    const std::string letters = "ACDEFGHIJLMNOQRTUVYZabcdefghijklmnopqrstuvwxyz";
    if (tile.surface != Surface::none) {
        return surface_characters(tile) + letters;
    }
    char first = 'A';
    if (tile.kind == FixtureKind::spawn_shelf) {
        first = kitchen.item_ids[tile.item][0];
    }
    tile.solid = false;
    for (const auto& [character, built_in] : built_in_legend()) {
        first = built_in == tile ? static_cast<char>(character) : first;
    }
    const auto upper = static_cast<char>(first >= 'a' && first <= 'z' ? first - 'a' + 'A' : first);
    const auto lower = static_cast<char>(upper - 'A' + 'a');
    if (upper < 'A' || upper > 'Z') {
        return tile.kind == FixtureKind::spawn_shelf ? letters : std::string{first};
    }
    const bool reserved = tile.kind == FixtureKind::spawn_shelf && built_in_legend().contains(upper);
    return std::string{reserved ? lower : upper, lower} + letters;
}

char32_t character_for(TileSpec tile, const Kitchen& kitchen, Legend& legend) {
    if (const auto known = std::ranges::find(legend, tile, &Legend::value_type::second);
        known != legend.end()) {
        return known->first;
    }
    for (const char fitting : fitting_characters(tile, kitchen)) {
        if (legend.emplace(fitting, tile).second) {
            return fitting;
        }
    }
    // Every ingredient, gate and portal at once is more kinds of tile than ASCII has characters.
    char32_t spare = U'\u00c0';
    while (!legend.emplace(spare, tile).second) {
        ++spare;
    }
    return spare;
}

}  // namespace

Lettering letter_grid(const Kitchen& kitchen) {
    Lettering lettering;
    for (int y = 0; y < kitchen.level.height; ++y) {
        std::u32string& row = lettering.rows.emplace_back();
        for (int x = 0; x < kitchen.level.width; ++x) {
            row += character_for(tidied(kitchen.level.grid[y][x]), kitchen, lettering.legend);
        }
    }
    return lettering;
}

std::vector<std::string> with_starts(std::vector<std::u32string> rows, const LevelSpec& level) {
    char32_t digit = U'1';
    for (const Cell start : level.starts) {
        rows[start.y][start.x] = digit++;
    }
    std::vector<std::string> lines;
    lines.reserve(rows.size());
    for (const std::u32string& row : rows) {
        lines.push_back(utf8(row));
    }
    return lines;
}

}  // namespace undercooked
