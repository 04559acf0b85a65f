#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "properties/sim/content/samples.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

std::string any_words(int most) {
    const auto characters = rc::gen::elementOf(std::u32string(U"abST_ \"\\/\né番🍅"));
    return utf8(*rc::gen::container<std::u32string>(static_cast<std::size_t>(between(1, most)), characters));
}

RecipeBook any_book() {
    RecipeBook book;
    for (int item = between(1, max_items); item > 0; --item) {
        book.item_ids.push_back(any_words(3) + std::to_string(item));
        book.items.push_back({between(1, 12'000), between(1, 12'000)});
    }
    for (int index = between(1, 6); index > 0; --index) {
        Recipe& recipe = book.recipes.emplace_back(Recipe{.base_score = between(1, most_points)});
        for (int portion = between(1, max_portions); portion > 0; --portion) {
            add_portion(recipe.portions, {static_cast<ItemId>(between(0, std::ssize(book.items) - 1)),
                                          static_cast<Form>(between(1, 3))});
        }
        book.recipe_names.push_back({any_words(3) + std::to_string(index), any_words(9)});
    }
    return book;
}

TileSpec any_tile(const RecipeBook& book) {
    const auto kind =
        static_cast<FixtureKind>(between(0, 1) == 0 ? 1 : between(0, static_cast<int>(FixtureKind::serve)));
    return {.terrain = kind == FixtureKind::none ? static_cast<Terrain>(between(0, 2)) : Terrain::floor,
            .kind = kind,
            .item = static_cast<ItemId>(
                kind == FixtureKind::spawn_shelf ? between(0, std::ssize(book.items) - 1) : 0),
            .solid = kind >= FixtureKind::sink && between(0, 1) == 1};
}

Tick any_time(Tick least = 1) {
    return between(least, longest_time_s * ticks_per_second);
}

/// Three more rows: a counter conveyor, ice and a conveyor; gates; and the alcoves of portals.
void add_any_hazards(LevelSpec& level) {
    const int top = std::exchange(level.height, level.height + 3);
    const auto any_way = [] { return static_cast<Way>(between(0, 3)); };
    for (int x = 0; x < level.width; ++x) {
        level.grid[top][x] = {.terrain = Terrain::floor,
                              .kind = x % 3 == 0 ? FixtureKind::counter : FixtureKind::none,
                              .surface = x % 3 == 1 ? Surface::ice : Surface::conveyor,
                              .way = x % 3 == 1 ? Way::down : any_way()};
        level.hazards.gate_schedules.push_back({any_time(warning_ticks + 1), any_time(), any_time(0)});
        level.grid[top + 1][x] = {
            .terrain = Terrain::floor, .surface = Surface::gate, .link = static_cast<std::uint8_t>(x)};
        if (x % 2 == 0 && x < level.width / 4 * 4) {
            level.grid[top + 2][x] = {.terrain = Terrain::floor,
                                      .surface = Surface::portal,
                                      .link = static_cast<std::uint8_t>(255 - x / 4)};
        }
    }
    const Tick spills = between(0, 2);
    level.hazards = {spills,
                     2 * spills,
                     level.hazards.gate_schedules,
                     between(0, 1) == 1,
                     between(0, 1) == 1,
                     between(0, 1) == 1};
    level.tuning.top_speed = static_cast<std::int16_t>(between(150, max_stride));
    level.tuning.acceleration = static_cast<std::int16_t>(between(40, max_acceleration));
    level.tuning.wash_ticks = static_cast<std::int16_t>(between(5, 100));
    level.tuning.board_decay = static_cast<std::uint8_t>(between(1, 4));
}

ShiftRules any_shift() {
    ShiftRules shift{between(1, 1'000'000'000), between(0, 99), 0, {}, any_time(),
                     between(0, 255),           between(0, 255)};
    for (int count = between(0, max_perks); count > 0; --count) {
        shift.perks.push_back({static_cast<std::int16_t>(between(1, 1000)),
                               static_cast<PerkStat>(between(0, 10)),
                               static_cast<std::uint8_t>(between(0, 255))});
    }
    if (between(0, 1) == 1) {
        shift.banquet_interval_ticks = any_time(9999);
        shift.banquet_deadline_ticks = between(1, 9999);
        shift.banquet_size = between(2, max_banquet);
        shift.banquet_bonus = between(0, most_points);
    }
    return shift;
}

RC_GTEST_PROP(LevelFile, AnyWellFormedKitchenReadsBackUnchanged, ()) {
    const RecipeBook book = any_book();
    Kitchen kitchen{
        .id = "кухня-1", .name = any_words(20), .blurb = any_words(9), .difficulty = between(1, 10)};
    Level& level = kitchen.level;
    level.width = between(4, 32);
    level.height = between(1, 4);
    for (int index = 0; index < level.width * level.height; ++index) {
        level.grid[index / level.width][index % level.width] = any_tile(book);
    }
    for (int seat = between(0, 3); seat >= 0; --seat) {
        level.grid[0][seat] = {.terrain = Terrain::floor};
        level.starts.push_back({seat, 0});
    }
    for (int entry = between(1, 5); entry > 0; --entry) {
        level.orders.menu.push_back(static_cast<RecipeId>(between(0, std::ssize(book.recipes) - 1)));
    }
    level.orders = {level.orders.menu,  between(1, 500), between(500, 999),
                    between(1, 99'999), between(1, 8),   between(0, 50)};
    level.time_ticks = between(1, 1'728'000);
    level.target_score = {between(1, 2), between(1, 2), between(1, 2), between(1, 2)};
    level.plates = between(1, 1000);
    if (between(0, 1) == 1) {
        add_any_hazards(level);
    }
    if (between(0, 1) == 1) {
        // Few enough orders for any score to fit.
        level.orders.min_interval_ticks = level.orders.max_interval_ticks = between(1000, 2000);
        level.shift = any_shift();
    }
    RC_ASSERT(adopt_book(kitchen, book));

    Document document = must(parse_json(level_json(kitchen), "f"));
    Review review;
    const Kitchen reread = review_level_form(document.root(), false, {}, review);
    RC_ASSERT(must(review.finish(document, reread == kitchen)));
}

}  // namespace
}  // namespace undercooked
