// Part of `conservation`: the state must be what the books have come to.
#include "sim/check/recount/books.hpp"
#include "sim/codec/diff.hpp"

namespace undercooked::check {
namespace {

bool work_agrees(const State& kept, const State& state) {
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        const FixtureId id = state.working_at[seat];
        if (kept.working_at[seat] != id ||
            kept.cooks[seat].trash_progress != state.cooks[seat].trash_progress ||
            (id != no_fixture && kept.fixtures[id].progress != state.fixtures[id].progress)) {
            return false;
        }
    }
    return true;
}

/// Copies into the books what they do not keep: motion, and each hazard's own schedule. Food in the air and
/// the work done on a fire are theirs.
void adopt_the_rest(const Books& books) {
    State& kept = books.kept;
    const State& state = books.seen.state;
    copy_motion(kept, state);
    kept.verdict = state.verdict;
    kept.caches = state.caches;
    if (books.level.plain) {
        return;
    }
    Hazards hazards = state.hazards;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        hazards.flights[seat].food = kept.hazards.flights[seat].food;
    }
    for (Fire& fire : hazards.fires) {
        fire.progress = books.ablaze(fire.fixture) ? books.fire_at(fire.fixture)->progress : 0;
    }
    kept.hazards = hazards;
    kept.shift = state.shift;
}

[[gnu::cold, gnu::noinline]] void report_first_difference(const Books& books) {
    const std::vector<FieldChange> changes = diff(books.kept, books.seen.state);
    if (changes.empty()) {
        return;
    }
    const auto& [name, due, found] = changes.front();
    Involved involved;
    for (FixtureId id = 0; id < books.kept.fixtures.size() && name.starts_with("fixtures"); ++id) {
        involved.fixture = books.kept.fixtures[id] == books.seen.state.fixtures[id]
                               ? involved.fixture
                               : std::min(involved.fixture, id);
    }
    for (int seat = 0; seat < max_cooks && involved.fixture == no_fixture; ++seat) {
        involved.cook = books.kept.cooks[seat] == books.seen.state.cooks[seat]
                            ? involved.cook
                            : std::min(involved.cook, seat);
    }
    const std::string clause = "recount_" + name.substr(0, name.find_first_of("[."));
    books.seen.as("conservation")
        .fail(clause.c_str(), involved,
              name + (involved.fixture != no_fixture ? ", of {fixture}," : "") + " is " + to_text(found) +
                  ", where the rules and the substep's events make it " + to_text(due));
}

}  // namespace

void audit(const Books& books) {
    const State& state = books.seen.state;
    if (books.seen.quiet && !books.eventful && work_agrees(books.kept, state)) {
        return;
    }
    adopt_the_rest(books);
    // Bytes may differ where values do not, past the end of a list; then the fields decide.
    if (books.kept.orders == state.orders) {
        books.kept.orders = state.orders;
    }
    if (!same_stock(books.level, books.kept, state)) {
        report_first_difference(books);
    }
}

[[gnu::noinline]] static void keep_books(const Inspection& seen, State& before) {
    Books books(seen, before);
    enter_presses(books);
    enter_work(books);
    enter_later_events(books);
    if (!seen.failure) {
        audit(books);
    }
}

void check_recount(const Inspection& seen, State& before) {
    if (!seen.quiet || !seen.events.empty() || !nobody_works(before)) {
        keep_books(seen, before);
    }
}

}  // namespace undercooked::check
