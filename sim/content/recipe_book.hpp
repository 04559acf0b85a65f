// Ingredients and recipes, as `recipes.json` or a level's own `recipes` gives them.
#pragma once

#include "sim/content/review.hpp"
#include "sim/plan/book.hpp"

namespace undercooked {

inline constexpr std::size_t longest_id = 64;
inline constexpr std::size_t longest_name = 200;
inline constexpr int most_points = 100'000;
inline constexpr int longest_work_s = 600;

/// Reads a book from a document, listing its breaches.
RecipeBook review_book(Value book, bool embedded, Review& review);

/// Reads a book that must have no breach.
Expected<RecipeBook> read_book(std::string_view text, const std::string& file);

std::string book_json(const RecipeBook& book);

}  // namespace undercooked
