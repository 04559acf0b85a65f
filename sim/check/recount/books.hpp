// The recount keeps its own books. It starts from the state before a substep, works out from the rules as
// written what each press and each held button must have done, enters each later event that it finds
// grounds for, and must then arrive at the state after. So no field changes without a reason, and no reason
// goes without its change.
#pragma once

#include "sim/check/inspection.hpp"

namespace undercooked::check {

class Books {
public:
    /// `kept` is the state before the substep, and is used up.
    Books(const Inspection& inspection, State& before)
        : seen(inspection),
          level(inspection.level),
          kept(before),
          now(inspection.state.tick),
          next_(inspection.events.begin()) {}

    const Inspection& seen;
    const Level& level;
    State& kept;
    const Tick now;
    /// Whether more than a denial or the progress of work has been entered.
    bool eventful = false;

    /// The substep's next event must be this one.
    void expect(Event event);
    /// The substep must have this event, in any place.
    void expect_somewhere(Event event) const;
    /// The next event that nothing has expected, if there is one.
    const Event* next_event() { return next_ == seen.events.end() ? nullptr : next_++; }
    /// Fails unless `holds`, saying that the event happened `although` something is so. Returns `holds`.
    bool require(bool holds, const Event& event, const char* although) const;

    [[nodiscard]] FixtureKind kind_of(FixtureId id) const { return level.fixtures[id].kind; }
    [[nodiscard]] bool stunned(Seat seat) const { return now <= kept.stunned_until[seat]; }
    /// Whether the button has gone down in this substep.
    [[nodiscard]] bool pressed(Seat seat, Buttons button) const {
        return (seen.input.buttons[seat] & ~kept.buttons[seat] & button) != 0;
    }
    [[nodiscard]] int quality(const Food& food) const {
        return std::max(0, food.quality - food.decay * (now - food.since));
    }
    /// The fire on the fixture, smoking or lit.
    [[nodiscard]] Fire* fire_at(FixtureId id) const;
    [[nodiscard]] bool ablaze(FixtureId id) const { return fire_at(id) != nullptr && fire_at(id)->lit(); }
    [[nodiscard]] bool choppable(const Food& food) const;

    /// The food as it is now, from here on losing `decay` a tick.
    [[nodiscard]] Food settled(Food food, int decay) const;
    [[nodiscard]] Food in_a_hand(const Food& food) const;
    /// Moves food that the fixture accepts onto it.
    void load(Food& food, FixtureId id, Seat seat);
    void write_off(Food& food, std::int32_t Ledger::* column);
    void waste(Food& food);
    /// Takes points off the score, which stops at zero.
    void charge(std::int32_t points) { kept.score = std::max(0, kept.score - points); }
    void stop_work(Seat seat);
    /// Ends a fire, and the work of whoever fought it.
    void end_fire(FixtureId id);
    /// Ends the smoke that came from this fixture.
    void clear_smoke(FixtureId source);

private:
    const Event* next_;
};

/// What the rules' table answers to a press: an event, and for a denial its reason.
struct Answer {
    EventType type = EventType::denied;
    Denial reason = Denial::none;
};

/// For a cook who holds `hand`, at a fixture that stands as `fixture` does.
Answer answer_for(const Books& books, const Food& hand, FixtureId id, const Fixture& fixture);

/// The order that a dish would be served to, or null.
Order* order_for(const Books& books, const Food& dish);

/// The fixture that the cook reached at the start of the substep, after turning.
FixtureId fixture_in_reach(const Books& books, Seat seat);

/// The tile that the event's `subject` names, kept on the map.
constexpr Cell tile_of(const Event& event) {
    return {event.subject % max_side, event.subject / max_side % max_side};
}

// In the order of the substep.
void enter_presses(Books& books);
void enter_work(Books& books);
void enter_later_events(Books& books);
void enter_hazard(Books& books, const Event& event);
void enter_throw(Books& books, const Event& event);
/// Fails if the cook has asked for a throw that it can make, and the substep has none.
void expect_any_throw(const Books& books, Seat seat);
void enter_catch(Books& books, const Event& event);
void enter_landing(Books& books, const Event& event);
/// Moves on the food that is still in the air.
void enter_flights(Books& books);
void enter_on_floor(Books& books, const Event& event);
/// The events that change nothing, and so could go missing unseen.
void expect_floor_notices(Books& books);
void enter_cards(Books& books);
/// Compares the books with the state.
void audit(const Books& books);

}  // namespace undercooked::check
