// Reports use tiles, seconds and ids, never the kernel's units or numbering.
#include "sim/content/report.hpp"

#include "sim/content/names.hpp"
#include "sim/content/review.hpp"
#include "sim/kernel/result.hpp"

namespace undercooked {
namespace {

JsonObject tile_object(Cell cell) {
    return JsonObject().number("x", cell.x).number("y", cell.y);
}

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
    if (state.stunned_until[seat] > state.tick) {
        object.number("stunned_until", state.stunned_until[seat]);
    }
    if (kitchen.level.hazards.dash) {
        const Dash& dash = state.hazards.dashes[seat];
        object.number("heat_s", seconds_of(std::max(0, dash.cool_at - state.tick)))
            .flag("overheated", state.tick < dash.stalled_until);
    }
    return object.line();
}

std::string fixture_json(const Kitchen& kitchen, const State& state, std::size_t index) {
    const FixtureSpec& spec = kitchen.level.fixtures[index];
    const Fixture& fixture = state.fixtures[index];
    JsonObject object = tile_object(spec.cell);
    object.text("kind", name_of(spec.kind))
        .raw("holding", food_json(kitchen, fixture.food, state.tick))
        .number("progress_s", seconds_of(fixture.progress));
    if (spec.kind == FixtureKind::stove) {
        object.text("phase", name_of(fixture.phase)).number("cooked_at", fixture.cooked_at);
    }
    return object.line();
}

std::string live_hazards_json(const Kitchen& kitchen, const State& state) {
    const Level& level = kitchen.level;
    std::vector<std::string> spills;
    for (const Spill& spill : state.hazards.spills) {
        spills.push_back(
            tile_object(spill.cell).number("wet_at", spill.wet_at).number("dry_at", spill.dry_at).line());
    }
    std::vector<std::string> fires;
    for (const Fire& fire : state.hazards.fires) {
        fires.push_back(tile_object(fixture_cell(kitchen, fire.fixture))
                            .flag("lit", fire.lit())
                            .number("lit_at", fire.lit_at)
                            .number("progress_s", seconds_of(fire.progress))
                            .line());
    }
    std::vector<std::string> gates;
    for (const Gate& gate : level.gates) {
        gates.push_back(
            tile_object(gate.cell).flag("closed", gate_closed_at(level, state, gate.cell)).line());
    }
    std::vector<std::string> flights;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if (const Flight& flight = state.hazards.flights[seat]; !flight.food.empty()) {
            JsonObject object;
            object.number("x", tiles_of(flight.position.x))
                .number("y", tiles_of(flight.position.y))
                .number("from", seat)
                .raw("food", food_json(kitchen, flight.food, state.tick));
            flights.push_back(object.line());
        }
    }
    JsonObject object;
    object.raw("spills", json_list(spills))
        .raw("fires", json_list(fires))
        .raw("gates", json_list(gates))
        .raw("flights", json_list(flights));
    return object.line();
}

std::string live_shift_json(const Kitchen& kitchen, const State& state) {
    const ShiftRules& rules = kitchen.level.shift;
    const Shift& shift = state.shift;
    std::vector<std::string> offer;
    for (const std::uint8_t card : shift.offer) {
        offer.push_back(json_string(perk_name(kitchen, card).id));
    }
    JsonObject perks;
    for (std::size_t perk = 0; perk < max_perks; ++perk) {
        if (shift.tiers[perk] > 0) {
            perks.number(perk_name(kitchen, perk).id, shift.tiers[perk]);
        }
    }
    JsonObject object;
    object.number("step", shift.step)
        .number("next_step_score", rules.score_of_step(std::int64_t{shift.step} + 1))
        .raw("perks", perks.line())
        .raw("offer", json_list(offer));
    if (!offer.empty()) {
        object.number("picks_at", shift.picks_at);
    }
    return object.number("rerolls", rules.rerolls - shift.rerolls_used)
        .number("banishes", rules.banishes - shift.banishes_used)
        .line();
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
    if (event.type == EventType::perk_picked || event.type == EventType::perk_banished) {
        object.text("perk", perk_name(kitchen, event.subject).id);
    }
    if (const std::optional<Cell> cell =
            event.fixture == no_fixture ? subject_cell(event) : fixture_cell(kitchen, event.fixture)) {
        object.number("x", cell->x).number("y", cell->y);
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
        orders.push_back((order.banquet != 0 ? ticket.flag("banquet", true) : ticket).line());
    }
    std::vector<std::string> fixtures;
    for (std::size_t index = 0; index < state.fixtures.size(); ++index) {
        if (state.fixtures[index] != Fixture{}) {
            fixtures.push_back(fixture_json(kitchen, state, index));
        }
    }
    add_result(object, kitchen, state)
        .number("streak", state.streak)
        .number("clean_plates", state.clean_plates)
        .number("dirty_plates", state.dirty_plates)
        .raw("orders", json_list(orders))
        .raw("fixtures", json_list(fixtures));
    if (kitchen.level.hazards != HazardRules{}) {
        object.raw("hazards", live_hazards_json(kitchen, state));
    }
    return kitchen.level.shift.endless() ? object.raw("shift", live_shift_json(kitchen, state)) : object;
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
