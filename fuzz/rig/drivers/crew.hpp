// Drivers: each cook has a habit, which turns the state into its next controls.
#pragma once

#include "fuzz/rig/drivers/errands.hpp"
#include "fuzz/rig/play/trial.hpp"
#include "sim/bot/bot.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked {

BOOST_DEFINE_FIXED_ENUM_CLASS(Habit, std::uint8_t,
                              // Keeps whatever controls it was last given.
                              steady, idle,
                              // Uniform input, new on every tick.
                              random,
                              // Random moves and presses, each kept up for a while.
                              masher,
                              // Runs at the corner that all of its kind run at.
                              crowder,
                              // Uses one fixture after another, sensibly or not.
                              tinker,
                              // Goes where another cook goes, and presses on the same tick.
                              rival, bot,
                              // The bot, with slips of the hand and stray errands.
                              clumsy,
                              // The bot, holding each press back for a timer's own tick or another's press.
                              sniper)

inline constexpr int habit_count = enumerator_count<Habit>;

/// The picks, the banishments and the reroll of the perk cards.
inline constexpr int card_command_count = enumerator_count<Command> - std::to_underlying(Command::pick_1);

constexpr Command card_command(int place) {
    return static_cast<Command>(std::to_underlying(Command::pick_1) + place);
}

inline Command any_card_command(Random& random) {
    return card_command(random.below(card_command_count));
}

class Crew {
public:
    /// `trial` must outlive the crew. Every cook starts out `steady`, at rest.
    explicit Crew(Trial& trial);

    void set_habit(Seat seat, Habit habit);
    /// Makes the cook `steady` on these controls.
    void hold(Seat seat, Control control);
    /// An errand comes before the cook's habit, for as long as it lasts.
    Errands& errands() { return errands_; }
    /// Restarts the habits' draws, so that what follows does not depend on how many came before.
    void reseed(std::uint64_t seed) { random_ = Random(seed, "crew"); }

    /// The kitchen's fixtures, in one list for each kind that it has, and one more for its conveyors.
    [[nodiscard]] const std::vector<std::vector<FixtureId>>& fixtures_by_kind() const { return by_kind_; }

    /// Those of that kind, or those of its first kind if it has none.
    [[nodiscard]] const std::vector<FixtureId>& fixtures_of(FixtureKind kind) const;

    /// Gives the trial the next tick's controls, in a random order of arrival.
    void drive();

    /// Any move, with any of the buttons that the level turns on.
    Control any_control();

    /// An errand to press at the fixture on a timer's tick, or one off it, if one fires within `patience`.
    std::optional<Errand> on_a_timer(Seat seat, FixtureId id, Tick patience);

private:
    struct Cook {
        Habit habit = Habit::steady;
        Control control;
        /// When a masher changes its controls, or a slip ends.
        Tick until = 0;
    };

    Control act_on_habit(Seat seat, Control planned, PerCook<FixtureId>& goals);
    /// Buttons to flip, whatever else the cook is doing: now and then a dash or a throw, or if frantic any.
    Buttons stray_buttons(Seat seat);
    Control mash(Cook& cook);
    Control crowd(Cook& cook);
    FixtureId tempting_fixture(Seat seat);
    /// An errand to some fixture whose timer is about to fire.
    std::optional<Errand> next_timer(Seat seat);
    /// Whether the cook would undo what this crew leaves to go wrong.
    [[nodiscard]] bool meddles(Seat seat, FixtureId id) const;
    Errand choose_errand(Seat seat);
    void tinker(Seat seat);
    void contest(Seat seat, const PerCook<FixtureId>& goals);
    Control slip(Seat seat, Control planned);
    void snipe(Seat seat, FixtureId id);

    [[nodiscard]] const State& state() const { return trial_->state(); }

    Trial* trial_;
    const Level* level_;
    Random random_;
    Errands errands_;
    /// Made when a habit first needs it.
    std::optional<Bot> bot_;
    Seats bot_seats_ = 0;
    PerCook<Cook> cooks_{};
    std::vector<std::vector<FixtureId>> by_kind_;
    /// Those that the level turns on.
    Buttons extra_buttons_;
    /// Where crowders run, and how long a sniper will wait.
    Cell corner_;
    Tick patience_;
    /// Whether tinkers only ever bring food to boards, stoves and fires, so that their timers run out.
    bool neglects_;
    /// Whether they, and their like, hammer on the buttons all the while, which meets any timer in reach.
    bool frantic_;
    /// The fixtures to which they bring most food, so that cooks and timers keep meeting there; or null.
    const std::vector<FixtureId>* focus_ = nullptr;
};

}  // namespace undercooked
