#include "sim/bot/tricks.hpp"

#include "sim/kernel/rules/throw.hpp"

namespace undercooked::bot {
namespace {

/// A dash, and braking after it, cover nearly this many tiles.
constexpr int dash_tiles = 3;

bool worth_dashing(Scene& scene, Seat seat, Cell way) {
    const State& state = *scene.state;
    const Dash& dash = state.hazards.dashes[seat];
    if (state.tick < std::max(dash.until, dash.stalled_until) ||
        dash.cool_at - state.tick + state.tuning.dash_heat > state.tuning.most_heat) {
        return false;
    }
    const FixtureId goal = scene.errands[seat].fixture;
    Cell cell = scene.floor[scene.nodes[seat]].cell;
    for (int tiles = 1; tiles <= dash_tiles; ++tiles) {
        cell = cell + way;
        const Node node = scene.floor.at(cell);
        if (node == no_node || scene.level.tile(cell).surface != Surface::none ||
            scene.steps(node, goal) != scene.steps(scene.nodes[seat], goal) - tiles ||
            std::ranges::contains(scene.nodes, node) ||
            std::ranges::contains(state.hazards.spills, cell, &Spill::cell)) {
            return false;
        }
    }
    return true;
}

bool worth_throwing(const Scene& scene, Seat seat, Cell way) {
    const Errand& errand = scene.errands[seat];
    const Food& hand = scene.hand(seat);
    const Cell gap = scene.level.fixtures[errand.fixture].cell - cell_of(scene.state->position[seat]);
    const int tiles = gap.x * way.x + gap.y * way.y;
    const FixtureKind kind = scene.kind(errand.fixture);
    if (!errand.press || hand.empty() || hand.plated || tiles < 3 ||
        tiles > scene.state->tuning.throw_tiles || gap != Cell{way.x * tiles, way.y * tiles} ||
        kind < FixtureKind::counter || kind > FixtureKind::prep ||
        !scene.state->hazards.flights[seat].food.empty()) {
        return false;
    }
    State scratch = *scene.state;
    Events unused;
    const rules::Substep now{scene.level, scratch, unused};
    return rules::throw_distance(now, seat) == tiles &&
           rules::takes_throw(rules::Use(now, seat, errand.fixture));
}

}  // namespace

Buttons trick(Scene& scene, Seat seat, Move move) {
    const State& state = *scene.state;
    const Cell way = facing_of(state.aim[seat]);
    if (scene.errands[seat].fixture == no_fixture || state.buttons[seat] != 0 ||
        move != Move(way.x * full_move, way.y * full_move)) {
        return 0;
    }
    if (scene.level.hazards.throwing && worth_throwing(scene, seat, way)) {
        return throw_button;
    }
    return scene.level.hazards.dash && worth_dashing(scene, seat, way) ? dash_button : 0;
}

}  // namespace undercooked::bot
