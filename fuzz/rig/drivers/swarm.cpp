#include "fuzz/rig/drivers/swarm.hpp"

#include "fuzz/rig/drivers/deadlines.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

/// How likely each habit is to be enabled.
constexpr auto habit_odds = std::to_array<std::pair<Habit, int>>({{Habit::idle, 1},
                                                                  {Habit::random, 4},
                                                                  {Habit::masher, 2},
                                                                  {Habit::crowder, 2},
                                                                  {Habit::tinker, 6},
                                                                  {Habit::rival, 5},
                                                                  {Habit::bot, 3},
                                                                  {Habit::clumsy, 5},
                                                                  {Habit::sniper, 9}});
constexpr int abort_odds = 25;
constexpr Tick longest_overtime_ticks = 1200;

/// A perk changes the rules in mid-round, which matters most to work that is nearly done.
static int card_odds(const Level& level, const State& state) {
    for (Seat seat = 0; seat < state.crew; ++seat) {
        if (const FixtureId id = state.working_at[seat];
            id != no_fixture && work_ticks(level, state, seat, id) <= 3) {
            return 2;
        }
    }
    return 30;
}

Swarm::Swarm(Trial& trial, Driver driver)
    : trial_(&trial), random_(trial.state().seed, "swarm"), crew_(trial) {
    // An endless shift may go on for long after its buzzer.
    abort_at_ = trial.state().ends_at + longest_overtime_ticks;
    if (driver != Driver::swarm) {
        for (Seat seat = 0; seat < trial.state().crew; ++seat) {
            crew_.set_habit(seat, driver == Driver::bot ? Habit::bot : Habit::random);
        }
        return;
    }
    std::array<int, habit_count> odds{};
    for (const auto& [habit, weight] : habit_odds) {
        odds[static_cast<std::size_t>(habit)] = weight;
    }
    for (int enabled = random_.between(1, 4); enabled > 0; --enabled) {
        ++weights_[weighted(random_, odds)];
    }
    next_deal_at_ = 0;
    plays_cards_ = !one_in(random_, 4);
    if (one_in(random_, abort_odds)) {
        const Tick buzzer = trial.state().ends_at;
        abort_at_ = one_in(random_, 4) ? buzzer : random_.between(1, buzzer);
    }
}

void Swarm::deal_habits() {
    for (Seat seat = 0; seat < trial_->state().crew; ++seat) {
        if (next_deal_at_ == 0 || one_in(random_, 2)) {
            crew_.set_habit(seat, static_cast<Habit>(weighted(random_, weights_)));
        }
    }
    next_deal_at_ += random_.between(50, 700);
}

/// The bot ends a fire as fast as it can, which wastes something that took a whole burnt dish to bring about.
void Swarm::play_with_fire() {
    const Events& events = trial_->round().events();
    if (next_deal_at_ != never && std::ranges::contains(events, EventType::smoking, &Event::type) &&
        one_in(random_, 2)) {
        for (Seat seat = 0; seat < trial_->state().crew; ++seat) {
            crew_.set_habit(seat, any_of(random_, {Habit::tinker, Habit::tinker, Habit::rival}));
        }
    }
}

void Swarm::drive() {
    if (trial_->state().tick == next_deal_at_) {
        deal_habits();
    }
    play_with_fire();
    if (trial_->state().tick + 1 == abort_at_) {
        trial_->command(Command::abort);
    } else if (plays_cards_ && !trial_->state().shift.offer.empty() &&
               one_in(random_, card_odds(trial_->round().level(), trial_->state()))) {
        trial_->command(any_card_command(random_));
    }
    crew_.drive();
}

void Swarm::settle() {
    const auto seat = static_cast<Seat>(random_.below(trial_->state().crew));
    trial_->set(seat, {move_along(any_of(random_, four_ways)), static_cast<Buttons>(random_.below(2))});
    if (one_in(random_, abort_odds)) {
        trial_->command(Command::abort);
    }
}

}  // namespace undercooked
