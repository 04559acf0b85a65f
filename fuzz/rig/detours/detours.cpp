#include "fuzz/rig/detours/detours.hpp"

#include "sim/content/names.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

/// Enough for a batch left to burn, the fire that it starts, and the one that this spreads.
constexpr int deepest_detour = 2;
constexpr int farthest_tour_tiles = 4;
constexpr Tick walk_to_a_portal_ticks = 40;

Detours::Detours(Trial& trial, Novelty& novelty, int depth)
    : trial_(&trial),
      novelty_(&novelty),
      depth_(depth),
      branch_(trial),
      burst_(trial),
      crew_(branch_),
      random_(trial.state().seed, "detours", depth) {}

bool Detours::advance(Trial& copy) {
    ++substeps_;
    if (!copy.advance()) {
        *trial_ = copy;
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
            *trial_ = branch_;
        }
    }
    return branch_.undecided();
}

void Detours::tour(Seat seat) {
    for (const std::vector<FixtureId>& of_a_kind : crew_.fixtures_by_kind()) {
        const FixtureId id = any_of(random_, of_a_kind);
        if (trial_->failure() || crew_.errands().distance(trial_->state(), seat, id) > farthest_tour_tiles) {
            continue;
        }
        branch_ = *trial_;
        for (Seat other = 0; other < branch_.state().crew; ++other) {
            crew_.hold(other, {});
        }
        // Work that is left half done is a state of its own.
        const Tick hold_ticks = any_of(random_, {1, never});
        crew_.errands().give(branch_.state(), seat,
                             {.fixture = id, .hold_ticks = hold_ticks, .from_the_side = true});
        do {
            crew_.drive();
        } while (advance_branch() && crew_.errands().busy(seat));
    }
}

void Detours::jostle(Point focus, Tick lead) {
    scrum(*trial_, focus, lead);
    branch_ = burst_;
    for (int bursts = 6; bursts > 0 && branch_.undecided(); --bursts) {
        scrum(branch_, focus, 5);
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
    // A portal has no event until it is used, so a new order stands in.
    const auto& portals = trial_->round().level().portals;
    if (event.type == EventType::order_added && !portals.empty()) {
        for (int visits = 2; visits > 0; --visits) {
            jostle(centre_of(any_of(random_, portals).cell), walk_to_a_portal_ticks);
        }
    }
}

void Detours::explore() {
    const State& state = trial_->state();
    const Events& events = trial_->round().events();
    if (trial_->undecided() && state.tick + volley_lead_ticks == state.ends_at) {
        volley(*trial_);
    }
    // By place and by value, as a failure replaces the events.
    for (std::size_t place = 0; trial_->undecided() && place < events.size(); ++place) {
        const Event event = events[place];
        if (novelty_->brings_new_hand(state, event)) {
            tour(event.cook);
        }
        if (trial_->undecided() && novelty_->tempts(state, event, random_)) {
            follow_up(event);
        }
    }
}
// NOLINTEND(misc-no-recursion)

}  // namespace undercooked
