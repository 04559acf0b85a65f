// A level's card is what the picker shows before anyone has loaded the level itself.
#include "server/rooms/campaign.hpp"

#include <algorithm>

#include "sim/codec/hash.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/content/level_file.hpp"
#include "sim/plan/flow.hpp"
#include "sim/protocol/fingerprint.hpp"
#include "sim/protocol/message.hpp"

namespace undercooked {
namespace {

std::string names_of(const Kitchen& kitchen) {
    JsonText recipes = JsonText::array();
    for (const RecipeName& recipe : kitchen.recipe_names) {
        recipes.add(recipe.id);
    }
    return JsonText::object()
        .set("items", JsonText::array_of(kitchen.item_ids))
        .set("recipes", recipes)
        .str();
}

std::string card_of(const Venue& venue) {
    const Kitchen& kitchen = *venue.kitchen;
    return JsonObject()
        .text("id", kitchen.id)
        .text("name", kitchen.name)
        .text("blurb", kitchen.blurb)
        .number("difficulty", kitchen.difficulty)
        .number("time_s", static_cast<double>(kitchen.level.time_ticks) / ticks_per_second)
        .raw("target_score", JsonText::array_of(kitchen.level.target_score).str())
        .number("min_cooks", venue.min_cooks)
        .number("max_cooks", venue.max_cooks)
        .line();
}

}  // namespace

Campaign::Campaign(std::span<const std::shared_ptr<const Kitchen>> kitchens)
    : rules(hash_text(rules_fingerprint())) {
    std::vector<std::string> cards;
    for (const auto& kitchen : kitchens) {
        venues.push_back({.kitchen = kitchen,
                          .min_cooks = std::max(1, smallest_crew(kitchen->level)),
                          .max_cooks = static_cast<int>(kitchen->level.starts.size()),
                          .level_json = level_json(*kitchen),
                          .names_json = names_of(*kitchen)});
        cards.push_back(card_of(venues.back()));
    }
    cards_json = JsonObject().raw("levels", json_list(cards)).line();
}

std::optional<std::size_t> Campaign::index_of(std::string_view id) const {
    const auto found =
        std::ranges::find_if(venues, [id](const Venue& venue) { return venue.kitchen->id == id; });
    return found == venues.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - venues.begin()));
}

}  // namespace undercooked
