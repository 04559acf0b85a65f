// Part of `no_deadlock`: a cook with a free way moves, and held work advances.
#include "sim/check/bodies.hpp"
#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

constexpr int most_still_ticks = 10;

/// Whether terrain leaves room along an axis on which the intent is worth a thousandth of a tile a tick.
bool has_free_way(const Inspection& seen, Seat seat) {
    const Point here = seen.state.position[seat];
    const Move move = seen.input.moves[seat];
    const auto way = [&](int intent) {
        return std::clamp(intent * seen.state.tuning.top_speed / full_move, -1, 1);
    };
    const auto open = [&](int x, int y) {
        const Point there{static_cast<std::int16_t>(here.x + x), static_cast<std::int16_t>(here.y + y)};
        return !same(there, here) && !in_terrain(seen.level, there.x, there.y) &&
               !in_closed_gate(seen.level, seen.state.hazards.closed_gates, there);
    };
    // A conveyor may just cancel a cook's own speed.
    return (open(way(move.x()), 0) || open(0, way(move.y()))) &&
           seen.level.tile(cell_of(here)).surface != Surface::conveyor;
}

bool is_touched(const Inspection& seen, Seat seat) {
    for (Seat other = 0; other < seen.state.crew; ++other) {
        if (other != seat &&
            within(seen.state.position[seat], seen.state.position[other], cook_size + 2 * max_stride)) {
            return true;
        }
    }
    return false;
}

void check_moving(const Inspection& seen, Seat seat, int& still_ticks) {
    const State& state = seen.state;
    const Move move = seen.input.moves[seat];
    const Point aim = seen.before.aim[seat];
    const bool stuck = same(state.position[seat], seen.before.position[seat]) && move.x() == aim.x &&
                       move.y() == aim.y && state.tick > state.stunned_until[seat] &&
                       has_free_way(seen, seat) && !is_touched(seen, seat);
    still_ticks = stuck ? still_ticks + 1 : 0;
    if (still_ticks >= most_still_ticks) {
        seen.fail("stuck", {seat}, "cook {} has stood at ({}, {}) for {} ticks against a move of ({}, {})",
                  {seat, state.position[seat].x, state.position[seat].y, still_ticks, move.x(), move.y()});
    }
}

std::int32_t progress_of(const Level& level, const State& state, Seat seat, FixtureId at) {
    for (const Fire& fire : state.hazards.fires) {
        if (fire.fixture == at && fire.lit()) {
            return fire.progress;
        }
    }
    return level.fixtures[at].kind == FixtureKind::trash ? state.cooks[seat].trash_progress
                                                         : state.fixtures[at].progress;
}

/// Only the tile straight ahead is judged: the rest of the reach zone is a rule's business.
void check_working(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const FixtureId id = state.working_at[seat];
    if (id == no_fixture) {
        return;
    }
    if ((seen.input.buttons[seat] & act_button) == 0) {
        return seen.fail("released", {.cook = seat, .fixture = id},
                         "cook {} works at {fixture} with the button up", {seat});
    }
    const Cell ahead = cell_of(seen.before.position[seat]) + facing_of(state.aim[seat]);
    if (id != seen.before.working_at[seat] || ahead != seen.level.fixtures[id].cell ||
        state.tick <= seen.before.stunned_until[seat] || !seen.events.empty()) {
        return;
    }
    const std::int32_t was = progress_of(seen.level, seen.before, seat, id);
    const std::int32_t progress = progress_of(seen.level, state, seat, id);
    if (progress != was + 1) {
        seen.fail("work", {.cook = seat, .fixture = id},
                  "cook {} held the button at {fixture}, whose progress went from {} to {}",
                  {seat, was, progress});
    }
}

}  // namespace

void check_progress(const Inspection& seen) {
    for (Seat seat = 0; seat < seen.state.crew; ++seat) {
        check_moving(seen, seat, seen.memory.still_ticks[seat]);
        check_working(seen, seat);
    }
}

}  // namespace undercooked::check
