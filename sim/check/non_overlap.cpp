// `non_overlap`: no cook overlaps another, a blocking tile or the map's edge, or passes through any.
#include "sim/check/bodies.hpp"
#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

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
    if (!within(here, was, tile_size + 1)) {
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
