#include "sim/plan/book.hpp"

#include <map>

namespace undercooked {
namespace {

/// Places in a book, in order of id.
using BookEntries = std::map<std::string_view, std::size_t>;

template <class Visit>
void each_shelf(LevelSpec& level, Visit visit) {
    for (auto& row : level.grid) {
        for (TileSpec& tile : row) {
            if (tile.kind == FixtureKind::spawn_shelf) {
                visit(tile);
            }
        }
    }
}

void renumber(Kitchen& kitchen, const RecipeBook& book, const BookEntries& items,
              const std::vector<std::size_t>& recipes) {
    LevelSpec& level = kitchen.level;
    std::vector<ItemId> new_item(book.items.size());
    for (const auto& [id, index] : items) {
        new_item[index] = static_cast<ItemId>(level.items.size());
        kitchen.item_ids.emplace_back(id);
        level.items.push_back(book.items[index]);
    }
    std::vector<RecipeId> new_recipe(book.recipes.size());
    for (const std::size_t index : recipes) {
        new_recipe[index] = static_cast<RecipeId>(level.recipes.size());
        kitchen.recipe_names.push_back(book.recipe_names[index]);
        Recipe recipe{.base_score = book.recipes[index].base_score};
        for (const Portion portion : used(book.recipes[index].portions)) {
            add_portion(recipe.portions, {new_item[portion.item], portion.form});
        }
        level.recipes.push_back(recipe);
    }
    each_shelf(level, [&](TileSpec& shelf) { shelf.item = new_item[shelf.item]; });
    for (RecipeId& recipe : level.orders.menu) {
        recipe = new_recipe[recipe];
    }
}

}  // namespace

RecipeBook book_of(const Kitchen& kitchen) {
    const Level& level = kitchen.level;
    return {kitchen.item_ids,
            {level.items.begin(), level.items.end()},
            kitchen.recipe_names,
            {level.recipes.begin(), level.recipes.end()}};
}

bool adopt_book(Kitchen& kitchen, const RecipeBook& book) {
    LevelSpec& level = kitchen.level;
    BookEntries shelved;
    each_shelf(level, [&](const TileSpec& shelf) { shelved.emplace(book.item_ids[shelf.item], shelf.item); });
    BookEntries items = shelved;
    BookEntries ordered;
    BookEntries possible;
    for (std::size_t index = 0; index < book.recipes.size(); ++index) {
        const std::span<const Portion> portions = used(book.recipes[index].portions);
        if (std::ranges::contains(level.orders.menu, index)) {
            ordered.emplace(book.recipe_names[index].id, index);
            for (const Portion portion : portions) {
                items.emplace(book.item_ids[portion.item], portion.item);
            }
        } else if (std::ranges::all_of(portions,
                                       [&](Portion p) { return shelved.contains(book.item_ids[p.item]); })) {
            possible.emplace(book.recipe_names[index].id, index);
        }
    }
    std::vector<std::size_t> recipes;
    for (const BookEntries* group : {&ordered, &possible}) {
        for (const auto& [id, index] : *group) {
            recipes.push_back(index);
        }
    }

    kitchen.item_ids.clear();
    kitchen.recipe_names.clear();
    level.items.clear();
    level.recipes.clear();
    const bool fits = items.size() <= max_items && recipes.size() <= max_recipes;
    if (fits) {
        renumber(kitchen, book, items, recipes);
    } else {
        each_shelf(level, [](TileSpec& shelf) { shelf = {.terrain = Terrain::wall}; });
        level.orders.menu.clear();
    }
    while (kitchen.perk_names.size() < level.shift.perks.size()) {
        kitchen.perk_names.push_back(perk_name(kitchen, kitchen.perk_names.size()));
    }
    kitchen.level = build_level(level);
    return fits;
}

}  // namespace undercooked
