// The show command also draws a level that breaks the rules, which is when its author most needs to see it.
#include <fmt/format.h>

#include "sim/cli/command_line.hpp"
#include "sim/cli/commands.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/cli/level_words.hpp"
#include "sim/content/drawing.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/text.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

Expected<Kitchen> level_to_show(const LevelsOptions& options, Review& review) {
    const Expected<ContentFiles> files = load_content_files(options.dir);
    if (!files) {
        return std::unexpected(files.error());
    }
    const Expected<Catalogue> catalogue = read_catalogue(*files);
    if (!names_a_file(options.subject, catalogue.value_or(Catalogue{}))) {
        return catalogue.and_then([&](const Catalogue& levels) { return levels.find(options.subject); })
            .transform([](const std::shared_ptr<const Kitchen>& kitchen) { return *kitchen; });
    }
    // The file may well be what keeps its folder from loading, so only the book is needed.
    const Expected<RecipeBook> book = read_book(files->book.text, files->book.name);
    if (!book) {
        return std::unexpected(book.error());
    }
    return read_file(options.subject, content_limit_bytes)
        .and_then([&](const std::string& text) { return parse_json(text, options.subject); })
        .and_then([&](Document&& document) {
            return document.finish(review_level(document.root(), *book, review));
        });
}

void print_numbers(const Kitchen& kitchen) {
    const Level& level = kitchen.level;
    const int fewest = smallest_crew(level);
    const std::span targets = std::span(level.target_score).first(level.starts.size()).subspan(fewest - 1);
    fmt::print("\nFor {}: {} points in {} s. Plates: {}. Difficulty: {}.\n", crews_text(level),
               fmt::join(targets, ", "), seconds_of(level.time_ticks), level.plates, kitchen.difficulty);
    const OrderRules& orders = level.orders;
    fmt::print("An order every {} to {} s, due in {} s, {} at most; missing one costs {}.\n",
               seconds_of(orders.min_interval_ticks), seconds_of(orders.max_interval_ticks),
               seconds_of(orders.deadline_ticks), orders.max, orders.penalty);
    for (const RecipeId recipe : orders.menu) {
        fmt::print("  {}, {} points: {}\n", printable(kitchen.recipe_names[recipe].name),
                   level.recipes[recipe].base_score, portions_text(kitchen, level.recipes[recipe].portions));
    }
    if (const std::vector<std::string> features = feature_words(level); !features.empty()) {
        fmt::print("Features: {}.\n", fmt::join(features, ", "));
    }
    for (const PerkName& perk : kitchen.perk_names) {
        fmt::print("  {}{}{}\n", printable(perk.name), perk.blurb.empty() ? "" : ": ", printable(perk.blurb));
    }
}

}  // namespace

int show_level(const LevelsOptions& options) {
    Review review;
    const Expected<Kitchen> kitchen = level_to_show(options, review);
    if (!kitchen) {
        return report_bad_input(kitchen.error(), options.json);
    }
    if (!options.json) {
        fmt::print("{} ({})\n", printable(kitchen->name), printable(kitchen->id));
        fmt::print("{}\n{}", kitchen->blurb.empty() ? "" : printable(kitchen->blurb) + "\n",
                   draw_kitchen(*kitchen));
        if (options.grid) {
            fmt::print("\n{}", draw_reach(*kitchen));
        }
    }
    if (!review.breaches.empty()) {
        static_cast<void>(std::fflush(stdout));
        return report_bad_input(error_of(review.breaches), options.json);
    }
    if (options.json) {
        fmt::print("{}\n", level_json(*kitchen));
    } else {
        print_numbers(*kitchen);
    }
    return exit_ok;
}

}  // namespace undercooked
