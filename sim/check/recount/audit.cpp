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

/// Bytes may differ where values do not, past the end of a list. Equal values get equal bytes.
template <class Value>
void align_bytes(Value& kept, const Value& found) {
    if (kept == found) {
        kept = found;
    }
}

void adopt_hazards(Hazards& kept, const Hazards& found) {
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        kept.dashes[seat].velocity = found.dashes[seat].velocity;
        kept.in_portal[seat] &= found.in_portal[seat];
    }
    for (std::size_t place = 0; place < std::min(kept.fires.size(), found.fires.size()); ++place) {
        if (kept.fires[place].lit() && found.fires[place].lit()) {
            kept.fires[place].spreads_at = found.fires[place].spreads_at;
        }
    }
    kept.next_spill_at = found.next_spill_at;
    align_bytes(kept, found);
}

/// Copies into the books what they do not keep: motion, and times that are drawn at random.
void adopt_the_rest(const Books& books) {
    State& kept = books.kept;
    const State& state = books.seen.state;
    copy_motion(kept, state);
    kept.verdict = state.verdict;
    kept.caches = state.caches;
    align_bytes(kept.orders, state.orders);
    if (!books.level.plain) {
        adopt_hazards(kept.hazards, state.hazards);
        align_bytes(kept.shift, state.shift);
    }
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
    if (!seen.quiet || !seen.events.empty() || !nobody_works(before) || seen.input.command != Command::none) {
        keep_books(seen, before);
    }
}

}  // namespace undercooked::check
