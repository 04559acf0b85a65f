// Cutting a line out of a long walk sends the cook elsewhere, and all that follows is lost. So this pass
// reads a replay as the presses that it made, cuts those, and has errands do the walking.
#include <bitset>

#include "fuzz/rig/drivers/errands.hpp"
#include "fuzz/rig/play/trial.hpp"
#include "fuzz/rig/shrink/search.hpp"
#include "sim/kernel/rules/reach.hpp"

namespace undercooked::shrinking {
namespace {

struct Press {
    Seat seat = 0;
    Errand errand;
    /// Whether it found something in the hand, and something on the fixture.
    bool hand_was_full = false;
    bool fixture_was_used = false;
};

using Presses = std::vector<Press>;

/// The presses that had an effect, and any at a fixture in the last substep.
Presses presses_of(const Replay& replay) {
    Presses presses;
    PerCook<std::size_t> latest{};
    Trial trial(replay);
    State before = trial.state();
    trial.follow(replay, [&] {
        const State& state = trial.state();
        for (Seat seat = 0; seat < replay.cooks; ++seat) {
            const auto denies = [&](const Event& event) {
                return event.type == EventType::denied && event.cook == seat;
            };
            if ((state.buttons[seat] & ~before.buttons[seat] & act_button) != 0) {
                before.aim[seat] = state.aim[seat];
                const FixtureId id = target_of(replay.kitchen->level, before, seat);
                if (id != no_fixture &&
                    (state.tick == replay.ticks || std::ranges::none_of(trial.round().events(), denies))) {
                    latest[seat] = presses.size();
                    presses.push_back({seat,
                                       {.fixture = id, .press_at = state.tick, .hold_ticks = 1},
                                       !before.cooks[seat].hand.empty(),
                                       before.fixtures[id] != Fixture{}});
                }
            } else if (before.working_at[seat] != no_fixture && state.buttons[seat] != 0 &&
                       !presses.empty()) {
                ++presses[latest[seat]].errand.hold_ticks;
            }
        }
        before = state;
    });
    return presses;
}

/// The chosen presses, and those that brought about the hands and fixtures that they found.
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

enum class Timing : std::uint8_t {
    /// Each press on its own tick, if the cook can make it.
    kept,
    /// One after another, without waiting longer than for a stove.
    hurried,
    /// The same, all by the first cook.
    solo,
};

class Rehearsal {
public:
    Rehearsal(const Replay& original, Timing timing)
        : original_(original), timing_(timing), trial_(original), errands_(original.kitchen->level) {}

    Replay perform(Presses waiting) {
        const Tick limit = original_.ticks + original_.ticks / 4 + 100;
        while (trial_.undecided() && trial_.state().tick < limit && (!waiting.empty() || anyone_busy())) {
            hand_out(waiting);
            PerCook<Control> controls{};
            errands_.steer(trial_.state(), controls, {no_fixture, no_fixture, no_fixture, no_fixture});
            for (Seat seat = 0; seat < original_.cooks; ++seat) {
                trial_.set(seat, controls[seat]);
            }
            trial_.advance();
        }
        Replay replay = original_;
        replay.inputs = trial_.replay().inputs;
        replay.ticks = std::max(trial_.state().tick, original_.ticks);
        std::ranges::copy_if(original_.inputs, std::back_inserter(replay.inputs),
                             [](const InputChange& line) { return line.command != Command::none; });
        return replay;
    }

private:
    [[nodiscard]] bool anyone_busy() const {
        return errands_.busy(0) || errands_.busy(1) || errands_.busy(2) || errands_.busy(3);
    }

    void hand_out(Presses& waiting) {
        const State& state = trial_.state();
        if (timing_ == Timing::kept) {
            for (Seat seat = 0; seat < original_.cooks; ++seat) {
                const auto next = std::ranges::find(waiting, seat, &Press::seat);
                if (!errands_.busy(seat) && next != waiting.end()) {
                    errands_.give(state, seat, next->errand);
                    waiting.erase(next);
                }
            }
        } else if (!anyone_busy()) {
            const Seat seat = timing_ == Timing::solo ? 0 : waiting.front().seat;
            Errand errand = waiting.front().errand;
            errand.press_at =
                state.cooks[seat].hand.empty() ? state.fixtures[errand.fixture].cooked_at + 1 : 0;
            errands_.give(state, seat, errand);
            waiting.erase(waiting.begin());
        }
    }

    const Replay& original_;
    Timing timing_;
    Trial trial_;
    Errands errands_;
};

/// Returns false if the presses miss the goal to begin with.
bool cut_from(Search& search, const Replay& original, Presses presses, Timing timing) {
    const auto works = [&](const Presses& tried) {
        const std::optional<Replay> tested =
            search.spent() ? std::nullopt : search.test(Rehearsal(original, timing).perform(tried));
        if (tested) {
            search.keep(*tested);
            presses = tried;
        }
        return tested.has_value();
    };
    if (!works(presses)) {
        return false;
    }
    cut_runs(
        search, [&] { return presses.size(); },
        [&](std::size_t first, std::size_t count) {
            Presses fewer = presses;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(first),
                        fewer.begin() + static_cast<std::ptrdiff_t>(first + count));
            return works(fewer);
        });
    return true;
}

}  // namespace

void cut_presses(Search& search) {
    const Replay original = search.best();
    const Presses all = presses_of(original);
    // The goal is most often met by the last press or two, or by the last use of some one fixture.
    std::vector<Presses> guesses;
    for (std::size_t last = 1; last <= std::min<std::size_t>(all.size(), 3); ++last) {
        guesses.push_back(
            with_their_causes(all, [&](std::size_t index) { return index + last >= all.size(); }));
    }
    std::bitset<max_fixtures> seen;
    for (std::size_t place = all.size(); place-- > 0 && seen.count() < 12;) {
        if (!seen[all[place].errand.fixture]) {
            seen[all[place].errand.fixture] = true;
            guesses.push_back(with_their_causes(all, [&](std::size_t index) { return index == place; }));
        }
    }
    guesses.push_back(all);
    for (const Timing timing : {Timing::solo, Timing::hurried, Timing::kept}) {
        static_cast<void>(std::ranges::any_of(
            guesses, [&](const Presses& guess) { return cut_from(search, original, guess, timing); }));
    }
}

}  // namespace undercooked::shrinking
