// The events of hostile kitchens and the endless shift: their grounds, and what they do to food, work and
// cooks. What a hazard draws at random is taken from the state.
#include <utility>

#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

bool starts_a_dash(const Books& books, Seat seat) {
    const Dash& dash = books.kept.hazards.dashes[seat];
    return books.level.hazards.dash && books.pressed(seat, dash_button) && !books.stunned(seat) &&
           books.now > dash.until && books.now >= dash.stalled_until;
}

void enter_dash(Books& books, const Event& event) {
    Dash& dash = books.kept.hazards.dashes[event.cook];
    const Tuning& tuning = books.kept.tuning;
    books.require(starts_a_dash(books, event.cook), event,
                  "the cook did not ask to, or is stunned, dashing or stalled");
    const Tick heat = std::max(0, dash.cool_at - books.now) + tuning.dash_heat;
    dash.until = books.now + tuning.dash_ticks - 1;
    dash.cool_at = books.now + heat;
    if (heat > tuning.most_heat) {
        books.expect({.type = EventType::overheated, .cook = event.cook});
        dash.stalled_until = dash.cool_at;
    }
}

/// Whether the fire may now set this fixture smoking.
bool spreads_to(const Books& books, const Fire& fire, FixtureId id) {
    const auto& fixtures = books.level.fixtures;
    return books.now >= fire.spreads_at && fire.generation < fire_generations && id != fire.source &&
           std::ranges::contains(four_ways, fixtures[id].cell - fixtures[fire.fixture].cell);
}

/// Whether a conveyor has already brought food to the event's counter, on this beat.
bool has_just_arrived(const Books& books, const Event& event) {
    return std::any_of(books.seen.events.begin(), &event, [&](const Event& earlier) {
        return earlier.type == EventType::conveyed &&
               books.level.fixtures[earlier.fixture].feeds == event.fixture;
    });
}

/// Which neighbour a fire spreads to is taken from the state.
void enter_smoke(Books& books, const Event& event) {
    auto& fires = books.kept.hazards.fires;
    const auto& found = books.seen.state.hazards.fires;
    const Fire* const smoke = std::ranges::find(found, event.fixture, &Fire::fixture);
    if (!books.require(
            smoke != found.end() && books.fire_at(event.fixture) == nullptr && fires.size() < max_fires,
            event, "it has no new smoke")) {
        return;
    }
    const Event burning{.tick = books.now, .type = EventType::burnt, .fixture = event.fixture};
    const bool spread =
        books.ablaze(smoke->source) && spreads_to(books, *books.fire_at(smoke->source), event.fixture);
    books.require(
        spread || (smoke->source == event.fixture && std::ranges::contains(books.seen.events, burning)),
        event, "no batch has burnt there, and no fire has spread to it");
    const int generation = spread ? books.fire_at(smoke->source)->generation + 1 : 0;
    fires.push_back({.lit_at = books.now + smoke_ticks,
                     .fixture = event.fixture,
                     .source = smoke->source,
                     .generation = static_cast<std::uint8_t>(generation)});
}

void enter_for_cook(Books& books, const Event& event) {
    State& kept = books.kept;
    const Seat seat = event.cook;
    const Point now_at = books.seen.state.position[seat];
    const bool at_rest = books.seen.state.velocity[seat] == Point{};
    switch (event.type) {
        case EventType::stunned: {
            const auto wet_here = [&](const Spill& spill) {
                return spill.cell == cell_of(now_at) && books.now >= spill.wet_at;
            };
            books.require(!books.stunned(seat) && cell_of(now_at) != cell_of(kept.position[seat]) &&
                              std::ranges::any_of(books.seen.state.hazards.spills, wet_here),
                          event, "the cook has not just run onto a wet spill");
            books.require(at_rest, event, "the cook keeps its speed");
            kept.stunned_until[seat] = books.now + kept.tuning.stun_ticks;
            kept.hazards.dashes[seat].until = 0;
            return;
        }
        case EventType::dashed:
            return enter_dash(books, event);
        case EventType::fizzled:
            // A dash comes before a throw, so one that was due has been entered by now.
            books.require(!starts_a_dash(books, seat), event, "nothing keeps the cook from dashing");
            return expect_any_throw(books, seat);
        case EventType::overheated:
            books.require(false, event, "no dash has made the cook too hot");
            return;
        case EventType::teleported:
            books.require(!std::exchange(kept.hazards.in_portal[seat], true) && !books.stunned(seat) &&
                              at_rest && now_at == centre_of(cell_of(now_at)) &&
                              books.level.tile(cell_of(now_at)).surface == Surface::portal,
                          event, "the cook has not just come to rest in the middle of a portal");
            return;
        case EventType::thrown:
            return enter_throw(books, event);
        case EventType::caught:
            return enter_catch(books, event);
        case EventType::landed:
        case EventType::wasted:
            return enter_landing(books, event);
        default:
            return;
    }
}

void enter_for_fixture(Books& books, const Event& event) {
    Fixture& fixture = books.kept.fixtures[event.fixture];
    Fire* const fire = books.fire_at(event.fixture);
    switch (event.type) {
        case EventType::smoking:
            return enter_smoke(books, event);
        case EventType::ignited:
            if (books.require(fire != nullptr && !fire->lit() && books.now == fire->lit_at, event,
                              "it has not smoked for its time")) {
                fire->spreads_at = never;
            }
            if (!fixture.food.empty()) {
                books.expect({.type = EventType::wasted, .fixture = event.fixture});
                books.waste(fixture.food);
            }
            fixture = {};
            return;
        case EventType::burnt_out:
            if (books.require(fire != nullptr && books.now - fire->lit_at == books.kept.tuning.fire_ticks,
                              event, "no fire has burnt that long")) {
                books.end_fire(event.fixture);
            }
            return;
        case EventType::conveyed: {
            const FixtureId to = books.level.fixtures[event.fixture].feeds;
            if (books.require(to != no_fixture && books.now % books.kept.tuning.conveyor_beat_ticks == 0 &&
                                  !fixture.food.empty() && books.kept.fixtures[to].food.empty() &&
                                  !books.ablaze(to),
                              event, "it is off the beat, or has no food or no free counter ahead")) {
                books.require(!has_just_arrived(books, event), event, "that food has moved once already");
                books.kept.fixtures[to] = std::exchange(fixture, {});
            }
            return;
        }
        default:
            books.require(event.type != EventType::wasted, event, "nothing destroys that food");
    }
}

/// A perk changes the tuning, and may leave work that was further along one tick from done.
void enter_perk(Books& books) {
    State& kept = books.kept;
    const State& state = books.seen.state;
    kept.clean_plates += state.tuning.extra_plates - kept.tuning.extra_plates;
    if (state.tuning.chop_percent != kept.tuning.chop_percent ||
        state.tuning.wash_ticks != kept.tuning.wash_ticks) {
        for (const FixtureId id : books.seen.memory.in_use) {
            kept.fixtures[id].progress = std::min(kept.fixtures[id].progress, state.fixtures[id].progress);
        }
    }
    kept.tuning = state.tuning;
}

}  // namespace

void enter_hazard(Books& books, const Event& event) {
    if (!books.require(!books.level.plain, event, "this kitchen has no hazards")) {
        return;
    }
    if (event.cook != no_seat) {
        enter_for_cook(books, event);
    } else if (event.fixture != no_fixture) {
        enter_for_fixture(books, event);
    } else if (event.type == EventType::perk_picked) {
        enter_perk(books);
    } else if (event.type >= EventType::spill_warned && event.type <= EventType::gate_opened) {
        enter_on_floor(books, event);
    }
}

}  // namespace undercooked::check
