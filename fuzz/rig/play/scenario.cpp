#include "fuzz/rig/play/scenario.hpp"

#include "fuzz/rig/detours/detours.hpp"
#include "fuzz/rig/drivers/swarm.hpp"
#include "fuzz/rig/play/determinism.hpp"
#include "sim/generate/draws.hpp"
#include "sim/generate/generate.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

// One seed in this many...
constexpr int shipped_kitchen_odds = 16;
constexpr int midway_witness_odds = 6;
constexpr int determinism_odds = 50;
constexpr int brief_determinism_odds = 2;

/// Checking only the start of a round is cheap, so it is done in many more kitchens.
constexpr Tick brief_determinism_ticks = 64;

/// Input goes on for this long after the verdict, to show that it changes nothing.
constexpr Tick settling_ticks = 3;

}  // namespace

Scenarios::Scenarios(const Kitchens& shipped, Choices choices) : choices_(std::move(choices)) {
    for (const auto& kitchen : choices_.kitchen ? Kitchens{choices_.kitchen} : shipped) {
        if (const Candidate candidate{kitchen, smallest_crew(kitchen->level)}; seats_the_crew(candidate)) {
            candidates_.push_back(candidate);
        }
    }
}

bool Scenarios::seats_the_crew(const Candidate& candidate) const {
    return choices_.cooks == 0 || (choices_.cooks >= candidate.smallest_crew &&
                                   choices_.cooks <= std::ssize(candidate.kitchen->level.starts));
}

Replay Scenarios::opening(std::uint64_t seed) const {
    Random random(seed, "scenario");
    Candidate chosen;
    if (choices_.kitchen || (one_in(random, shipped_kitchen_odds) && !candidates_.empty())) {
        chosen = any_of(random, candidates_);
    }
    for (std::uint64_t number = seed; !chosen.kitchen || !seats_the_crew(chosen); number = random.next()) {
        chosen.kitchen = std::make_shared<const Kitchen>(generate_kitchen(number));
        chosen.smallest_crew = smallest_crew(chosen.kitchen->level);
    }
    // The better of two draws, as larger crews meet more.
    Random crew(seed, "crew");
    const auto draw = [&] {
        return crew.between(chosen.smallest_crew, static_cast<int>(chosen.kitchen->level.starts.size()));
    };
    return {.kitchen = chosen.kitchen,
            .seed = seed,
            .cooks = choices_.cooks > 0 ? choices_.cooks : std::max(draw(), draw())};
}

void Scenarios::drive(Trial& trial, bool witness_midway) const {
    Random random(trial.state().seed, "midway");
    const Tick midway = witness_midway ? random.between(1, trial.state().ends_at) : never;
    Swarm swarm(trial, choices_.driver);
    Novelty novelty(trial.round().level());
    std::optional<Detours> detours;
    if (choices_.driver == Driver::swarm) {
        detours.emplace(trial, novelty);
    }
    while (trial.undecided()) {
        swarm.drive();
        if (trial.advance() && trial.state().tick == midway) {
            trial.call_witness();
        }
        if (detours) {
            detours->explore();
            trial.resume_after_detours(detours->substeps());
        }
    }
    for (Tick tick = 0; tick < settling_ticks && !trial.failure(); ++tick) {
        swarm.settle();
        trial.advance();
    }
}

void Scenarios::play(const Replay& opening, Trial& trial) const {
    Random random(opening.seed, "checks");
    drive(trial, one_in(random, midway_witness_odds));
    if (one_in(random, brief_determinism_odds)) {
        check_determinism(trial, brief_determinism_ticks);
    }
    if (!trial.failure() && one_in(random, determinism_odds)) {
        check_determinism(trial);
        Trial again(opening);
        drive(again, false);
        check_same_round(trial, again);
    }
    trial.call_witness();
}

void play_in_full(const Replay& replay, Trial& trial) {
    trial.follow(replay);
    check_determinism(trial);
    trial.call_witness();
}

}  // namespace undercooked
