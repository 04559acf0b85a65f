// The detours that go and do something: each sends a cook or the crew to fixtures, while the others stand by.
#include "fuzz/rig/detours/detours.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

constexpr int farthest_trip_tiles = 4;
constexpr Tick rush_walk_ticks = 14;
constexpr Tick longest_rush_ticks = 50;
constexpr Tick longest_service_ticks = 200;

/// A shelf that gives what the fixture holds; for an empty one, what can be cooked as it comes; or else any.
FixtureId Detours::shelf_for(FixtureId id) {
    const Food& food = branch_.state().fixtures[id].food;
    const std::vector<FixtureId>& shelves = crew_.fixtures_of(FixtureKind::spawn_shelf);
    const auto found = std::ranges::find_if(shelves, [&](FixtureId shelf) {
        const ItemId item = level().fixtures[shelf].item;
        return food.empty() ? level().items[item].cook_ticks > 0 && level().items[item].chop_ticks == 0
                            : item == food.portions[0].item;
    });
    return found == shelves.end() ? any_of(random_, shelves) : *found;
}

// NOLINTBEGIN(misc-no-recursion): see `advance_branch`.
bool Detours::run_errand(Seat seat, Errand errand) {
    errand.from_the_side = errand.button == act_button;
    crew_.errands().give(branch_.state(), seat, errand);
    while (drive_branch() && crew_.errands().busy(seat)) {
    }
    return branch_.undecided();
}

void Detours::tour(Seat seat) {
    for (const std::vector<FixtureId>& of_a_kind : crew_.fixtures_by_kind()) {
        const FixtureId id = any_of(random_, of_a_kind);
        if (trial_->undecided() &&
            crew_.errands().distance(trial_->state(), seat, id) <= farthest_trip_tiles && branch_off()) {
            // Work that is left half done is a state of its own.
            run_errand(seat, {.fixture = id, .hold_ticks = any_of(random_, {1, never})});
        }
    }
}

void Detours::visit(FixtureId id) {
    const auto nearest = [&](bool empty_handed) {
        return crew_.errands().nearest(trial_->state(), id, farthest_trip_tiles, [&](Seat seat) {
            return trial_->state().cooks[seat].hand.empty() == empty_handed;
        });
    };
    const Seat taker = nearest(true);
    const Seat holder = nearest(false);
    if (taker != no_seat && branch_off()) {
        run_errand(taker, {.fixture = id});
    }
    for (const Buttons button : {act_button, throw_button}) {
        const Seat seat = holder != no_seat && (taker == no_seat || one_in(random_, 2)) ? holder : taker;
        if (seat != no_seat && (level().buttons & button) != 0 && branch_off() &&
            (seat == holder || run_errand(seat, {.fixture = shelf_for(id)}))) {
            run_errand(seat, {.fixture = id, .button = button});
        }
    }
}

void Detours::fill(Seat seat, FixtureId id) {
    if (!branch_off()) {
        return;
    }
    const FixtureId shelf = shelf_for(id);
    const FixtureId board = crew_.fixtures_of(FixtureKind::chop_board).front();
    const bool chops = level().fixtures[id].kind == FixtureKind::stove &&
                       level().items[level().fixtures[shelf].item].chop_ticks > 0;
    const Food& hand = branch_.state().cooks[seat].hand;
    const auto use = [&](FixtureId fixture) { return run_errand(seat, {.fixture = fixture}); };
    // One press chops, and the next takes the food back.
    const auto onward = chops ? std::vector{board, board, id} : std::vector{id};
    for (int trips = 0; trips < max_portions && hand.empty(); ++trips) {
        if (!use(shelf) || hand.empty() || !std::ranges::all_of(onward, use)) {
            return;
        }
    }
}

void Detours::rush(std::span<const FixtureId> fixtures) {
    if (!branch_off()) {
        return;
    }
    const State& state = branch_.state();
    const Tick began_at = state.tick;
    for (Seat seat = 0; seat < state.crew; ++seat) {
        crew_.errands().give(state, seat,
                             {.fixture = fixtures[seat % fixtures.size()],
                              .press_at = began_at + rush_walk_ticks,
                              .from_the_side = true});
    }
    while (drive_branch() && crew_.errands().anyone_busy() && state.tick < began_at + longest_rush_ticks) {
    }
}

void Detours::serve_a_dish() {
    if (!branch_off()) {
        return;
    }
    const State& state = branch_.state();
    for (Seat seat = 0; seat < state.crew; ++seat) {
        crew_.set_habit(seat, Habit::bot);
    }
    for (const Tick end = state.tick + longest_service_ticks;
         drive_branch() && state.served == 0 && state.tick < end;) {
    }
}

void Detours::load_a_conveyor() {
    if (level().conveyors.empty() || trial_->state().crew < 2 || !branch_off()) {
        return;
    }
    const State& state = branch_.state();
    const FixtureId conveyor = any_of(random_, level().conveyors);
    const std::array ends{level().fixtures[conveyor].feeds, conveyor};
    for (const Seat seat : {0, 1}) {
        if (state.cooks[seat].hand.empty() && !run_errand(seat, {.fixture = shelf_for(conveyor)})) {
            return;
        }
    }
    const Tick beat = state.tuning.conveyor_beat_ticks;
    const Tick press_at = ((state.tick + walk_ticks) / beat + 1) * beat;
    for (const Seat seat : {0, 1}) {
        crew_.errands().give(state, seat,
                             {.fixture = ends[seat], .press_at = press_at, .from_the_side = true});
    }
    while (state.tick <= press_at && drive_branch()) {
    }
}
// NOLINTEND(misc-no-recursion)

}  // namespace undercooked
