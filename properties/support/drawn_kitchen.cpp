#include "properties/support/drawn_kitchen.hpp"

#include <stdexcept>

namespace undercooked::drawn {
namespace {

TileSpec tile_drawn_as(char letter) {
    const auto place_in = [&](std::string_view letters) { return static_cast<int>(letters.find(letter)); };
    const auto kind_after = [](FixtureKind first, int places) {
        return static_cast<FixtureKind>(static_cast<int>(first) + places);
    };
    if (const int item = place_in("TLRN"); item >= 0) {
        return {Terrain::floor, FixtureKind::spawn_shelf, static_cast<ItemId>(item)};
    }
    if (const int place = place_in("=BSPKXW"); place >= 0) {
        return {Terrain::floor, kind_after(FixtureKind::counter, place)};
    }
    if (const int place = place_in("kxw"); place >= 0) {
        return {.terrain = Terrain::floor, .kind = kind_after(FixtureKind::sink, place), .solid = true};
    }
    if (const int place = place_in("v^<>DU[]"); place >= 0) {
        return {.terrain = Terrain::floor,
                .kind = place < 4 ? FixtureKind::none : FixtureKind::counter,
                .surface = Surface::conveyor,
                .way = static_cast<Way>(place % 4)};
    }
    if (const int link = place_in("OQ"); link >= 0) {
        return {
            .terrain = Terrain::floor, .surface = Surface::portal, .link = static_cast<std::uint8_t>(link)};
    }
    if (place_in("~G") >= 0) {
        return {.terrain = Terrain::floor, .surface = letter == '~' ? Surface::ice : Surface::gate};
    }
    if (place_in(".1234") >= 0) {
        return {Terrain::floor};
    }
    if (place_in("# ") >= 0) {
        return {letter == '#' ? Terrain::wall : Terrain::none};
    }
    throw std::invalid_argument(std::string("no tile is drawn as ") + letter);
}

LevelSpec usual_rules() {
    LevelSpec spec{.time_ticks = 6000, .target_score = {10'000, 10'000, 10'000, 10'000}, .plates = 2};
    for (const Item item : {Item{30, 60}, Item{20, 0}, Item{0, 80}, Item{}}) {
        spec.items.push_back(item);
    }
    spec.recipes.push_back({food({cooked(rice)}).portions, 100});
    spec.recipes.push_back({food({cooked(tomato), cooked(tomato)}).portions, 30});
    spec.recipes.push_back({food({chopped(lettuce), raw(bun)}).portions, 20});
    spec.orders = {.min_interval_ticks = 200,
                   .max_interval_ticks = 300,
                   .deadline_ticks = 1200,
                   .max = 4,
                   .penalty = 10};
    spec.orders.menu.push_back(rice_bowl);
    return spec;
}

}  // namespace

Food food(std::initializer_list<Portion> portions, int quality) {
    Food made{.quality = static_cast<std::int16_t>(quality)};
    for (const Portion portion : portions) {
        add_portion(made.portions, portion);
    }
    return made;
}

Food dish(std::initializer_list<Portion> portions, int quality) {
    Food made = food(portions, quality);
    made.plated = true;
    return made;
}

std::shared_ptr<const Kitchen> kitchen_from(const Rows& rows, const Tweak& tweak) {
    LevelSpec spec = usual_rules();
    spec.height = static_cast<int>(rows.size());
    for (int y = 0; y < spec.height; ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            spec.width = std::max(spec.width, x + 1);
            spec.grid[y][x] = tile_drawn_as(rows[y][x]);
            if (rows[y][x] == 'G' && spec.hazards.gate_schedules.empty()) {
                spec.hazards.gate_schedules.push_back({.open_ticks = 60, .closed_ticks = 40});
            }
            if (const std::size_t seat = rows[y][x] - '1'; seat < max_cooks) {
                spec.starts.resize(std::max(spec.starts.size(), seat + 1));
                spec.starts[seat] = {x, y};
            }
        }
    }
    if (tweak) {
        tweak(spec);
    }
    return std::make_shared<const Kitchen>(
        Kitchen{.id = "drawn",
                .name = "Drawn",
                .item_ids = {"tomato", "lettuce", "rice", "bun"},
                .recipe_names = {{"rice_bowl", "Rice bowl"}, {"soup", "Soup"}, {"sandwich", "Sandwich"}},
                .level = build_level(spec)});
}

}  // namespace undercooked::drawn
