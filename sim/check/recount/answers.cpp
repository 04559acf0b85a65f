// The rules' table of what a press does, by fixture and hand, and their reach zone.
#include <cstdlib>

#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

constexpr int longest_reach = 1600;

constexpr Answer refused(Denial reason) {
    return {EventType::denied, reason};
}

constexpr Answer either(bool works, EventType effect, Denial otherwise) {
    return works ? Answer{effect} : refused(otherwise);
}

Answer with_an_empty_hand(const Books& books, FixtureKind kind, const Fixture& fixture) {
    const bool stocked = !fixture.food.empty();
    switch (kind) {
        case FixtureKind::spawn_shelf:
            return {EventType::picked};
        case FixtureKind::counter:
            return either(stocked, EventType::picked, Denial::nothing_here);
        case FixtureKind::chop_board:
            return either(stocked,
                          books.choppable(fixture.food) ? EventType::work_started : EventType::picked,
                          Denial::nothing_here);
        case FixtureKind::stove:
            return fixture.phase == StovePhase::dirty
                       ? Answer{EventType::work_started}
                       : either(fixture.phase == StovePhase::cooked, EventType::picked,
                                stocked ? Denial::station_busy : Denial::nothing_here);
        case FixtureKind::prep:
            return stocked ? either(fixture.food.plated || books.kept.clean_plates > 0, EventType::plated,
                                    Denial::no_clean_plate)
                           : refused(Denial::nothing_here);
        default:
            return refused(Denial::nothing_here);
    }
}

bool ready_to_cook(const Books& books, const Food& food) {
    return !food.plated && books.quality(food) > 0 &&
           std::ranges::all_of(used(food.portions), [&](Portion portion) {
               const Item item = books.level.items[portion.item];
               return item.cook_ticks > 0 &&
                      portion.form == (item.chop_ticks > 0 ? Form::chopped : Form::raw);
           });
}

Answer at_the_window(const Books& books, const Food& hand) {
    if (books.quality(hand) == 0) {
        return refused(Denial::burnt);
    }
    if (!hand.plated) {
        return refused(Denial::no_target);
    }
    if (order_for(books, hand) != nullptr) {
        return {EventType::served};
    }
    if (!std::ranges::contains(books.level.recipes, hand.portions, &Recipe::portions)) {
        return refused(Denial::incomplete);
    }
    return refused(books.kept.orders.empty() ? Denial::no_orders : Denial::wrong_recipe);
}

Answer with_a_full_hand(const Books& books, const Food& hand, const FixtureSpec& spec,
                        const Fixture& fixture) {
    const int together = count_of(hand.portions) + count_of(fixture.food.portions);
    switch (spec.kind) {
        case FixtureKind::spawn_shelf:
            return !hand.plated && hand.portions == Portions{Portion{spec.item, Form::raw}}
                       ? Answer{EventType::returned}
                       : either(fixture.food.empty(), EventType::placed, Denial::hands_full);
        case FixtureKind::counter:
            return either(fixture.food.empty(), EventType::placed, Denial::station_busy);
        case FixtureKind::chop_board:
            return books.choppable(hand) ? either(books.quality(fixture.food) == 0, EventType::work_started,
                                                  Denial::station_busy)
                                         : refused(Denial::wrong_item);
        case FixtureKind::stove:
            return ready_to_cook(books, hand)
                       ? either(fixture.phase != StovePhase::dirty && together <= stove_portions,
                                EventType::placed, Denial::station_busy)
                       : refused(Denial::wrong_item);
        case FixtureKind::prep:
            return either(together <= max_portions, EventType::placed, Denial::station_busy);
        case FixtureKind::trash:
            return {EventType::work_started};
        default:
            return at_the_window(books, hand);
    }
}

}  // namespace

Answer answer_for(const Books& books, const Food& hand, FixtureId id, const Fixture& fixture) {
    const FixtureSpec& spec = books.level.fixtures[id];
    if (spec.kind == FixtureKind::sink) {
        return either(books.kept.dirty_plates > 0, EventType::work_started, Denial::nothing_here);
    }
    return hand.empty() ? with_an_empty_hand(books, spec.kind, fixture)
                        : with_a_full_hand(books, hand, spec, fixture);
}

Order* order_for(const Books& books, const Food& dish) {
    for (const int banquet : {0, 1}) {
        for (Order& order : books.kept.orders) {
            if (order.banquet == banquet && books.level.recipes[order.recipe].portions == dish.portions) {
                return &order;
            }
        }
    }
    return nullptr;
}

FixtureId fixture_in_reach(const Books& books, Seat seat) {
    const Level& level = books.level;
    const Point at = books.kept.position[seat];
    const Cell here = cell_of(at);
    const Cell facing = facing_of(books.seen.state.aim[seat]);
    const Tile& front = level.tile(here + facing);
    if (front.fixture != no_fixture) {
        return front.fixture;
    }
    FixtureId nearest = level.tile(here).fixture;
    int least = longest_reach * longest_reach + 1;
    for (const int sign : {-1, 1}) {
        const Cell aside = facing.x == 0 ? Cell{sign, 0} : Cell{0, sign};
        const FixtureId id = level.tile(here + facing + aside).fixture;
        if (id == no_fixture) {
            continue;
        }
        const Point centre = centre_of(here + facing + aside);
        const int forward = std::abs(facing.x == 0 ? centre.y - at.y : centre.x - at.x);
        const int sideways = std::abs(facing.x == 0 ? centre.x - at.x : centre.y - at.y);
        const Tile& beside = level.tile(here + aside);
        const bool barred = (front.wall && forward <= sideways) || (beside.wall && sideways <= forward) ||
                            (front.blocks && beside.blocks);
        if (const int distance = forward * forward + sideways * sideways; !barred && distance < least) {
            nearest = id;
            least = distance;
        }
    }
    return nearest;
}

}  // namespace undercooked::check
