#include "sim/check/regions.hpp"

namespace undercooked {

Regions::Regions(const Level& level) {
    FixedVector<Cell, std::size_t{max_side} * max_side> found;
    for (std::size_t seat = 0; seat < level.starts.size(); ++seat) {
        const auto visit = [&](Cell cell) {
            if (!level.tile(cell).blocks && at(cell) == 0) {
                of_tile_[Level::index_of(cell)] = static_cast<Rooms>(1 << seat);
                found.push_back(cell);
            }
        };
        found.clear();
        visit(level.starts[seat]);
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Cell way : four_ways) {
                visit(found[next] + way);
            }
            visit(level.twin_of(found[next]));
        }
    }
    for (std::size_t id = 0; id < level.fixtures.size(); ++id) {
        const FixtureSpec& fixture = level.fixtures[id];
        of_fixture_[id] = at(fixture.cell);
        for (const Cell way : four_ways) {
            of_fixture_[id] |= at(fixture.cell + way);
        }
        of_kind_[static_cast<std::size_t>(fixture.kind)] |= of_fixture_[id];
    }
}

}  // namespace undercooked
