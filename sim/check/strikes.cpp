// Part of `feedback`: a spill or a portal that should have acted on a cook has. The recount cannot tell, as
// a cook who is passed over changes nothing but its motion.
#include "sim/check/bodies.hpp"
#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

void check_slip(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const Cell cell = cell_of(state.position[seat]);
    if (cell == cell_of(seen.before.position[seat])) {
        return;
    }
    const auto [x, y] = state.velocity[seat];
    const int top = state.tuning.top_speed;
    const auto wet_here = [&](const Spill& spill) {
        return spill.cell == cell && state.tick >= spill.wet_at;
    };
    if (4 * (x * x + y * y) > top * top && std::ranges::any_of(state.hazards.spills, wet_here)) {
        seen.fail("slip", {seat}, "cook {} has run onto the wet spill at ({}, {}), and runs on",
                  {seat, cell.x, cell.y});
    }
}

void check_portal(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const Point here = state.position[seat];
    const Cell cell = cell_of(here);
    const auto near_middle = [&](int reach) {
        return seen.level.tile(cell).surface == Surface::portal && within(here, centre_of(cell), reach);
    };
    if (state.hazards.in_portal[seat]) {
        if (!near_middle(portal_rim)) {
            seen.fail("portal", {seat},
                      "cook {} has left the portal that it came from, and still counts as in it", {seat});
        }
        return;
    }
    // Another's teleport may have freed the exit after this cook's turn.
    if (!near_middle(portal_eye) || state.tick <= state.stunned_until[seat] ||
        std::ranges::contains(seen.events, EventType::teleported, &Event::type)) {
        return;
    }
    const auto at_exit = [&](Point at) { return within(at, centre_of(seen.level.twin_of(cell)), cook_size); };
    if (std::ranges::none_of(std::span(state.position).first(state.crew), at_exit)) {
        seen.fail("portal", {seat}, "cook {} stays in the portal at ({}, {}), though its twin is free",
                  {seat, cell.x, cell.y});
    }
}

}  // namespace

void check_strikes(const Inspection& seen) {
    for (Seat seat = 0; !seen.state.hazards.spills.empty() && seat < seen.state.crew; ++seat) {
        check_slip(seen, seat);
    }
    for (Seat seat = 0; !seen.level.portals.empty() && seat < seen.state.crew; ++seat) {
        check_portal(seen, seat);
    }
}

}  // namespace undercooked::check
