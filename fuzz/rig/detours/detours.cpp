#include "fuzz/rig/detours/detours.hpp"

#include "sim/content/names.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

/// Enough to bring food to a stove, leave it to burn, watch it catch fire, and throw something in.
constexpr int deepest_detour = 3;

Detours::Detours(Trial& trial, Novelty& novelty, int depth)
    : trial_(&trial),
      novelty_(&novelty),
      depth_(depth),
      branch_(trial.without_marks()),
      burst_(branch_),
      crew_(branch_),
      random_(trial.state().seed, "detours", depth) {}

bool Detours::branch_off() {
    if (trial_->failure()) {
        return false;
    }
    branch_.become(*trial_);
    for (Seat seat = 0; seat < branch_.state().crew; ++seat) {
        crew_.hold(seat, {});
    }
    return true;
}

bool Detours::advance(Trial& copy) {
    ++substeps_;
    if (!copy.advance()) {
        trial_->become(copy);
    }
    return copy.undecided();
}

// NOLINTBEGIN(misc-no-recursion): it ends at `deepest_detour`.
bool Detours::advance_branch() {
    if (advance(branch_) && depth_ < deepest_detour && !branch_.round().events().empty()) {
        if (!deeper_) {
            deeper_ = std::make_unique<Detours>(branch_, *novelty_, depth_ + 1);
        }
        deeper_->explore();
        if (branch_.failure()) {
            trial_->become(branch_);
        }
    }
    return branch_.undecided();
}

bool Detours::drive_branch() {
    crew_.drive();
    return advance_branch();
}

void Detours::open_up() {
    serve_a_dish();
    // Twice, as the way there is often blocked.
    for (int tries = 2; tries > 0; --tries) {
        enter_a_portal();
        load_a_conveyor();
    }
}

void Detours::try_what_is_new(const Event& event) {
    const State& state = trial_->state();
    // All are asked first, as a failure replaces the state.
    const bool new_hand = novelty_->brings_new_hand(state, event);
    const bool new_load = novelty_->brings_new_load(state, event);
    const Timer timer = novelty_->starts_new_timer(state, event);
    const bool first = novelty_->is_first(event);
    if (new_hand) {
        tour(event.cook);
    }
    if (new_load && trial_->undecided()) {
        visit(event.fixture);
        rush({&event.fixture, 1});
    }
    if (timer == Timer::in_hand) {
        watch_hand(event.cook);
    } else if (timer == Timer::at_fixture) {
        keep_vigil(event.cook, event.fixture);
    }
    if (!first || trial_->failure()) {
        return;
    }
    switch (event.type) {
        case EventType::placed:
            return fill(event.cook, event.fixture);
        case EventType::plated:
            return rush(crew_.fixtures_of(FixtureKind::sink));
        case EventType::teleported:
            return queue_behind(event.cook);
        case EventType::served:
        case EventType::banquet_ordered:
            return miss_the_orders();
        default:
            return;
    }
}

void Detours::follow_up(const Event& event) {
    if (const std::optional<Cell> cell = subject_cell(event)) {
        // Most are warnings, and the bursts then span the tick that was warned of.
        return jostle(centre_of(*cell), warning_ticks - 4);
    }
    if (event.fixture == no_fixture && event.cook != no_seat && event.type != EventType::spoiled) {
        return jostle(trial_->state().position[event.cook], random_.between(1, 10));
    }
    ambush(event);
}

void Detours::explore() {
    const State& state = trial_->state();
    const Events& events = trial_->round().events();
    if (trial_->undecided() && state.tick + volley_lead_ticks == state.ends_at) {
        volley(*trial_);
    }
    if (trial_->undecided() && depth_ == 0 && state.tick == first_order_tick) {
        open_up();
    }
    // By place and by value, as a failure replaces the events.
    for (std::size_t place = 0; trial_->undecided() && place < events.size(); ++place) {
        const Event event = events[place];
        try_what_is_new(event);
        if (trial_->undecided() && novelty_->tempts(state, event, random_)) {
            follow_up(event);
        }
    }
}
// NOLINTEND(misc-no-recursion)

}  // namespace undercooked
