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
    RC_ASSERT(adopt_book(kitchen, book));

    Document document = must(parse_json(level_json(kitchen), "f"));
    Review review;
    const Kitchen reread = review_level_form(document.root(), false, {}, review);
    RC_ASSERT(must(review.finish(document, reread == kitchen)));
}

}  // namespace
}  // namespace undercooked
