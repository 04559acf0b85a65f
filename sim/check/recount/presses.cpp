// Each press, in order of arrival: the event that it must give, and what that does.
#include <utility>

#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

/// base × quality × streak × time, in whole numbers over one denominator, rounded half up.
std::int32_t points_due(const Books& books, const Order& order, const Food& dish) {
    const std::int64_t base =
        std::int64_t{books.level.recipes[order.recipe].base_score} * books.kept.tuning.points_percent / 100;
    const std::int64_t whole = order.expires_at - order.added_at;
    const std::int64_t time_halves = 3 * whole - (books.now - order.added_at);
    const std::int64_t over =
        base * books.quality(dish) * (10 + std::min(books.kept.streak, 5)) * time_halves;
    const std::int64_t under = whole * 2 * 10 * full_quality;
    return static_cast<std::int32_t>(over / under + (2 * (over % under) >= under ? 1 : 0));
}

void enter_dish(Books& books, Event event) {
    State& kept = books.kept;
    Cook& cook = kept.cooks[event.cook];
    const auto credit = [&](const Event& earning) {
        books.expect(earning);
        kept.score += earning.points;
        cook.score += earning.points;
    };
    Order* order = order_for(books, cook.hand);
    kept.longest_streak = std::max(kept.longest_streak, ++kept.streak);
    event.points = points_due(books, *order, cook.hand);
    event.recipe = static_cast<RecipeId>(order->recipe);
    credit(event);
    const bool of_banquet = order->banquet != 0;
    kept.orders.erase(order);
    books.write_off(cook.hand, &Ledger::served);
    ++kept.served;
    ++cook.dishes;
    if (of_banquet && std::ranges::none_of(kept.orders, &Order::banquet)) {
        credit({.points = books.level.shift.banquet_bonus,
                .type = EventType::banquet_served,
                .cook = event.cook});
    }
}

void enter_pick(Books& books, const Event& event) {
    State& kept = books.kept;
    const Fixture was = std::exchange(kept.fixtures[event.fixture], {});
    Food food = was.food;
    if (food.empty()) {
        food = {.portions = {Portion{books.level.fixtures[event.fixture].item, Form::raw}},
                .quality = full_quality};
        ++kept.ledger[food.portions[0].item].taken;
    } else if (event.type == EventType::plated && !std::exchange(food.plated, true)) {
        --kept.clean_plates;
        ++kept.dirty_plates;
    }
    kept.cooks[event.cook].hand = books.in_a_hand(food);
    books.expect(event);
    if (books.kind_of(event.fixture) == FixtureKind::counter && was.placed_by != event.cook &&
        was.placed_at + hand_off_ticks >= books.now) {
        books.expect({.type = EventType::handed_off,
                      .cook = event.cook,
                      .from = was.placed_by,
                      .fixture = event.fixture});
    }
}

void enter_effect(Books& books, const Event& event) {
    Food& hand = books.kept.cooks[event.cook].hand;
    Fixture& fixture = books.kept.fixtures[event.fixture];
    switch (event.type) {
        case EventType::served:
            return enter_dish(books, event);
        case EventType::picked:
        case EventType::plated:
            return enter_pick(books, event);
        case EventType::placed:
            books.load(hand, event.fixture, event.cook);
            break;
        case EventType::returned:
            books.write_off(hand, &Ledger::returned);
            break;
        default:
            books.kept.working_at[event.cook] = event.fixture;
            if (books.kind_of(event.fixture) == FixtureKind::chop_board && !hand.empty()) {
                if (!fixture.food.empty()) {
                    books.expect({.type = EventType::wasted, .cook = event.cook, .fixture = event.fixture});
                    books.waste(fixture.food);
                }
                fixture = {};
                books.load(hand, event.fixture, event.cook);
            }
    }
    books.expect(event);
}

/// The fixtures that presses have used in this substep, as they stood before each.
using Contested = FixedVector<std::pair<FixtureId, Fixture>, max_cooks>;

void enter_press(Books& books, Seat seat, Contested& contested) {
    const State& kept = books.kept;
    if (books.stunned(seat)) {
        return books.expect({.type = EventType::denied, .reason = Denial::stunned, .cook = seat});
    }
    const FixtureId id = fixture_in_reach(books, seat);
    if (id == no_fixture) {
        const Cell facing = facing_of(books.seen.state.aim[seat]);
        const bool near =
            books.level.tile(cell_of(kept.position[seat]) + facing + facing).fixture != no_fixture;
        return books.expect({.type = EventType::denied,
                             .reason = near ? Denial::out_of_reach : Denial::nothing_here,
                             .cook = seat});
    }
    if (books.ablaze(id)) {
        books.kept.working_at[seat] = id;
        return books.expect({.type = EventType::work_started, .cook = seat, .fixture = id});
    }
    const Food& hand = kept.cooks[seat].hand;
    const Answer answer = answer_for(books, hand, id, kept.fixtures[id]);
    if (answer.type != EventType::denied) {
        contested.push_back({id, kept.fixtures[id]});
        return enter_effect(books, {.type = answer.type, .cook = seat, .fixture = id});
    }
    const auto* first = std::ranges::find(contested, id, &Contested::value_type::first);
    const bool beaten =
        first != contested.end() && answer_for(books, hand, id, first->second).type != EventType::denied;
    books.expect({.type = EventType::denied,
                  .reason = beaten ? Denial::contested_lost : answer.reason,
                  .cook = seat,
                  .fixture = id});
}

}  // namespace

void enter_presses(Books& books) {
    Contested contested;
    for (const Seat seat : books.seen.input.arrival) {
        if (seat < books.kept.crew &&
            (books.seen.input.buttons[seat] & ~books.kept.buttons[seat] & act_button) != 0) {
            enter_press(books, seat, contested);
        }
    }
}

}  // namespace undercooked::check
