// Plays a list of presses as errands, and records the inputs that it took.
#include "fuzz/rig/drivers/deadlines.hpp"
#include "fuzz/rig/play/trial.hpp"
#include "fuzz/rig/shrink/presses.hpp"

namespace undercooked::shrinking {
namespace {

/// How long cooks who pressed together wait for each other.
constexpr Tick meeting_patience = 80;

class Rehearsal {
public:
    Rehearsal(const Replay& original, Presses presses, Timing timing)
        : level_(original.kitchen->level),
          waiting_(std::move(presses)),
          timing_(timing),
          trial_(original),
          errands_(level_) {}

    const Trial& perform(Tick limit) {
        while (trial_.undecided() && state().tick < limit && (!waiting_.empty() || anyone_busy())) {
            if (timing_ == Timing::kept) {
                hand_out_to_the_free();
            } else if (!anyone_busy()) {
                hand_out_the_next();
            }
            PerCook<Control> controls{};
            errands_.steer(state(), controls, {no_fixture, no_fixture, no_fixture, no_fixture});
            for (const Seat seat : arrival_) {
                trial_.set(seat, controls[seat]);
            }
            trial_.advance();
        }
        return trial_;
    }

private:
    [[nodiscard]] const State& state() const { return trial_.state(); }

    [[nodiscard]] bool anyone_busy() const {
        return std::ranges::any_of(arrival_, [&](Seat seat) { return errands_.busy(seat); });
    }

    /// A cook who is given its errand later also arrives later.
    void give(Seat seat, const Errand& errand) {
        errands_.give(state(), seat, errand);
        auto* const place = std::ranges::find(arrival_, seat);
        std::rotate(place, place + 1, arrival_.end());
    }

    void hand_out_to_the_free() {
        for (Seat seat = 0; seat < state().crew; ++seat) {
            if (errands_.busy(seat)) {
                continue;
            }
            if (const auto next = std::ranges::find(waiting_, seat, &Press::seat); next != waiting_.end()) {
                give(seat, next->errand);
                waiting_.erase(next);
            }
        }
    }

    [[nodiscard]] bool lacks_an_order(Seat seat, FixtureId id) const {
        const Food& hand = state().cooks[seat].hand;
        const auto is_the_dish = [&](int recipe) { return level_.recipes[recipe].portions == hand.portions; };
        return level_.fixtures[id].kind == FixtureKind::serve && hand.plated &&
               std::ranges::any_of(level_.orders.menu, is_the_dish) &&
               std::ranges::none_of(state().orders, is_the_dish, &Order::recipe);
    }

    [[nodiscard]] Tick soonest_for(const Press& press, Seat seat) const {
        const FixtureId id = press.errand.fixture;
        if (const Deadlines deadlines = near_deadlines(level_, state(), seat, id);
            press.meeting && !deadlines.empty()) {
            return deadlines[deadlines.size() - 1 - std::min(press.meeting->deadline, deadlines.size() - 1)] +
                   press.meeting->offset;
        }
        const Fixture& fixture = state().fixtures[id];
        const bool washes = press.errand.hold_ticks > 1 && fixture.phase != StovePhase::idle;
        return state().cooks[seat].hand.empty()
                   ? fixture.cooked_at + (washes ? state().tuning.burn_after_ticks : 0) + 1
                   : 0;
    }

    void hand_out_the_next() {
        const Press first = waiting_.front();
        const bool solo = timing_ == Timing::solo;
        if (lacks_an_order(solo ? 0 : first.seat, first.errand.fixture)) {
            return;
        }
        const auto apart = [&](const Press& press) { return press.errand.press_at != first.errand.press_at; };
        const auto end = solo ? waiting_.begin() + 1 : std::ranges::find_if(waiting_, apart);
        for (const Press& press : std::span(waiting_.begin(), end)) {
            const Seat seat = solo ? 0 : press.seat;
            Errand errand = press.errand;
            errand.press_at = soonest_for(press, seat);
            if (end - waiting_.begin() > 1) {
                errand.press_at = std::max(errand.press_at, state().tick + meeting_patience);
                errand.from_the_side = true;
            }
            give(seat, errand);
        }
        waiting_.erase(waiting_.begin(), end);
    }

    const Level& level_;
    Presses waiting_;
    Timing timing_;
    Trial trial_;
    Errands errands_;
    PerCook<Seat> arrival_{0, 1, 2, 3};
};

}  // namespace

Replay rehearse(const Replay& original, Presses presses, Timing timing) {
    Rehearsal rehearsal(original, std::move(presses), timing);
    const Trial& trial = rehearsal.perform(2 * original.ticks + meeting_patience);
    Replay replay = original;
    replay.inputs = trial.replay().inputs;
    replay.ticks = std::max(trial.state().tick, original.ticks);
    std::ranges::copy_if(original.inputs, std::back_inserter(replay.inputs),
                         [](const InputChange& line) { return line.command != Command::none; });
    return replay;
}

}  // namespace undercooked::shrinking
