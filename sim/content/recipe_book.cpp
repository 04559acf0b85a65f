// A book with a breach is still numbered in full, so that a level which uses it gets no false complaints.
#include "sim/content/recipe_book.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/content/json_reader.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/content/names.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

std::vector<Member> members_by_id(Value object, Review& review) {
    std::vector<Member> members = object.members();
    if (members.size() > max_book_entries) {
        review.breach(Rule::ranges, object,
                      fmt::format("has {} entries; the limit is {}", members.size(), max_book_entries));
        members.erase(members.begin() + max_book_entries, members.end());
    }
    std::ranges::sort(members, {}, [](const Member& member) { return member.key.string(); });
    return members;
}

Item review_item(Value entry, Review& review) {
    entry.with_keys({"chop_s", "cook_s"});
    const auto ticks = [&](Value seconds) { return seconds ? review.ticks(seconds, longest_work_s) : 0; };
    return {.chop_ticks = ticks(entry.find("chop_s")), .cook_ticks = ticks(entry.find("cook_s"))};
}

Portions review_parts(Value parts, const RecipeBook& book, Review& review) {
    const std::array forms{Form::raw, Form::chopped, Form::cooked};
    const std::array form_names{name_of(forms[0]), name_of(forms[1]), name_of(forms[2])};
    Portions portions{};
    int total = 0;
    for (const Value part : parts.items()) {
        part.with_keys({"item", "form", "count"});
        const std::optional<ItemId> item = review.reference(part["item"], book.item_ids, "ingredient");
        const Form form = forms.at(part["form"].one_of(form_names));
        const int count = part.find("count") ? review.integer(part["count"], 1, max_portions) : 1;
        total += count;
        if (!item) {
            continue;
        }
        if ((form == Form::chopped && book.items[*item].chop_ticks == 0) ||
            (form == Form::cooked && book.items[*item].cook_ticks == 0)) {
            review.breach(Rule::recipes, part["form"],
                          fmt::format("{} cannot be {}, as it has no {}", in_quotes(book.item_ids[*item]),
                                      name_of(form), form == Form::chopped ? "chop_s" : "cook_s"));
            continue;
        }
        for (int copy = 0; copy < count && total <= max_portions; ++copy) {
            add_portion(portions, {*item, form});
        }
    }
    if (total < 1 || total > max_portions) {
        review.breach(Rule::ranges, parts,
                      fmt::format("a dish has 1 to {} portions, not {}", max_portions, total));
    }
    return portions;
}

std::string item_json(Item item) {
    JsonObject object;
    if (item.chop_ticks > 0) {
        object.number("chop_s", seconds_of(item.chop_ticks));
    }
    if (item.cook_ticks > 0) {
        object.number("cook_s", seconds_of(item.cook_ticks));
    }
    return object.line();
}

std::string parts_json(const Portions& portions, const RecipeBook& book) {
    std::vector<std::string> parts;
    for (const auto& [portion, count] : counted_portions(portions)) {
        JsonObject part;
        part.text("item", book.item_ids[portion.item]).text("form", name_of(portion.form));
        parts.push_back((count > 1 ? part.number("count", count) : part).line());
    }
    return json_list(parts);
}

}  // namespace

RecipeBook review_book(Value book, bool embedded, Review& review) {
    require_format(book, embedded);
    book.with_keys({"$schema", "format", "ingredients", "recipes"});
    RecipeBook result;
    for (const auto& [id, entry] : members_by_id(book["ingredients"], review)) {
        result.item_ids.push_back(review.text(id, 1, longest_id));
        result.items.push_back(review_item(entry, review));
    }
    for (const auto& [id, entry] : members_by_id(book["recipes"], review)) {
        entry.with_keys({"name", "base_score", "parts"});
        result.recipe_names.push_back(
            {review.text(id, 1, longest_id), review.text(entry["name"], 1, longest_name)});
        result.recipes.push_back({.portions = review_parts(entry["parts"], result, review),
                                  .base_score = review.integer(entry["base_score"], 1, most_points)});
    }
    return result;
}

Expected<RecipeBook> read_book(std::string_view text, const std::string& file) {
    return parse_json(text, file).and_then([](Document&& document) {
        Review review;
        return review.finish(document, review_book(document.root(), false, review));
    });
}

std::string book_json(const RecipeBook& book) {
    JsonObject ingredients;
    for (std::size_t item = 0; item < book.items.size(); ++item) {
        ingredients.raw(book.item_ids[item], item_json(book.items[item]));
    }
    JsonObject recipes;
    for (std::size_t index = 0; index < book.recipes.size(); ++index) {
        JsonObject recipe;
        recipe.text("name", book.recipe_names[index].name)
            .number("base_score", book.recipes[index].base_score)
            .raw("parts", parts_json(book.recipes[index].portions, book));
        recipes.raw(book.recipe_names[index].id, recipe.line());
    }
    JsonObject object;
    object.number("format", file_format)
        .raw("ingredients", ingredients.lines())
        .raw("recipes", recipes.lines());
    return object.lines();
}

}  // namespace undercooked
