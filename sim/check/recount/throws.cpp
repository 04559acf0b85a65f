// Thrown food: where it is aimed, how it flies, and who or what takes it.
#include <utility>

#include "sim/check/bodies.hpp"
#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

bool takes_a_throw(const Books& books, const Food& food, FixtureId id) {
    if (id == no_fixture || books.ablaze(id) || books.kind_of(id) == FixtureKind::spawn_shelf) {
        return false;
    }
    return answer_for(books, food, id, books.kept.fixtures[id]).type ==
           (books.kind_of(id) == FixtureKind::chop_board ? EventType::work_started : EventType::placed);
}

/// The first teammate with a free hand, of those for whom `stands_there(seat)` holds.
template <class StandsThere>
Seat free_hand(const Books& books, Seat thrower, StandsThere stands_there) {
    for (Seat seat = 0; seat < books.kept.crew; ++seat) {
        if (seat != thrower && books.kept.cooks[seat].hand.empty() && !books.stunned(seat) &&
            stands_there(seat)) {
            return seat;
        }
    }
    return no_seat;
}

/// How many tiles a throw by this cook would go; 0 if it has not asked to throw, or cannot.
int tiles_thrown(const Books& books, Seat seat) {
    const State& kept = books.kept;
    const Level& level = books.level;
    const Food& food = kept.cooks[seat].hand;
    if (!level.hazards.throwing || !books.pressed(seat, throw_button) || books.stunned(seat) ||
        food.empty() || food.plated || !kept.hazards.flights[seat].food.empty()) {
        return 0;
    }
    const Cell way = facing_of(books.seen.state.aim[seat]);
    int tiles = 0;
    int to_fixture = 0;
    for (Cell cell = cell_of(kept.position[seat]) + way;
         tiles < kept.tuning.throw_tiles && cell.x >= 0 && cell.y >= 0 && cell.x < level.width &&
         cell.y < level.height && !level.tile(cell).wall && !gate_closed_at(level, kept, cell);
         cell = cell + way) {
        ++tiles;
        if (free_hand(books, seat, [&](Seat other) { return cell_of(kept.position[other]) == cell; }) !=
            no_seat) {
            return tiles;
        }
        to_fixture = takes_a_throw(books, food, level.tile(cell).fixture) ? tiles : to_fixture;
    }
    return to_fixture > 0 ? to_fixture : tiles;
}

/// Where this substep takes the food.
Point next_position(const Flight& flight) {
    return {static_cast<std::int16_t>(flight.position.x + flight.velocity.x),
            static_cast<std::int16_t>(flight.position.y + flight.velocity.y)};
}

bool passes(const Books& books, Seat thrower, Seat seat) {
    return within(books.seen.state.position[seat], next_position(books.kept.hazards.flights[thrower]),
                  cook_size);
}

/// For food that nobody has caught. A hand that another throw fills in this substep may have had that first.
void expect_any_catch(const Books& books, Seat thrower) {
    const Seat catcher = free_hand(books, thrower, [&](Seat seat) {
        return books.seen.state.cooks[seat].hand.empty() && passes(books, thrower, seat);
    });
    if (catcher != no_seat) {
        books.expect_somewhere({.type = EventType::caught, .cook = catcher, .from = thrower});
    }
}

}  // namespace

void enter_throw(Books& books, const Event& event) {
    State& kept = books.kept;
    const int tiles = tiles_thrown(books, event.cook);
    books.require(tiles > 0, event, "the cook did not ask to, or cannot");
    const Cell way = facing_of(books.seen.state.aim[event.cook]);
    kept.hazards.flights[event.cook] = {
        .food = books.settled(std::exchange(kept.cooks[event.cook].hand, {}), 0),
        .position = centre_of(cell_of(kept.position[event.cook])),
        .velocity = {static_cast<std::int16_t>(way.x * flight_speed),
                     static_cast<std::int16_t>(way.y * flight_speed)},
        .lands_at = books.now + tiles * tile_size / flight_speed - 1};
    books.stop_work(event.cook);
}

void expect_any_throw(const Books& books, Seat seat) {
    if (tiles_thrown(books, seat) > 0) {
        books.expect_somewhere({.type = EventType::thrown, .cook = seat});
    }
}

void enter_catch(Books& books, const Event& event) {
    const bool flying = event.from < max_cooks && !books.kept.hazards.flights[event.from].food.empty();
    const auto meets_it = [&](Seat seat) { return seat == event.cook && passes(books, event.from, seat); };
    if (books.require(flying && free_hand(books, event.from, meets_it) != no_seat, event,
                      "no free hand meets a teammate's throw")) {
        books.kept.cooks[event.cook].hand =
            books.in_a_hand(std::exchange(books.kept.hazards.flights[event.from].food, {}));
    }
}

void enter_landing(Books& books, const Event& event) {
    Flight& flight = books.kept.hazards.flights[event.cook];
    if (!books.require(!flight.food.empty() && books.now >= flight.lands_at, event,
                       "no throw comes down now")) {
        return;
    }
    expect_any_catch(books, event.cook);
    const Cell cell = cell_of(next_position(flight));
    const FixtureId id = books.level.tile(cell).fixture;
    if (event.fixture == no_fixture) {
        books.require(event.type == EventType::wasted && tile_of(event) == cell &&
                          !takes_a_throw(books, flight.food, id),
                      event, "it came down elsewhere, or on a fixture that takes it");
        return books.waste(flight.food);
    }
    Fixture& fixture = books.kept.fixtures[event.fixture];
    if (!books.require(event.fixture == id && takes_a_throw(books, flight.food, id), event,
                       "it came down elsewhere, or the fixture would not take that food from a hand")) {
        return;
    }
    if (event.type == EventType::wasted) {
        books.require(books.kind_of(id) == FixtureKind::chop_board, event,
                      "only a board's spoiled food is overwritten");
        books.waste(fixture.food);
        fixture = {};
    } else {
        books.load(flight.food, id, event.cook);
    }
}

void enter_flights(Books& books) {
    for (Seat seat = 0; seat < books.kept.crew; ++seat) {
        if (Flight& flight = books.kept.hazards.flights[seat]; flight.food.empty()) {
            flight = {};
        } else {
            expect_any_catch(books, seat);
            flight.position = next_position(flight);
        }
    }
}

}  // namespace undercooked::check
