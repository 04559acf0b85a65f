// Who can use which fixture, and who can pass food to whom.
#pragma once

#include <bitset>

#include "sim/plan/passing.hpp"

namespace undercooked {

/// One bit for each seat.
using Seats = std::uint8_t;

constexpr Seats seat_bit(int seat) {
    return static_cast<Seats>(1 << seat);
}

constexpr Seats first_seats(int crew) {
    return static_cast<Seats>((1 << crew) - 1);
}

/// For each cook, how many passes over counters it takes to get food to where it is wanted.
using Passes = PerCook<std::uint8_t>;
inline constexpr std::uint8_t no_way = max_cooks;

/// Cooks who share a dead end can each reach only part of it, so this goes by cook and not by room.
class Access {
public:
    Access() = default;
    /// For cooks who stand on these, distinct, nodes.
    Access(const Level& level, const Floor& floor, Passing& passing, const Places& places);
    /// For a crew on its starts.
    Access(const Level& level, int crew);

    /// The cooks who can stand beside the fixture.
    [[nodiscard]] Seats users(FixtureId id) const { return users_[id]; }
    /// Where food that is set down there comes to rest: the end of a conveyor, and none on one that loops.
    [[nodiscard]] FixtureId end_of(FixtureId id) const { return ends_[id]; }
    /// The cooks who can take it from there.
    [[nodiscard]] Seats receivers(FixtureId id) const {
        return ends_[id] == no_fixture ? 0 : users_[ends_[id]];
    }
    /// The cooks who can stand beside some fixture of this kind.
    [[nodiscard]] Seats users(FixtureKind kind) const { return feeders(kind, first_seats(max_cooks)); }
    /// The same, counting only the fixtures that one of `onward` can use too.
    [[nodiscard]] Seats feeders(FixtureKind kind, Seats onward) const {
        return feeders_[static_cast<std::size_t>(kind)][onward];
    }
    /// The fixtures of this kind that somebody can use.
    [[nodiscard]] std::span<const FixtureId> all(FixtureKind kind) const {
        return by_kind_[static_cast<std::size_t>(kind)];
    }
    /// The cooks who can stand on the tile.
    [[nodiscard]] Seats walkers(Cell cell) const { return walkers_[Level::index_of(cell)]; }
    /// Whether it may be needed for passing: it is part of a conveyor, or its users differ in what else they
    /// reach.
    [[nodiscard]] bool bridges(FixtureId id) const;

    [[nodiscard]] Passes passes_to(Seats receivers) const { return passes_[receivers]; }

private:
    /// By `Seats`.
    template <class T>
    using PerSet = std::array<T, 1U << max_cooks>;

    void note_fixture(const Level& level, FixtureId id);

    std::array<Seats, std::size_t{tile_stride} * tile_stride> walkers_{};
    std::array<Seats, max_fixtures> users_{};
    std::array<FixtureId, max_fixtures> ends_{};
    /// The counters that a conveyor moves food onto.
    std::bitset<max_fixtures> fed_;
    std::array<FixedVector<FixtureId, max_fixtures>, fixture_kinds> by_kind_{};
    std::array<PerSet<Seats>, fixture_kinds> feeders_{};
    PerSet<Passes> passes_{};
    /// By cook: those who reach just what it reaches.
    PerCook<Seats> equals_{};
};

/// The cooks from whom there is a way.
Seats with_a_way(const Passes& passes);

}  // namespace undercooked
