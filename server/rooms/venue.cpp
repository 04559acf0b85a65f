// Every text is made here, so a room only copies it into its messages.
#include "server/rooms/venue.hpp"

#include <algorithm>

#include "sim/content/json_writer.hpp"
#include "sim/content/level_file.hpp"
#include "sim/plan/flow.hpp"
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
        .text("id", venue.id)
        .text("name", kitchen.name)
        .text("blurb", kitchen.blurb)
        .number("difficulty", kitchen.difficulty)
        .number("time_s", static_cast<double>(kitchen.level.time_ticks) / ticks_per_second)
        .raw("target_score", JsonText::array_of(kitchen.level.target_score).str())
        .number("min_cooks", venue.min_cooks)
        .number("max_cooks", venue.max_cooks)
        .flag("endless", venue.endless())
        .line();
}

}  // namespace

Venue::Venue(std::shared_ptr<const Kitchen> played, std::string called)
    : kitchen(std::move(played)),
      id(std::move(called)),
      min_cooks(std::max(1, smallest_crew(kitchen->level))),
      max_cooks(static_cast<int>(kitchen->level.starts.size())),
      level_json(undercooked::level_json(*kitchen)),
      names_json(names_of(*kitchen)),
      card_json(card_of(*this)) {}

}  // namespace undercooked
