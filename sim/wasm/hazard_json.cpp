// What is about to happen, such as where a throw would land, is asked of the rules, on a copy of the state.
#include "sim/wasm/hazard_json.hpp"

#include "sim/kernel/rules/conveyor.hpp"
#include "sim/kernel/rules/throw.hpp"
#include "sim/wasm/figures.hpp"

namespace undercooked {
namespace {

/// How long a gate's bars take to rise or fall, and food to slide to the next counter.
constexpr double gate_swing_ticks = 3;
constexpr Tick belt_slide_ticks = 8;

struct Rehearsal {
    explicit Rehearsal(const State& from) : state(from) {}
    State state;
    Events events;
};

void write_surface(JsonOut& out, const Level& level, Cell cell) {
    const TileSpec& tile = level.grid[cell.y][cell.x];
    write_cell(out, cell);
    out.word("kind", name_of(tile.surface));
    out.flag("raised", tile.kind != FixtureKind::none);
    out.number("link", tile.link);
    out.object("way", [&] { write_cell(out, step_of(tile.way)); });
}

void write_spill(JsonOut& out, const Spill& spill, double now) {
    write_cell(out, spill.cell);
    out.decimal("fallen", 1 - share(spill.wet_at - 1 - now, warning_ticks));
    out.decimal("left", share(spill.dry_at - now, spill.dry_at - spill.wet_at));
}

void write_fire(JsonOut& out, const Fire& fire, const Tuning& tuning, double now) {
    out.number("fixture", fire.fixture);
    out.flag("lit", fire.lit());
    out.decimal("fuse", share(fire.lit_at - now, smoke_ticks));
    out.decimal("doused", share(fire.progress, tuning.douse_ticks));
}

void write_gate(JsonOut& out, const Level& level, const View& view, const Gate& gate) {
    const auto [open_ticks, closed_ticks, offset_ticks] = gate.schedule;
    const Tick cycle = open_ticks + closed_ticks;
    const Tick whole = (view.hazard_state_tick() + offset_ticks) % cycle;
    const double into = whole + (double{view.hazard_tick()} - view.hazard_state_tick());
    const bool closed = gate_closed_at(level, view.kitchen, gate.cell);
    const double left = (closed ? cycle : open_ticks) - into;
    write_cell(out, gate.cell);
    out.decimal("shut", closed ? share(std::min(into - open_ticks + 2, left), gate_swing_ticks) : 0);
    out.flag("closing", !closed && whole >= open_ticks - warning_ticks);
    out.decimal("left", share(left, closed ? closed_ticks : open_ticks));
}

void write_flight(JsonOut& out, const View& view, Seat thrower) {
    const Flight& flight = view.kitchen.hazards.flights[thrower];
    const double since = double{view.hazard_tick()} - view.hazard_state_tick();
    out.number("cook", thrower);
    out.decimal("x", (flight.position.x + flight.velocity.x * since) / tile_size);
    out.decimal("y", (flight.position.y + flight.velocity.y * since) / tile_size);
    out.decimal("tilesLeft", (flight.lands_at - double{view.hazard_tick()}) * flight_speed / tile_size);
    write_food(out, flight.food, view.kitchen.tick);
}

/// Food slides just before the beat that moves it, so no memory of the last beat is needed.
void write_belts(JsonOut& out, const Level& level, const View& view) {
    const Tick beat = view.kitchen.tuning.conveyor_beat_ticks;
    const Tick span = std::min(belt_slide_ticks, beat - 2);
    const Tick next_beat = (view.hazard_state_tick() / beat + 1) * beat;
    const double slide = 1 - share(next_beat - 1 - double{view.hazard_tick()}, span);
    out.decimal("rolled", double{view.hazard_tick()} * view.kitchen.tuning.conveyor_speed / tile_size);
    out.decimal("slide", slide * slide * (3 - 2 * slide));
    out.list("sliding", [&] {
        if (level.conveyors.empty()) {
            return;
        }
        Rehearsal next(view.kitchen);
        rules::convey({level, next.state, next.events});
        for (const Event& moved : next.events) {
            out.number("", moved.fixture);
        }
    });
}

void write_throw(JsonOut& out, const Level& level, const View& view, Seat seat) {
    Rehearsal next(view.kitchen);
    const rules::Substep now{level, next.state, next.events};
    Flight& flight = next.state.hazards.flights[seat];
    const double ticks_left = flight.food.empty() ? 0 : flight.lands_at - double{view.hazard_tick()};
    out.decimal("wait", share(ticks_left * flight_speed, next.state.tuning.throw_tiles * tile_size));
    rules::throw_food(now, seat);
    const bool ready = next.events[0].type == EventType::thrown;
    out.flag("ready", ready);
    for (; ready && !flight.food.empty(); ++next.state.tick) {
        rules::fly(now, seat, Input{}.arrival);
    }
    const Event& end = next.events[next.events.size() - 1];
    if (end.type == EventType::caught) {
        out.number("catcher", end.cook);
    } else if (end.type == EventType::landed) {
        out.number("fixture", end.fixture);
    }
}

}  // namespace

void write_hazard_plan(JsonOut& out, const Level& level) {
    out.object("features", [&] {
        out.flag("dash", level.hazards.dash);
        out.flag("throw", level.hazards.throwing);
    });
    out.list("surfaces", [&] {
        for (int y = 0; y < level.height; ++y) {
            for (int x = 0; x < level.width; ++x) {
                if (level.grid[y][x].surface != Surface::none) {
                    out.object("", [&] { write_surface(out, level, {x, y}); });
                }
            }
        }
    });
}

void write_hazards(JsonOut& out, const Level& level, const View& view) {
    const Hazards& hazards = view.kitchen.hazards;
    const double now = view.hazard_tick();
    out.object("hazards", [&] {
        out.objects("spills", hazards.spills, [&](const Spill& spill) { write_spill(out, spill, now); });
        out.objects("fires", hazards.fires,
                    [&](const Fire& fire) { write_fire(out, fire, view.kitchen.tuning, now); });
        out.objects("gates", level.gates, [&](const Gate& gate) { write_gate(out, level, view, gate); });
        out.list("flights", [&] {
            for (Seat seat = 0; seat < view.kitchen.crew; ++seat) {
                if (!hazards.flights[seat].food.empty()) {
                    out.object("", [&] { write_flight(out, view, seat); });
                }
            }
        });
        write_belts(out, level, view);
    });
}

void write_abilities(JsonOut& out, const Level& level, const View& view, Seat seat) {
    if (level.hazards.dash) {
        const Dash& dash = view.kitchen.hazards.dashes[seat];
        const double now = view.hazard_tick();
        out.object("dash", [&] {
            out.flag("active", now < dash.until && view.kitchen.verdict == Verdict::playing);
            out.flag("stalled", now < dash.stalled_until);
            out.decimal("heat", share(dash.cool_at - now, view.kitchen.tuning.most_heat));
            out.flag("risky",
                     dash.cool_at - now + view.kitchen.tuning.dash_heat > view.kitchen.tuning.most_heat);
        });
    }
    if (level.hazards.throwing) {
        out.object("throw", [&] { write_throw(out, level, view, seat); });
    }
}

}  // namespace undercooked
