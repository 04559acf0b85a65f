#include "sim/wasm/named_kitchen.hpp"

#include "sim/content/json_writer.hpp"
#include "sim/content/level_file.hpp"
#include "sim/wasm/kitchen_json.hpp"

namespace undercooked {

std::string named_kitchen_json(const Kitchen& kitchen) {
    std::string plan;
    JsonOut out(plan);
    write_kitchen(out, kitchen.level);
    std::vector<std::string> items;
    std::ranges::transform(kitchen.item_ids, std::back_inserter(items), json_string);
    std::vector<std::string> recipes;
    std::ranges::transform(kitchen.recipe_names, std::back_inserter(recipes), json_string, &RecipeName::id);
    return JsonObject()
        .text("plan", plan)
        .raw("names", JsonObject().raw("items", json_list(items)).raw("recipes", json_list(recipes)).line())
        .raw("level", level_json(kitchen))
        .line();
}

}  // namespace undercooked
