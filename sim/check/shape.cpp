// Part of `bounds`: every index and length is in range, so that rules and checkers may follow them.
#include <bit>

#include "sim/check/bodies.hpp"
#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

/// No food, and an unused fixture, are all zeros, which is quicker to test than their fields are.
template <class T>
bool all_zeros(const T& value) {
    std::uint32_t bits = 0;
#pragma GCC unroll 16
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value)) {
        bits |= word;
    }
    return bits == 0;
}

bool well_formed(const Level& level, const Food& food) {
    if (food.empty()) {
        return all_zeros(food);
    }
    Portion last = food.portions[0];
    for (const Portion portion : food.portions) {
        const bool fits = portion.form == Form::none ? portion.item == 0
                                                     : portion.item < level.items.size() &&
                                                           last.form != Form::none && last <= portion;
        if (!fits) {
            return false;
        }
        last = portion;
    }
    return true;
}

void check_cook_shape(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const FixtureId work = state.working_at[seat];
    if (seat >= state.crew) {
        if (state.position[seat] != Point{} || !state.cooks[seat].hand.empty() || work != no_fixture) {
            seen.fail("empty_seat", {seat}, "seat {} is empty, but has a position, food or work", {seat});
        }
    } else if (!well_formed(seen.level, state.cooks[seat].hand)) {
        seen.fail("food", {seat}, "cook {} holds food whose portions are unknown, unsorted or missing",
                  {seat});
    } else if (work != no_fixture && work >= state.fixtures.size()) {
        seen.fail("work", {seat}, "cook {} works at fixture {}, which does not exist", {seat, work});
    }
}

void check_hazard_shape(const Inspection& seen) {
    const Level& level = seen.level;
    const Hazards& hazards = seen.state.hazards;
    const auto on_map = [&](Cell cell) {
        return between(cell.x, 0, level.width - 1) && between(cell.y, 0, level.height - 1);
    };
    const bool fits =
        std::ranges::all_of(hazards.flights,
                            [&](const Flight& flight) {
                                return well_formed(level, flight.food) && !flight.food.plated &&
                                       on_map(cell_of(flight.position));
                            }) &&
        std::ranges::all_of(hazards.spills, on_map, &Spill::cell) &&
        std::ranges::all_of(hazards.fires, [&](Fire fire) { return fire.fixture < level.fixtures.size(); }) &&
        std::uint64_t{hazards.closed_gates} >> level.gates.size() == 0 &&
        std::ranges::all_of(seen.state.shift.offer,
                            [&](std::uint8_t card) { return card < level.shift.perks.size(); });
    if (!fits) {
        seen.fail("hazard", {},
                  "a thrown food, a spill, a fire, a gate or a perk card is not one of this level's");
    }
}

void check_stock_shape(const Inspection& seen) {
    const State& state = seen.state;
    const Level& level = seen.level;
    if (state.crew < 1 || state.crew > level.starts.size() ||
        state.fixtures.size() != level.fixtures.size() || state.ledger.size() != level.items.size()) {
        return seen.fail("level", {}, "the state's crew, fixtures or ingredients are not this level's");
    }
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        check_cook_shape(seen, seat);
    }
    seen.memory.in_use.clear();
    for (const Fixture& fixture : state.fixtures) {
        if (all_zeros(fixture)) [[likely]] {
            continue;
        }
        const auto id = static_cast<FixtureId>(&fixture - state.fixtures.begin());
        seen.memory.in_use.push_back(id);
        if (!well_formed(level, fixture.food)) {
            seen.fail("food", {.fixture = id},
                      "{fixture} holds food whose portions are unknown, unsorted or missing");
        }
    }
    for (const Order& order : state.orders) {
        if (order.recipe < 0 || order.recipe >= std::ssize(level.recipes)) {
            seen.fail("recipe", {}, "order {} is for recipe {}, which does not exist",
                      {order.number, order.recipe});
        }
    }
    check_hazard_shape(seen);
}

}  // namespace

void check_shape(const Inspection& seen) {
    if (!seen.quiet) {
        return check_stock_shape(seen);
    }
    for (Seat seat = seen.state.crew; seat < max_cooks; ++seat) {
        check_cook_shape(seen, seat);
    }
}

}  // namespace undercooked::check
