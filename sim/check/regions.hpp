// The kitchen's rooms: who can walk where, and so reach what.
#pragma once

#include "sim/kernel/level.hpp"

namespace undercooked {

/// One bit for each room, named after the first seat that starts in it.
using Rooms = std::uint8_t;

class Regions {
public:
    explicit Regions(const Level& level);

    /// The room that holds this tile; none if it blocks, or if no start leads to it.
    [[nodiscard]] Rooms at(Cell cell) const { return of_tile_[Level::index_of(cell)]; }
    /// The rooms from which a fixture can be used: those beside it, or under it.
    [[nodiscard]] Rooms reaching(FixtureId id) const { return of_fixture_[id]; }
    /// The rooms from which some fixture of this kind can be used.
    [[nodiscard]] Rooms reaching(FixtureKind kind) const { return of_kind_[static_cast<std::size_t>(kind)]; }

private:
    std::array<Rooms, std::size_t{tile_stride} * tile_stride> of_tile_{};
    std::array<Rooms, max_fixtures> of_fixture_{};
    std::array<Rooms, fixture_kinds> of_kind_{};
};

}  // namespace undercooked
