#include "sim/check/recount/books.hpp"

#include <utility>

namespace undercooked::check {
namespace {

std::string event_words(const Level& level, const Event& event) {
    std::string words(name_of(event.type));
    if (event.reason != Denial::none) {
        words += " (" + std::string(name_of(event.reason)) + ")";
    }
    if (event.points != 0) {
        words += " for " + std::to_string(event.points) + " points";
    }
    if (event.cook != no_seat) {
        words += " by cook " + std::to_string(event.cook);
    }
    if (event.from != no_seat) {
        words += " from cook " + std::to_string(event.from);
    }
    if (event.fixture < level.fixtures.size()) {
        const auto& [x, y] = level.fixtures[event.fixture].cell;
        words += " at the " + std::string(name_of(level.fixtures[event.fixture].kind)) + " at (" +
                 std::to_string(x) + ", " + std::to_string(y) + ")";
    }
    return words;
}

[[gnu::cold, gnu::noinline]] void report_wrong_event(const Inspection& seen, const Event& due,
                                                     const Event* found) {
    const bool only_points = found != nullptr && found->type == due.type && found->points != due.points;
    seen.as("feedback")
        .fail(only_points ? "points" : "answer", {.cook = due.cook, .fixture = due.fixture},
              "the rules give " + event_words(seen.level, due) + ", but the substep gave " +
                  (found != nullptr ? event_words(seen.level, *found) : "nothing"));
}

[[gnu::cold, gnu::noinline]] void report_groundless(const Inspection& seen, const Event& event,
                                                    const char* although) {
    seen.as("feedback").fail("groundless", {}, event_words(seen.level, event) + ", although " + although);
}

}  // namespace

void Books::expect(Event event) {
    event.tick = now;
    eventful |= event.type != EventType::denied;
    if (const Event* found = next_event(); found == nullptr || *found != event) {
        report_wrong_event(seen, event, found);
    }
}

void Books::expect_somewhere(Event event) const {
    event.tick = now;
    if (!std::ranges::contains(seen.events, event)) {
        report_wrong_event(seen, event, nullptr);
    }
}

bool Books::require(bool holds, const Event& event, const char* although) const {
    if (!holds) {
        report_groundless(seen, event, although);
    }
    return holds;
}

Fire* Books::fire_at(FixtureId id) const {
    Fire* fire = std::ranges::find(kept.hazards.fires, id, &Fire::fixture);
    return fire == kept.hazards.fires.end() ? nullptr : fire;
}

bool Books::choppable(const Food& food) const {
    return count_of(food.portions) == 1 && food.portions[0].form == Form::raw && !food.plated &&
           level.items[food.portions[0].item].chop_ticks > 0 && quality(food) > 0;
}

Food Books::settled(Food food, int decay) const {
    food.quality = static_cast<std::int16_t>(quality(food));
    const bool decays = decay > 0 && food.quality > 0;
    food.decay = static_cast<std::uint8_t>(decays ? decay : 0);
    food.since = decays ? now : 0;
    return food;
}

Food Books::in_a_hand(const Food& food) const {
    const auto prepared = [](Portion portion) {
        return portion.form == Form::chopped || portion.form == Form::cooked;
    };
    return settled(food, std::ranges::any_of(food.portions, prepared) ? kept.tuning.hand_decay : 0);
}

void Books::load(Food& food, FixtureId id, Seat seat) {
    Fixture& fixture = kept.fixtures[id];
    const FixtureKind kind = kind_of(id);
    Food pile =
        settled(std::exchange(food, {}), kind == FixtureKind::chop_board ? kept.tuning.board_decay : 0);
    if (kind == FixtureKind::counter) {
        fixture.placed_at = now;
        fixture.placed_by = seat;
    } else if (kind == FixtureKind::stove) {
        fixture.cooked_at = fixture.phase == StovePhase::cooking ? fixture.cooked_at : now;
        fixture.phase = StovePhase::cooking;
        for (const Portion portion : used(pile.portions)) {
            fixture.cooked_at += percent_of(level.items[portion.item].cook_ticks, kept.tuning.cook_percent);
        }
    }
    for (const Portion portion : used(fixture.food.portions)) {
        add_portion(pile.portions, portion);
        pile.quality = std::min(pile.quality, fixture.food.quality);
        pile.plated |= fixture.food.plated;
    }
    fixture.food = pile;
}

void Books::write_off(Food& food, std::int32_t Ledger::* column) {
    for (const Portion portion : used(food.portions)) {
        kept.ledger[portion.item].*column += 1;
    }
    food = {};
}

void Books::waste(Food& food) {
    write_off(food, &Ledger::wasted);
    ++kept.wasted;
}

void Books::stop_work(Seat seat) {
    kept.working_at[seat] = no_fixture;
    kept.cooks[seat].trash_progress = 0;
}

void Books::end_fire(FixtureId id) {
    kept.hazards.fires.erase(fire_at(id));
    std::ranges::replace(kept.working_at, id, no_fixture);
}

void Books::clear_smoke(FixtureId source) {
    auto& fires = kept.hazards.fires;
    for (std::size_t place = fires.size(); place-- > 0;) {
        if (!fires[place].lit() && fires[place].source == source) {
            fires.erase(&fires[place]);
        }
    }
}

}  // namespace undercooked::check
