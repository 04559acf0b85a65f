// Swarm testing: each seed enables only some habits, since a mix of all of them hides what needs one to be
// absent (a streak needs nobody to steal the dish), and deals them out anew as the round goes on.
#pragma once

#include "fuzz/rig/drivers/crew.hpp"
#include "fuzz/rig/play/scenario.hpp"

namespace undercooked {

class Swarm {
public:
    /// `trial` must outlive the swarm.
    Swarm(Trial& trial, Driver driver);

    /// Gives the trial the next tick's input, while the round is undecided.
    void drive();
    /// The same after the verdict.
    void settle();

private:
    void deal_habits();
    void play_with_fire();

    Trial* trial_;
    Random random_;
    Crew crew_;
    /// By `Habit`.
    std::array<int, habit_count> weights_{};
    Tick next_deal_at_ = never;
    Tick abort_at_ = never;
    /// Whether anyone picks perk cards, or they are all left to time out.
    bool plays_cards_ = false;
};

}  // namespace undercooked
