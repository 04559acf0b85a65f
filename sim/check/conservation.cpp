// `conservation`: no portion, plate or order appears or vanishes.
#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

void check_portions(const Inspection& seen) {
    const State& state = seen.state;
    std::array<std::int16_t, max_items> in_kitchen{};
    const auto count = [&](const Food& food) {
        for (int slot = 0; slot < max_portions && food.portions[slot].form != Form::none; ++slot) {
            ++in_kitchen[food.portions[slot].item];
        }
    };
    for (const Cook& cook : state.cooks) {
        count(cook.hand);
    }
    for (const Flight& flight : state.hazards.flights) {
        count(flight.food);
    }
    for (const FixtureId id : seen.memory.in_use) {
        count(state.fixtures[id].food);
    }
    for (int item = 0; item < std::ssize(state.ledger); ++item) {
        const Ledger& book = state.ledger[item];
        if (book.taken !=
            std::int64_t{in_kitchen[item]} + book.returned + book.served + book.trashed + book.wasted) {
            seen.fail(
                "portions", {},
                "ingredient {}: {} taken, but {} in the kitchen + {} returned + {} served + {} trashed + "
                "{} wasted",
                {item, book.taken, in_kitchen[item], book.returned, book.served, book.trashed, book.wasted});
        }
    }
}

}  // namespace

void check_conservation(const Inspection& seen) {
    if (seen.quiet) {
        return;
    }
    const State& state = seen.state;
    check_portions(seen);
    const std::int64_t stock = std::int64_t{seen.level.plates} + state.tuning.extra_plates;
    if (state.clean_plates < 0 || state.dirty_plates < 0 ||
        std::int64_t{state.clean_plates} + state.dirty_plates != stock) {
        seen.fail("plates", {}, "{} clean + {} dirty plates, from a stock of {}",
                  {state.clean_plates, state.dirty_plates, stock});
    }
    if (state.orders_added != std::ssize(state.orders) + std::int64_t{state.served} + state.missed) {
        seen.fail("orders", {}, "{} orders added, but {} live + {} served + {} missed",
                  {state.orders_added, std::ssize(state.orders), state.served, state.missed});
    }
}

}  // namespace undercooked::check
