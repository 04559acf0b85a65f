// `non_overlap`: no cook overlaps another, a blocking tile or the map's edge, or passes through any.
#include "sim/check/bodies.hpp"
#include "sim/check/inspection.hpp"

namespace undercooked::check {

void check_non_overlap(const Inspection& seen) {
    const auto& position = seen.state.position;
    for (Seat seat = 0; seat < seen.state.crew; ++seat) {
        const Point here = position[seat];
        const Point was = seen.before.position[seat];
        if (in_terrain(seen.level, here.x, here.y)) {
            seen.fail("terrain", {seat}, "cook {} at ({}, {}) overlaps a blocking tile or the map's edge",
                      {seat, here.x, here.y});
        }
        if (!within(here, was, tile_size + 1)) {
            seen.fail("jump", {seat}, "cook {} jumped from ({}, {}) to ({}, {})",
                      {seat, was.x, was.y, here.x, here.y});
        }
        for (Seat other = 0; other < seat; ++other) {
            if (within(here, position[other], cook_size)) {
                seen.fail("cooks", {other, seat},
                          "cooks {} at ({}, {}) and {} at ({}, {}) are less than {} apart",
                          {other, position[other].x, position[other].y, seat, here.x, here.y, cook_size});
            }
        }
    }
}

}  // namespace undercooked::check
