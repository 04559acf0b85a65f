#include "sim/plan/access.hpp"

#include <bit>

namespace undercooked {
namespace {

FixtureId end_of_conveyor(const Level& level, FixtureId id) {
    for (std::size_t moves = 0; moves <= level.conveyors.size(); ++moves) {
        if (level.fixtures[id].feeds == no_fixture) {
            return id;
        }
        id = level.fixtures[id].feeds;
    }
    return no_fixture;
}

/// `neighbours` has, by cook, those who can pass it food over a counter.
Passes count_passes(const PerCook<Seats>& neighbours, Seats receivers) {
    Passes passes{no_way, no_way, no_way, no_way};
    for (std::uint8_t count = 0; count < no_way; ++count) {
        Seats givers = receivers;
        for (Seat seat = 0; seat < max_cooks; ++seat) {
            if ((receivers & seat_bit(seat)) != 0) {
                passes[seat] = std::min(passes[seat], count);
                givers |= neighbours[seat];
            }
        }
        receivers = givers;
    }
    return passes;
}

}  // namespace

Access::Access(const Level& level, const Floor& floor, Passing& passing, const Places& places) {
    for (Seat seat = 0; seat < static_cast<Seat>(places.size()); ++seat) {
        const std::vector<bool> reached = passing.reachable(floor, places, seat);
        for (Node node = 0; node < static_cast<Node>(floor.size()); ++node) {
            walkers_[Level::index_of(floor[node].cell)] |= reached[node] ? seat_bit(seat) : 0;
        }
    }
    equals_.fill(first_seats(max_cooks));
    for (FixtureId id = 0; id < static_cast<FixtureId>(level.fixtures.size()); ++id) {
        note_fixture(level, id);
    }
    PerCook<Seats> neighbours{};
    for (const FixtureId counter : all(FixtureKind::counter)) {
        for (Seat seat = 0; seat < max_cooks; ++seat) {
            neighbours[seat] |= (receivers(counter) & seat_bit(seat)) != 0 ? users_[counter] : 0;
        }
    }
    for (Seats seats = 0; seats <= first_seats(max_cooks); ++seats) {
        passes_[seats] = count_passes(neighbours, seats);
    }
}

void Access::note_fixture(const Level& level, FixtureId id) {
    const FixtureSpec& fixture = level.fixtures[id];
    const auto kind = static_cast<std::size_t>(fixture.kind);
    Seats users = 0;
    for (const Cell way : four_ways) {
        users |= steady(level, fixture.cell + way) ? walkers(fixture.cell + way) : 0;
    }
    users_[id] = users;
    if (users != 0) {
        by_kind_[kind].push_back(id);
    }
    for (Seats onward = 0; onward <= first_seats(max_cooks); ++onward) {
        feeders_[kind][onward] |= (users & onward) != 0 ? users : 0;
    }
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        equals_[seat] &= (users & seat_bit(seat)) != 0 ? users : ~users;
    }
    ends_[id] = end_of_conveyor(level, id);
    if (fixture.feeds != no_fixture) {
        fed_.set(fixture.feeds);
    }
}

Access::Access(const Level& level, int crew) {
    const Floor floor(level);
    Passing passing(floor);
    Places places;
    for (int seat = 0; seat < crew; ++seat) {
        places.push_back(floor.at(level.starts[seat]));
    }
    *this = Access(level, floor, passing, places);
}

bool Access::bridges(FixtureId id) const {
    return ends_[id] != id ||
           (users_[id] != 0 && (users_[id] & ~equals_[std::countr_zero(users_[id])]) != 0) || fed_.test(id);
}

Seats with_a_way(const Passes& passes) {
    Seats seats = 0;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        seats |= passes[seat] < no_way ? seat_bit(seat) : 0;
    }
    return seats;
}

}  // namespace undercooked
