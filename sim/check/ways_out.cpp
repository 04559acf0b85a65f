// Part of `no_deadlock`: a full hand can be emptied, and whatever is dirty can be washed.
#include <utility>

#include "sim/check/inspection.hpp"

namespace undercooked::check {

void check_ways_out(const Inspection& seen) {
    const State& state = seen.state;
    Rooms staffed = 0;
    for (Seat seat = 0; seat < seen.state.crew; ++seat) {
        const Rooms room = seen.regions.at(cell_of(state.position[seat]));
        staffed |= room;
        if ((room & seen.regions.reaching(FixtureKind::trash)) == 0) {
            seen.fail("no_trash", {seat}, "cook {} is in a region with no trash", {seat});
        }
    }
    if (std::exchange(seen.memory.staffed, staffed) == staffed && seen.quiet) {
        return;
    }
    if (state.dirty_plates > 0 && (staffed & seen.regions.reaching(FixtureKind::sink)) == 0) {
        seen.fail("no_sink", {}, "{} plate(s) are dirty, and no cook can reach a sink", {state.dirty_plates});
    }
    for (const FixtureId id : seen.memory.in_use) {
        if (state.fixtures[id].phase == StovePhase::dirty && (staffed & seen.regions.reaching(id)) == 0) {
            seen.fail("no_washer", {.fixture = id}, "{fixture} is dirty, and no cook can reach it");
        }
    }
}

}  // namespace undercooked::check
