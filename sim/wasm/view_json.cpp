// Turns deadlines into fractions, and ids into names or absences.
#include "sim/wasm/view_json.hpp"

#include <cmath>

#include "sim/kernel/result.hpp"
#include "sim/kernel/rules/chop_board.hpp"
#include "sim/kernel/rules/reach.hpp"
#include "sim/kernel/rules/stun.hpp"
#include "sim/wasm/figures.hpp"
#include "sim/wasm/hazard_json.hpp"
#include "sim/wasm/shift_json.hpp"

namespace undercooked {
namespace {

void write_id(JsonOut& out, std::string_view key, std::uint8_t id, std::uint8_t absent) {
    if (id != absent) {
        out.number(key, id);
    }
}

std::string_view facing_word(Point aim) {
    const Cell facing = facing_of(aim);
    if (facing.x != 0) {
        return facing.x < 0 ? "left" : "right";
    }
    return facing.y < 0 ? "up" : "down";
}

void write_cook(JsonOut& out, const Level& level, const View& view, Seat seat) {
    const State& state = view.kitchen;
    const Point velocity = state.velocity[seat];
    const FixtureId reach = target_of(level, state, seat);
    const bool playing = state.verdict == Verdict::playing;
    const double speed = std::sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    out.decimal("x", view.spots[seat].x);
    out.decimal("y", view.spots[seat].y);
    out.word("facing", facing_word(state.aim[seat]));
    out.decimal("speed", playing ? share(speed, state.tuning.top_speed) : 0);
    out.flag("working", playing && reach != no_fixture && state.working_at[seat] == reach);
    out.flag("stunned", playing && state.tick > 0 && rules::is_stunned(state, seat));
    out.decimal("trashing", share(state.cooks[seat].trash_progress, state.tuning.trash_ticks));
    write_id(out, "reach", reach, no_fixture);
    write_food(out, state.cooks[seat].hand, state.tick);
    write_abilities(out, level, view, seat);
}

/// How far along the chopping, cooking or washing is.
double progress_of(const Level& level, const View& view, FixtureId id) {
    const Fixture& fixture = view.kitchen.fixtures[id];
    if (fixture.phase == StovePhase::cooking) {
        Tick total = 0;
        for (const Portion portion : used(fixture.food.portions)) {
            const Tick ticks =
                percent_of(level.items[portion.item].cook_ticks, view.kitchen.tuning.cook_percent);
            total += portion.form == Form::cooked ? 0 : ticks;
        }
        return 1 - share(fixture.cooked_at - double{view.tick}, total);
    }
    if (level.fixtures[id].kind == FixtureKind::chop_board) {
        const Tick total =
            fixture.food.lone_raw() ? rules::chop_ticks_of(level, view.kitchen, fixture.food) : 0;
        return share(fixture.progress, total);
    }
    return share(fixture.progress, view.kitchen.tuning.wash_ticks);
}

void write_busy_fixtures(JsonOut& out, const Level& level, const View& view) {
    const State& state = view.kitchen;
    for (std::size_t id = 0; id < state.fixtures.size(); ++id) {
        const Fixture& fixture = state.fixtures[id];
        if (fixture == Fixture{}) {
            continue;
        }
        const double waited = fixture.phase == StovePhase::cooked ? double{view.tick} - fixture.cooked_at : 0;
        out.object("", [&] {
            out.number("id", static_cast<FixtureId>(id));
            out.word("phase", name_of(fixture.phase));
            out.decimal("progress", progress_of(level, view, static_cast<FixtureId>(id)));
            out.decimal("burn", share(waited, state.tuning.burn_after_ticks));
            write_food(out, fixture.food, state.tick);
        });
    }
}

void write_event(JsonOut& out, const Event& event) {
    out.word("type", name_of(event.type));
    out.word("reason", name_of(event.reason));
    out.number("points", event.points);
    write_id(out, "cook", event.cook, no_seat);
    write_id(out, "from", event.from, no_seat);
    write_id(out, "fixture", event.fixture, no_fixture);
    write_id(out, "recipe", event.recipe, no_recipe);
    const bool is_of_perk = event.type == EventType::perk_picked || event.type == EventType::perk_banished;
    if (is_of_perk) {
        out.number("perk", event.subject);
    } else if (event.subject != 0) {
        out.object("tile", [&] { write_cell(out, {event.subject % max_side, event.subject / max_side}); });
    }
}

void write_standing(JsonOut& out, const State& state) {
    const Tick now = state.ends_at - ticks_left(state);
    out.word("verdict", name_of(state.verdict));
    out.number("score", state.score);
    out.number("target", state.target);
    out.number("streak", state.streak);
    out.number("cleanPlates", state.clean_plates);
    out.number("dirtyPlates", state.dirty_plates);
    out.decimal("seconds", in_seconds(std::max(0, ticks_left(state))));
    auto rail = state.orders;
    rail.resize(rail.size() - std::ranges::remove(rail, 1, &Order::banquet).size());
    out.objects("orders", rail, [&](const Order& order) {
        out.number("number", order.number);
        out.number("recipe", order.recipe);
        out.decimal("left", share(order.expires_at - now, order.expires_at - order.added_at));
        out.decimal("seconds", in_seconds(order.expires_at - now));
    });
}

}  // namespace

void write_view(JsonOut& out, const Level& level, const View& view, const State& confirmed) {
    out.object("", [&] {
        out.decimal("tick", view.tick);
        out.list("cooks", [&] {
            for (Seat seat = 0; seat < view.kitchen.crew; ++seat) {
                out.object("", [&] { write_cook(out, level, view, seat); });
            }
        });
        out.list("busy", [&] { write_busy_fixtures(out, level, view); });
        out.objects("events", view.events, [&](const Event& event) { write_event(out, event); });
        write_hazards(out, level, view);
        write_standing(out, confirmed);
        write_shift(out, level, confirmed);
    });
}

}  // namespace undercooked
