// Reports use tiles, seconds and ids, never the kernel's units or numbering.
#include "sim/content/report.hpp"

#include "sim/content/names.hpp"
#include "sim/content/review.hpp"
#include "sim/kernel/result.hpp"

namespace undercooked {
namespace {

std::string food_json(const Kitchen& kitchen, const Food& food, Tick now) {
    if (food.empty()) {
        return "null";
    }
    std::vector<std::string> parts;
    for (const Portion portion : used(food.portions)) {
        parts.push_back(JsonObject()
                            .text("item", item_id(kitchen, portion.item))
                            .text("form", name_of(portion.form))
                            .line());
    }
    JsonObject object;
    object.flag("plated", food.plated)
        .raw("parts", json_list(parts))
        .number("quality", static_cast<double>(food.quality_at(now)) / full_quality);
    return object.line();
}

std::string cook_json(const Kitchen& kitchen, const State& state, Seat seat) {
    const Cook& cook = state.cooks[seat];
    JsonObject object;
    object.number("x", tiles_of(state.position[seat].x))
        .number("y", tiles_of(state.position[seat].y))
        .text("facing", facing_name(state.aim[seat]))
        .raw("holding", food_json(kitchen, cook.hand, state.tick))
        .number("score", cook.score)
        .number("dishes", cook.dishes);
    return object.line();
}

std::string fixture_json(const Kitchen& kitchen, const State& state, std::size_t index) {
    const FixtureSpec& spec = kitchen.level.fixtures[index];
    const Fixture& fixture = state.fixtures[index];
    JsonObject object;
    object.number("x", spec.cell.x)
        .number("y", spec.cell.y)
        .text("kind", name_of(spec.kind))
        .raw("holding", food_json(kitchen, fixture.food, state.tick))
        .number("progress_s", seconds_of(fixture.progress));
    if (spec.kind == FixtureKind::stove) {
        object.text("phase", name_of(fixture.phase)).number("cooked_at", fixture.cooked_at);
    }
    return object.line();
}

std::string event_json(const Kitchen& kitchen, const Event& event) {
    JsonObject object;
    object.number("tick", event.tick).text("type", name_of(event.type));
    if (event.cook != no_seat) {
        object.number("cook", event.cook);
    }
    if (event.from != no_seat) {
        object.number("from", event.from);
    }
    if (event.type == EventType::denied) {
        object.text("reason", name_of(event.reason));
    }
    if (event.type == EventType::served || event.points != 0) {
        object.number("points", event.points);
    }
    if (event.recipe != no_recipe) {
        object.text("recipe", recipe_id(kitchen, event.recipe));
    }
    if (event.fixture < kitchen.level.fixtures.size()) {
        const Cell cell = kitchen.level.fixtures[event.fixture].cell;
        object.number("x", cell.x).number("y", cell.y);
    }
    return object.line();
}

}  // namespace

JsonObject& add_result(JsonObject& object, const Kitchen& kitchen, const State& state) {
    std::vector<std::string> cooks;
    for (Seat seat = 0; seat < std::min<int>(state.crew, max_cooks); ++seat) {
        cooks.push_back(cook_json(kitchen, state, seat));
    }
    return object.text("result", name_of(state.verdict))
        .number("score", state.score)
        .number("target", state.target)
        .number("stars", stars_of(state))
        .number("time_left", seconds_of(ticks_left(state)))
        .number("served", state.served)
        .number("missed", state.missed)
        .number("wasted", state.wasted)
        .number("longest_streak", state.longest_streak)
        .raw("cooks", json_list(cooks));
}

JsonObject& add_state(JsonObject& object, const Kitchen& kitchen, const State& state) {
    std::vector<std::string> orders;
    for (const Order& order : state.orders) {
        JsonObject ticket;
        ticket.text("recipe", recipe_id(kitchen, order.recipe))
            .number("added_at", order.added_at)
            .number("expires_at", order.expires_at);
        orders.push_back(ticket.line());
    }
    std::vector<std::string> fixtures;
    for (std::size_t index = 0; index < state.fixtures.size(); ++index) {
        if (state.fixtures[index] != Fixture{}) {
            fixtures.push_back(fixture_json(kitchen, state, index));
        }
    }
    return add_result(object, kitchen, state)
        .number("streak", state.streak)
        .number("clean_plates", state.clean_plates)
        .number("dirty_plates", state.dirty_plates)
        .raw("orders", json_list(orders))
        .raw("fixtures", json_list(fixtures));
}

std::string events_json(const Kitchen& kitchen, std::span<const Event> events) {
    std::vector<std::string> list;
    list.reserve(events.size());
    for (const Event& event : events) {
        list.push_back(event_json(kitchen, event));
    }
    return json_list(list);
}

}  // namespace undercooked
