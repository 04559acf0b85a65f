// Cutting a line out of a long walk sends the cook elsewhere, and all that follows is lost. So this pass
// cuts presses, and has errands do the walking.
#include "fuzz/rig/shrink/presses.hpp"

#include <bitset>

#include "fuzz/rig/drivers/deadlines.hpp"
#include "fuzz/rig/play/trial.hpp"
#include "fuzz/rig/shrink/search.hpp"

namespace undercooked::shrinking {
namespace {

/// The press that `seat` made on top of `before`.
Press press_from(const Level& level, State before, Seat seat, FixtureId id) {
    const Tick tick = before.tick + 1;
    Press press{seat,
                {.fixture = id, .press_at = tick, .hold_ticks = 1},
                !before.cooks[seat].hand.empty(),
                before.fixtures[id] != Fixture{},
                {}};
    // So that a timer of the tick before still counts as ahead.
    --before.tick;
    const Deadlines deadlines = near_deadlines(level, before, seat, id);
    for (std::size_t index = 0; index < deadlines.size(); ++index) {
        if (std::abs(tick - deadlines[index]) <= 1) {
            press.meeting = {deadlines.size() - 1 - index, tick - deadlines[index]};
        }
    }
    return press;
}

/// The goal is most often met by the last press or two, by the last use of some one fixture, or by the
/// dishes.
std::vector<Presses> likely_enough(const Level& level, const Presses& all) {
    constexpr std::size_t most_fixtures = 12;
    std::vector<Presses> guesses;
    for (std::size_t last = 1; last <= std::min<std::size_t>(all.size(), 3); ++last) {
        guesses.push_back(
            with_their_causes(all, [&](std::size_t index) { return index + last >= all.size(); }));
    }
    std::bitset<max_fixtures> seen;
    for (std::size_t place = all.size(); place-- > 0 && seen.count() < most_fixtures;) {
        if (!seen[all[place].errand.fixture]) {
            seen[all[place].errand.fixture] = true;
            guesses.push_back(with_their_causes(all, [&](std::size_t index) { return index == place; }));
        }
    }
    guesses.push_back(with_their_causes(all, [&](std::size_t index) {
        const FixtureKind kind = level.fixtures[all[index].errand.fixture].kind;
        return kind == FixtureKind::serve || kind == FixtureKind::sink || index + 1 == all.size();
    }));
    guesses.push_back(all);
    return guesses;
}

/// Returns false if the presses miss the goal to begin with.
bool cut_from(Search& search, const Replay& original, Presses presses, Timing timing) {
    const auto works = [&](const Presses& tried) {
        const std::optional<Replay> tested =
            search.spent() ? std::nullopt : search.test(rehearse(original, tried, timing));
        if (tested) {
            search.keep(*tested);
            presses = tried;
        }
        return tested.has_value();
    };
    if (!works(presses)) {
        return false;
    }
    const auto try_without = [&](std::size_t first, std::size_t count) {
        Presses fewer = presses;
        const auto from = fewer.begin() + static_cast<std::ptrdiff_t>(first);
        fewer.erase(from, from + static_cast<std::ptrdiff_t>(count));
        return works(fewer);
    };
    cut_runs(search, [&] { return presses.size(); }, try_without);
    return true;
}

}  // namespace

Presses presses_of(const Replay& replay) {
    const Level& level = replay.kitchen->level;
    Presses presses;
    PerCook<std::size_t> latest{};
    Trial trial(replay);
    State before = trial.state();
    trial.follow(replay, [&] {
        const State& state = trial.state();
        const Events& events = trial.round().events();
        const auto answer = [&](Seat seat) {
            return std::ranges::find_if(
                events, [&](const Event& event) { return is_primary(event.type) && event.cook == seat; });
        };
        PerCook<Seat> arrival{0, 1, 2, 3};
        std::ranges::sort(arrival, {}, answer);
        for (const Seat seat : arrival) {
            if ((state.buttons[seat] & ~before.buttons[seat] & act_button) != 0) {
                // A press that a bug left unanswered is taken to be at what is in front.
                const bool answered = answer(seat) != events.end();
                const Cell front = cell_of(before.position[seat]) + facing_of(state.aim[seat]);
                const FixtureId id = answered ? answer(seat)->fixture : level.tile(front).fixture;
                const bool denied = answered && answer(seat)->type == EventType::denied;
                if (id < level.fixtures.size() && (state.tick == replay.ticks || !denied)) {
                    latest[seat] = presses.size();
                    presses.push_back(press_from(level, before, seat, id));
                }
            } else if (before.working_at[seat] != no_fixture && (state.buttons[seat] & act_button) != 0 &&
                       !presses.empty()) {
                ++presses[latest[seat]].errand.hold_ticks;
            }
        }
        before = state;
    });
    return presses;
}

Presses with_their_causes(const Presses& presses, const std::function<bool(std::size_t)>& chosen) {
    Presses kept;
    PerCook<bool> hand_matters{};
    std::bitset<max_fixtures> fixture_matters;
    for (std::size_t index = presses.size(); index-- > 0;) {
        const Press& press = presses[index];
        if (chosen(index) || hand_matters[press.seat] || fixture_matters[press.errand.fixture]) {
            hand_matters[press.seat] = press.hand_was_full;
            fixture_matters[press.errand.fixture] = press.fixture_was_used;
            kept.push_back(press);
        }
    }
    std::ranges::reverse(kept);
    return kept;
}

void cut_presses(Search& search) {
    const Replay original = search.best();
    const std::vector<Presses> guesses = likely_enough(original.kitchen->level, presses_of(original));
    for (const Timing timing : {Timing::solo, Timing::hurried, Timing::kept}) {
        for (const Presses& guess : guesses) {
            // A press takes about two lines, so a longer list than this cannot win.
            if (guess.size() <= search.best().inputs.size() && cut_from(search, original, guess, timing)) {
                break;
            }
        }
    }
}

}  // namespace undercooked::shrinking
