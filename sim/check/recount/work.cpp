// Each held button: a tick of chopping, washing, trashing or putting out a fire.
#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

bool has_work(const Books& books, Seat seat, FixtureId id) {
    const Fixture& fixture = books.kept.fixtures[id];
    switch (books.kind_of(id)) {
        case FixtureKind::chop_board:
            return books.choppable(fixture.food);
        case FixtureKind::sink:
            return books.kept.dirty_plates > 0;
        case FixtureKind::trash:
            return !books.kept.cooks[seat].hand.empty();
        default:
            return fixture.phase == StovePhase::dirty;
    }
}

void enter_trashing(Books& books, Seat seat, FixtureId id) {
    Cook& cook = books.kept.cooks[seat];
    const Tuning& tuning = books.kept.tuning;
    if (++cook.trash_progress == tuning.trash_ticks) {
        books.expect(
            {.points = -tuning.trash_penalty, .type = EventType::trashed, .cook = seat, .fixture = id});
        books.write_off(cook.hand, &Ledger::trashed);
        books.charge(tuning.trash_penalty);
    }
}

void enter_chopping_or_washing(Books& books, Seat seat, FixtureId id) {
    State& kept = books.kept;
    Fixture& fixture = kept.fixtures[id];
    const FixtureKind kind = books.kind_of(id);
    const Tick needed = kind == FixtureKind::chop_board
                            ? percent_of(books.level.items[fixture.food.portions[0].item].chop_ticks,
                                         kept.tuning.chop_percent)
                            : kept.tuning.wash_ticks;
    if (++fixture.progress < needed) {
        return;
    }
    fixture.progress = 0;
    if (kind == FixtureKind::chop_board) {
        fixture.food.portions[0].form = Form::chopped;
    } else if (kind == FixtureKind::sink) {
        --kept.dirty_plates;
        ++kept.clean_plates;
    } else {
        books.expect({.type = EventType::wasted, .cook = seat, .fixture = id});
        books.waste(fixture.food);
        books.clear_smoke(id);
        fixture = {};
    }
    books.expect({.type = kind == FixtureKind::chop_board ? EventType::chopped : EventType::washed,
                  .cook = seat,
                  .fixture = id});
}

void enter_dousing(Books& books, Seat seat, FixtureId id) {
    books.eventful = true;
    if (++books.fire_at(id)->progress == books.kept.tuning.douse_ticks) {
        books.expect({.type = EventType::doused, .cook = seat, .fixture = id});
        books.end_fire(id);
        books.clear_smoke(id);
    }
}

/// `advanced` lists the fixtures that have had their one tick of work.
void enter_held_button(Books& books, Seat seat, FixedVector<FixtureId, max_cooks>& advanced) {
    const FixtureId id = books.kept.working_at[seat];
    const bool ablaze = books.ablaze(id);
    if ((books.seen.input.buttons[seat] & act_button) == 0 || (!ablaze && !has_work(books, seat, id))) {
        return books.stop_work(seat);
    }
    const bool able = !books.stunned(seat) && fixture_in_reach(books, seat) == id;
    const bool trashing = !ablaze && books.kind_of(id) == FixtureKind::trash;
    if (able && trashing) {
        enter_trashing(books, seat, id);
    } else if (able && !std::ranges::contains(advanced, id)) {
        advanced.push_back(id);
        (ablaze ? enter_dousing : enter_chopping_or_washing)(books, seat, id);
    }
    if (ablaze) {
        books.kept.cooks[seat].trash_progress = 0;
    } else if (!has_work(books, seat, id) || (trashing && !able)) {
        books.stop_work(seat);
    }
}

}  // namespace

void enter_work(Books& books) {
    FixedVector<FixtureId, max_cooks> advanced;
    for (const Seat seat : books.seen.input.arrival) {
        if (books.kept.working_at[seat] != no_fixture) {
            enter_held_button(books, seat, advanced);
        }
    }
}

}  // namespace undercooked::check
