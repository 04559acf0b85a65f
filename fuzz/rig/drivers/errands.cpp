#include "fuzz/rig/drivers/errands.hpp"

#include <cstdlib>

namespace undercooked {
namespace {

/// A tile takes six ticks at full speed; the rest is for being jostled.
constexpr Tick ticks_per_tile = 9;
constexpr Tick spare_ticks = 25;

/// Turns a cook without walking it onto the tile ahead.
Move glance(Cell way) {
    return {way.x, way.y};
}

}  // namespace

int Errands::distance(const State& state, Seat seat, FixtureId id) {
    const Node node = floor_.at(cell_of(state.position[seat]));
    return node == no_node ? Floor::unreachable : floor_.steps_to(id)[node];
}

void Errands::give(const State& state, Seat seat, Errand errand) {
    const int tiles = distance(state, seat, errand.fixture);
    tasks_[seat] = {};
    if (tiles != Floor::unreachable) {
        tasks_[seat] = {errand, std::max(errand.press_at, state.tick + tiles * ticks_per_tile) + spare_ticks};
    }
}

bool Errands::approach(const State& state, Seat seat, Control& control) {
    const Errand& errand = tasks_[seat].errand;
    const Cell here = cell_of(state.position[seat]);
    const Cell target = level_->fixtures[errand.fixture].cell;
    const Cell way = target - here;
    if (std::abs(way.x) + std::abs(way.y) == 1) {
        control.move = level_->tile(target).blocks ? move_along(way) : glance(way);
        return true;
    }
    const Point at = state.position[seat];
    const int gap = std::abs(centre_of(target).x - at.x) + std::abs(centre_of(target).y - at.y);
    if (errand.from_the_side && std::abs(way.x) == 1 && std::abs(way.y) == 1 && gap <= 2 * tile_size) {
        for (const Cell front : {Cell{way.x, 0}, Cell{0, way.y}}) {
            if (!level_->tile(here + front).blocks) {
                control.move = glance(front);
                return true;
            }
        }
    }
    // Moves along one axis are enough, as the rules ease a cook into a gap, and they make short replays.
    const Node node = floor_.at(here);
    const std::span<const std::int16_t> steps = floor_.steps_to(errand.fixture);
    const Cell facing = facing_of(state.aim[seat]);
    for (std::size_t side = 0; node != no_node && side < four_ways.size(); ++side) {
        const Node next = floor_[node].next[side];
        if (next != no_node && steps[next] < steps[node] &&
            (control.move == Move() || four_ways[side] == facing)) {
            // A portal takes only a cook who stands in its middle.
            control.move = floor_[next].cell == here + four_ways[side] ? move_along(four_ways[side])
                                                                       : move_toward(at, centre_of(here));
        }
    }
    return false;
}

void Errands::hold(const State& state, Seat seat, Control& control) {
    const Task& task = tasks_[seat];
    approach(state, seat, control);
    if (state.working_at[seat] != no_fixture && state.tick + 1 - task.pressed_at < task.errand.hold_ticks) {
        control.buttons = act_button;
    } else {
        cancel(seat);
    }
}

void Errands::steer(const State& state, PerCook<Control>& controls, PerCook<FixtureId> goals) {
    const Tick next = state.tick + 1;
    PerCook<bool> waiting{};
    const auto press = [&](Seat seat) {
        controls[seat].buttons = tasks_[seat].errand.button;
        tasks_[seat].pressed_at = next;
    };
    for (Seat seat = 0; seat < state.crew; ++seat) {
        const Task& task = tasks_[seat];
        if (!busy(seat)) {
            continue;
        }
        controls[seat] = {};
        goals[seat] = task.errand.fixture;
        if (task.pressed_at != 0) {
            hold(state, seat, controls[seat]);
        } else if (next > task.give_up_at) {
            cancel(seat);
        } else if (approach(state, seat, controls[seat]) && (state.buttons[seat] & task.errand.button) == 0) {
            if (next >= task.errand.press_at) {
                press(seat);
            } else {
                waiting[seat] = task.errand.cue != Cue::tick;
            }
        }
    }
    for (Seat seat = 0; seat < state.crew; ++seat) {
        for (Seat other = 0; waiting[seat] && other < state.crew; ++other) {
            const bool presses = (controls[other].buttons & ~state.buttons[other] & act_button) != 0;
            const bool counts = tasks_[seat].errand.cue == Cue::anyone || goals[other] == goals[seat];
            if (other != seat && counts && (presses || waiting[other])) {
                press(seat);
            }
        }
    }
}

}  // namespace undercooked
