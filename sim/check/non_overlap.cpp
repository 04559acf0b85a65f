// `non_overlap`: no cook overlaps another, a blocking tile or the map's edge, or passes through any.
#include "sim/check/bodies.hpp"
#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

/// Whether a cook can have come from `was` to `here` in one tick, by its own means or by a portal.
bool plausible(const Level& level, Point was, Point here) {
    const int furthest = level.hazards.dash ? 2 * tile_size : tile_size;
    const Cell cell = cell_of(here);
    return within(here, was, furthest + 1) ||
           (same(here, centre_of(cell)) && within(centre_of(level.twin_of(cell)), was, furthest + 1));
}

void check_place(const Inspection& seen, Seat seat) {
    const Point here = seen.state.position[seat];
    const Point was = seen.before.position[seat];
    if (seen.quiet && same(here, was)) {
        return;
    }
    if (in_terrain(seen.level, here.x, here.y)) {
        seen.fail("terrain", {seat}, "cook {} at ({}, {}) overlaps a blocking tile or the map's edge",
                  {seat, here.x, here.y});
    }
    if (in_closed_gate(seen.level, seen.state.hazards.closed_gates, here)) {
        seen.fail("gate", {seat}, "cook {} at ({}, {}) overlaps a closed gate", {seat, here.x, here.y});
    }
    if (!plausible(seen.level, was, here)) {
        seen.fail("jump", {seat}, "cook {} jumped from ({}, {}) to ({}, {})",
                  {seat, was.x, was.y, here.x, here.y});
    }
}

void check_apart(const Inspection& seen, Seat first, Seat second) {
    const Point a = seen.state.position[first];
    const Point b = seen.state.position[second];
    if (within(a, b, cook_size)) {
        seen.fail("cooks", {first, second}, "cooks {} at ({}, {}) and {} at ({}, {}) are less than {} apart",
                  {first, a.x, a.y, second, b.x, b.y, cook_size});
    }
}

}  // namespace

void check_non_overlap(const Inspection& seen) {
    for (Seat seat = 0; seat < seen.state.crew; ++seat) {
        check_place(seen, seat);
        for (Seat other = 0; other < seat; ++other) {
            check_apart(seen, other, seat);
        }
    }
}

}  // namespace undercooked::check
