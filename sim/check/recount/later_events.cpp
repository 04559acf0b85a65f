// The events that no button gave. Each needs grounds; that none comes late is for `no_deadlock` to see.
#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

void enter_stove_timer(Books& books, const Event& event) {
    Fixture& stove = books.kept.fixtures[event.fixture];
    if (event.type == EventType::cooked) {
        books.require(stove.phase == StovePhase::cooking && stove.cooked_at <= books.now, event,
                      "no batch is due");
        stove.phase = StovePhase::cooked;
        for (Portion& portion : stove.food.portions) {
            portion.form = portion.form == Form::none ? Form::none : Form::cooked;
        }
    } else {
        books.require(stove.phase == StovePhase::cooked &&
                          books.now - stove.cooked_at >= books.kept.tuning.burn_after_ticks,
                      event, "no batch has been left that long");
        stove.phase = StovePhase::dirty;
        stove.food.quality = 0;
        if (books.level.hazards.fire && books.fire_at(event.fixture) == nullptr &&
            books.kept.hazards.fires.size() < max_fires) {
            books.expect_somewhere({.type = EventType::smoking, .fixture = event.fixture});
        }
    }
}

void enter_miss(Books& books, const Event& event) {
    State& kept = books.kept;
    Order* order =
        std::ranges::find_if(kept.orders, [&](const Order& live) { return live.expires_at <= books.now; });
    if (books.require(order != kept.orders.end() && order->recipe == event.recipe, event,
                      "no such order has run out")) {
        books.require(event.points == -books.level.orders.penalty, event, "that is not the level's penalty");
        kept.orders.erase(order);
        books.charge(books.level.orders.penalty);
        kept.streak = 0;
        kept.shift.missed_at = books.level.shift.endless() ? books.now : 0;
        ++kept.missed;
    }
}

bool rail_is_full(const Books& books) {
    return std::ranges::count(books.kept.orders, 0, &Order::banquet) >= books.level.orders.max;
}

/// The draws are taken from the state, and held to their ranges.
void enter_order(Books& books, const Event& event) {
    State& kept = books.kept;
    const State& state = books.seen.state;
    const OrderRules& rules = books.level.orders;
    const Order* added = std::ranges::find(state.orders, ++kept.orders_added, &Order::number);
    if (!books.require(added != state.orders.end() && kept.orders.size() < max_live_orders, event,
                       "the rail has no new order")) {
        return;
    }
    books.require(std::ranges::contains(rules.menu, event.recipe), event, "its recipe is not on the menu");
    Tick deadline = percent_of(rules.deadline_ticks, kept.tuning.deadline_percent);
    if (added->banquet != 0) {
        const Tick interval = books.level.shift.banquet_interval_ticks;
        books.require(interval > 0 && books.now % interval == 0, event, "no banquet is due");
        deadline = books.level.shift.banquet_deadline_ticks;
    } else {
        const int pace = std::max(25, 100 - kept.shift.step * books.level.shift.haste_percent);
        books.require(books.now >= kept.next_order_at && !rail_is_full(books), event,
                      "none is due, or the rail is full");
        kept.next_order_at =
            std::clamp(state.next_order_at, books.now + percent_of(rules.min_interval_ticks, pace),
                       books.now + percent_of(rules.max_interval_ticks, pace));
    }
    kept.orders.push_back({kept.orders_added, books.now, books.now + deadline, event.recipe, added->banquet});
}

void enter_verdict(Books& books, const Event& event) {
    if (books.seen.state.verdict == Verdict::aborted) {
        books.require(books.seen.input.command == Command::abort, event, "nothing aborted the round");
        books.require(books.level.shift.endless() || books.now < books.kept.ends_at, event,
                      "the buzzer decides a round before an abort does");
    }
    books.kept.decided_at = books.now;
}

void enter_later_event(Books& books, const Event& event) {
    State& kept = books.kept;
    const bool at_fixture = event.fixture < kept.fixtures.size();
    const bool by_cook = event.cook < kept.crew;
    if (!books.require((at_fixture || event.fixture == no_fixture) && (by_cook || event.cook == no_seat),
                       event, "there is no such cook or fixture")) {
        return;
    }
    switch (event.type) {
        case EventType::cooked:
        case EventType::burnt:
            if (books.require(at_fixture, event, "it names no stove")) {
                enter_stove_timer(books, event);
            }
            return;
        case EventType::spoiled:
            if (books.require(at_fixture || by_cook, event, "it names no food")) {
                Food& food = at_fixture ? kept.fixtures[event.fixture].food : kept.cooks[event.cook].hand;
                books.require(food.decay > 0 && books.quality(food) == 0, event,
                              "no food there has just run out of quality");
                food = books.settled(food, 0);
            }
            return;
        case EventType::order_missed:
            return enter_miss(books, event);
        case EventType::order_added:
            return enter_order(books, event);
        case EventType::round_end:
            return enter_verdict(books, event);
        case EventType::handed_off:
        case EventType::chopped:
        case EventType::washed:
        case EventType::trashed:
        case EventType::doused:
        case EventType::banquet_served:
            books.require(false, event, "no press or held button gives that");
            return;
        default:
            return enter_hazard(books, event);
    }
}

void expect_shift_notices(Books& books) {
    const Tick interval = books.level.shift.banquet_interval_ticks;
    const auto& orders = books.kept.orders;
    if (interval > 0 && books.now % interval == 0) {
        const auto recipe =
            static_cast<RecipeId>(orders.empty() ? no_recipe : orders[orders.size() - 1].recipe);
        books.expect_somewhere({.type = EventType::banquet_ordered, .recipe = recipe});
    }
    if (books.now == books.kept.ends_at) {
        books.expect_somewhere({.type = EventType::overtime});
    }
}

}  // namespace

void enter_later_events(Books& books) {
    for (const Event* event = books.next_event(); event != nullptr && !books.seen.failure;
         event = books.next_event()) {
        books.eventful = true;
        enter_later_event(books, *event);
    }
    if (books.now >= books.kept.next_order_at && rail_is_full(books)) {
        books.kept.next_order_at = books.now + full_rail_retry_ticks;
    }
    if (!books.level.plain) {
        expect_floor_notices(books);
    }
    if (books.level.hazards.throwing) {
        enter_flights(books);
    }
    if (books.level.shift.endless()) {
        expect_shift_notices(books);
        enter_cards(books);
    }
}

}  // namespace undercooked::check
