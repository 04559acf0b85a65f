// Ingredients and recipes by name, and how a kitchen takes the part of them that it uses.
#pragma once

#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// An `ItemId` or a `RecipeId` must be able to number a book's entries.
inline constexpr std::size_t max_book_entries = 250;

struct RecipeBook {
    std::vector<std::string> item_ids;
    std::vector<Item> items;
    std::vector<RecipeName> recipe_names;
    std::vector<Recipe> recipes;
    bool operator==(const RecipeBook&) const = default;
};

RecipeBook book_of(const Kitchen& kitchen);

/// Finishes a kitchen whose shelves and menu are numbered by `book`, and builds its level. It keeps the
/// ingredients that are shelved or ordered, then the menu's recipes, then any other whose ingredients are
/// all shelved, each group in order of id. So neither the order of a book nor its unused entries change a
/// hash, and the kitchen reads back from its file unchanged.
/// Returns false, and leaves shelves and menu out, if it would pass `max_items` or `max_recipes`.
bool adopt_book(Kitchen& kitchen, const RecipeBook& book);

}  // namespace undercooked
