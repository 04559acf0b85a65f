// A level as text, in and out.
#pragma once

#include <memory>

#include "sim/content/recipe_book.hpp"

namespace undercooked {

/// For a level, a recipe book or a layout.
inline constexpr std::size_t content_limit_bytes = DocumentLimits{}.bytes;

/// Whether the id is safe as a file name, in a URL and on a command line.
bool is_level_id(std::string_view id);
inline constexpr std::string_view level_id_rule =
    "an id has 1 to 64 letters of any script, digits, _, - and ., and starts with neither of the last two";

/// Reads a level from a document and holds it to the rules of form, on which the kernel counts.
/// It uses `shared` unless it has a book of its own. After a breach the result is fit only to be drawn.
Kitchen review_level_form(Value level, bool embedded, const RecipeBook& shared, Review& review);

/// The same for a file of its own, with every rule.
Kitchen review_level(Value level, const RecipeBook& shared, Review& review);

/// Reads a level that must have no breach.
Expected<std::shared_ptr<const Kitchen>> read_level(std::string_view text, const std::string& file,
                                                    const RecipeBook& shared);

enum class Book : std::uint8_t { own, shared };

/// The level's file, without a last line feed; with `Book::own` it stands alone. It reads back as an equal
/// kitchen provided that `adopt_book` finished it.
std::string level_json(const Kitchen& kitchen, Book book = Book::own);

}  // namespace undercooked
