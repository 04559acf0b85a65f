// How a seed becomes a round: a kitchen, a crew, drivers, and where the costly checks are spent.
#pragma once

#include "fuzz/rig/play/trial.hpp"

namespace undercooked {

/// `swarm` is a changing mix of every habit, with detours; `random` is uniform input on every tick.
BOOST_DEFINE_ENUM_CLASS(Driver, bot, random, swarm)

using Kitchens = std::vector<std::shared_ptr<const Kitchen>>;

/// What the user chose. The seed decides the rest.
struct Choices {
    std::shared_ptr<const Kitchen> kitchen;
    /// 0 leaves it to the seed. With `kitchen`, it must be a crew that the kitchen allows.
    int cooks = 0;
    Driver driver = Driver::swarm;
};

class Scenarios {
public:
    Scenarios(const Kitchens& shipped, Choices choices);

    /// The seed's kitchen and crew, as a replay with no inputs.
    [[nodiscard]] Replay opening(std::uint64_t seed) const;

    /// Plays the round of a trial that was made from `opening`, with every check.
    void play(const Replay& opening, Trial& trial) const;

private:
    struct Candidate {
        std::shared_ptr<const Kitchen> kitchen;
        int smallest_crew = 0;
    };

    [[nodiscard]] bool seats_the_crew(const Candidate& candidate) const;
    void drive(Trial& trial, bool witness_midway) const;

    Choices choices_;
    std::vector<Candidate> candidates_;
};

/// Plays a replay with every check: the invariants, determinism and the witness.
void play_in_full(const Replay& replay, Trial& trial);

}  // namespace undercooked
