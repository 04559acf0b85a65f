// The detour that waits: cooks gather at fixtures, and press around the tick of each timer there.
#include "fuzz/rig/detours/detours.hpp"
#include "fuzz/rig/drivers/deadlines.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

constexpr Tick longest_gathering_ticks = 50;
/// A timer that fires sooner than this is mostly passed over, as few cooks can get there in time.
constexpr Tick shortest_gathering_ticks = 12;
constexpr int deadlines_per_ambush = 7;

/// A dish leaves a plate to wash, and a perk may change work that is under way.
static bool bears_on_work(const Event& event) {
    return event.type == EventType::served || event.type == EventType::perks_offered;
}

/// The fixtures at which the event may have a sequel.
std::vector<FixtureId> Detours::scene_of(const Event& event) {
    if (bears_on_work(event)) {
        const bool washes = event.type == EventType::served || one_in(random_, 2);
        return crew_.fixtures_of(washes ? FixtureKind::sink : FixtureKind::chop_board);
    }
    const bool conveyed = event.type == EventType::conveyed;
    if (!conveyed && event.fixture != no_fixture && !one_in(random_, 4)) {
        return {event.fixture};
    }
    if (conveyed || (!level().conveyors.empty() && one_in(random_, 3))) {
        const FixtureId belt = any_of(random_, level().conveyors);
        return {belt, level().fixtures[belt].feeds};
    }
    return any_of(random_, crew_.fixtures_by_kind());
}

Detours::Plan Detours::plan_ambush(const Event& event) {
    const State& state = branch_.state();
    const std::vector<FixtureId> scene = scene_of(event);
    Plan plan{.feeds = one_in(random_, 5),
              .eager = one_in(random_, bears_on_work(event) ? 2 : 8),
              .watches_orders = event.type == EventType::served || event.type == EventType::banquet_ordered,
              .began_at = state.tick,
              .patience = any_of(random_, {250, 450, 850})};
    const std::size_t first = random_.below(scene.size());
    for (Seat seat = 0; seat < state.crew; ++seat) {
        const Food& hand = state.cooks[seat].hand;
        FixtureId& post = plan.posts[seat];
        if (hand.plated && !one_in(random_, 4)) {
            post = any_of(random_, crew_.fixtures_of(FixtureKind::serve));
        } else if (!hand.empty() && one_in(random_, 4)) {
            post = any_of(random_, any_of(random_, crew_.fixtures_by_kind()));
        } else {
            post = scene[(first + seat) % scene.size()];
        }
        plan.fetches_first[seat] = !one_in(random_, 3);
        const bool works_on = state.working_at[seat] != no_fixture && one_in(random_, 2);
        crew_.hold(seat, works_on ? branch_.control(seat) : Control{});
    }
    return plan;
}

Tick Detours::next_deadline(const Plan& plan) {
    const State& state = branch_.state();
    Tick next = never;
    const auto consider = [&](const Deadlines& deadlines) {
        for (const Tick tick : deadlines) {
            if (tick > state.tick + volley_lead_ticks && tick <= state.tick + plan.patience &&
                (tick > plan.began_at + shortest_gathering_ticks || one_in(random_, 3))) {
                next = std::min(next, tick);
            }
        }
    };
    for (Seat seat = 0; seat < state.crew; ++seat) {
        if (!one_in(random_, 3)) {
            consider(near_deadlines(level(), state, seat, plan.posts[seat]));
        }
    }
    if (plan.watches_orders || one_in(random_, 5)) {
        consider(round_deadlines(level(), state));
    }
    return next;
}

void Detours::send_to_post(Plan& plan, Seat seat) {
    const State& state = branch_.state();
    Errand errand{.fixture = plan.posts[seat], .from_the_side = true};
    if ((std::exchange(plan.fetches_first[seat], false) || plan.feeds) && state.cooks[seat].hand.empty()) {
        errand.fixture = any_of(random_, crew_.fixtures_of(FixtureKind::spawn_shelf));
    } else if (!plan.feeds && !plan.eager && !one_in(random_, 4)) {
        // Too late to happen, which leaves the press to a volley.
        errand.press_at = plan.began_at + 2 * longest_gathering_ticks;
    }
    crew_.errands().give(state, seat, errand);
}

// NOLINTBEGIN(misc-no-recursion): see `advance_branch`.
/// Takes one substep of the gathering, which ends once nobody moves or presses.
bool Detours::gather(Plan& plan) {
    const State& state = branch_.state();
    for (Seat seat = 0; seat < state.crew; ++seat) {
        if (state.working_at[seat] == no_fixture && !crew_.errands().busy(seat)) {
            send_to_post(plan, seat);
        }
    }
    const PerCook<Point> before = state.position;
    if (!drive_branch()) {
        return false;
    }
    plan.gathered = state.tick >= plan.began_at + longest_gathering_ticks ||
                    (state.position == before && state.buttons == PerCook<Buttons>{});
    for (Seat seat = 0; plan.gathered && seat < state.crew; ++seat) {
        if (state.working_at[seat] == no_fixture) {
            branch_.set(seat, {});
        }
    }
    return true;
}

/// Returns whether the branch has come to a moment that is worth a volley.
bool Detours::wait_for_deadline(Plan& plan) {
    const State& state = branch_.state();
    Tick deadline = next_deadline(plan);
    if (plan.gathered && deadline == never) {
        return false;
    }
    while (state.tick + volley_lead_ticks < deadline) {
        const bool gathering = !plan.gathered;
        if (!(gathering ? gather(plan) : advance_branch())) {
            return false;
        }
        if (gathering && plan.gathered) {
            // With no timer ahead, the cooks can still meet each other.
            deadline = deadline == never ? 0 : std::min(deadline, next_deadline(plan));
        }
        for (const Event& event : branch_.round().events()) {
            if (event.type == EventType::work_started && one_in(random_, 2)) {
                const Tick work = work_ticks(level(), state, event.cook, event.fixture);
                deadline = std::min(deadline, state.tick + work);
            }
        }
    }
    return true;
}

void Detours::ambush(const Event& event) {
    branch_.become(*trial_);
    Plan plan = plan_ambush(event);
    for (int left = deadlines_per_ambush; left > 0 && !trial_->failure() && wait_for_deadline(plan); --left) {
        volley(branch_);
        if (one_in(random_, 4)) {
            const Cell post = level().fixtures[plan.posts[0]].cell;
            scrum(branch_, centre_of(post), random_.between(4, 20));
        }
    }
}
// NOLINTEND(misc-no-recursion)

}  // namespace undercooked
