// A draft is drawn whatever its breaches, so the author sees the tiles that they are about.
#include "sim/wasm/editor/draft.hpp"

#include "sim/content/breach_json.hpp"
#include "sim/content/catalogue.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/json_text.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/content/legend.hpp"
#include "sim/content/text.hpp"
#include "sim/plan/flow.hpp"
#include "sim/wasm/named_kitchen.hpp"
#include "sim/wasm/view_json.hpp"

namespace undercooked {
namespace {

/// Shaped like a breach.
std::string malformed_json(const Error& error) {
    JsonObject place;
    place.number("line", error.place.line).number("column", error.place.column);
    return JsonObject().raw("place", place.line()).text("message", error.cause).line();
}

/// The kitchen before its cooks come in, as a draft may have no start.
std::string empty_view_json(const Level& level) {
    View view;
    view.kitchen.tuning = level.tuning;
    view.kitchen.clean_plates = level.plates;
    view.kitchen.fixtures.resize(level.fixtures.size());
    std::string text;
    JsonOut out(text);
    write_view(out, level, view, view.kitchen);
    return text;
}

template <class Enum>
std::string names_json(const auto& wanted) {
    std::vector<std::string> names;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>([&](auto enumerator) {
        if (wanted(enumerator.value)) {
            names.push_back(json_string(enumerator.name));
        }
    });
    return json_list(names);
}

}  // namespace

ReviewedDraft review_draft(std::string_view bytes, const std::string& file, const RecipeBook& shared) {
    Expected<Document> document = parse_json(bytes, file);
    Review review;
    const auto kitchen = document.and_then([&](Document& parsed) {
        return parsed.finish(std::make_shared<const Kitchen>(review_level(parsed.root(), shared, review)));
    });
    if (!kitchen) {
        return {JsonObject().raw("malformed", malformed_json(kitchen.error())).line(), nullptr};
    }
    const Level& level = (*kitchen)->level;
    std::vector<std::string> breaches;
    std::ranges::transform(review.breaches, std::back_inserter(breaches), breach_as_json);
    JsonObject report;
    report.text("text", document->text())
        .text("strict", blank_extras(document->text()))
        .raw("breaches", json_list(breaches))
        .raw("kitchen", named_kitchen_json(**kitchen))
        .text("view", empty_view_json(level))
        .number("smallestCrew", breaches.empty() ? smallest_crew(level) : 0)
        .number("largestCrew", level.starts.size());
    return {report.line(), breaches.empty() ? *kitchen : nullptr};
}

std::string stock_json(const RecipeBook& shared) {
    JsonObject legend;
    for (const auto& [character, tile] : built_in_legend()) {
        legend.raw(utf8(character), JsonObject().text("kind", kind_name(tile)).line());
    }
    std::vector<std::string> examples;
    for (const ContentFile& file : built_in_files().levels) {
        if (Expected<Document> level = parse_json(file.text, file.name)) {
            examples.push_back(
                JsonObject().text("name", level->root()["name"].string()).text("text", file.text).line());
        }
    }
    return JsonObject()
        .raw("legend", legend.line())
        .raw("maybeSolid", names_json<FixtureKind>(may_be_solid))
        .raw("ways", names_json<Way>([](Way /*any*/) { return true; }))
        .raw("book", book_json(shared))
        .raw("examples", json_list(examples))
        .number("maxSide", max_side)
        .number("maxCooks", max_cooks)
        .number("maxGates", max_gates)
        .number("limitBytes", content_limit_bytes)
        .number("ticksPerSecond", ticks_per_second)
        .line();
}

}  // namespace undercooked
