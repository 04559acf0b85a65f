// Plays a numbered family of rounds on several processes: seeds, the files of a corpus, or a single replay.
#pragma once

#include "fuzz/rig/play/trial.hpp"
#include "fuzz/rig/sweep/process.hpp"
#include "fuzz/rig/sweep/tally.hpp"

namespace undercooked {

/// What one number came to.
struct Ruling {
    std::optional<Failure> failure;
    std::uint64_t hash = 0;
    Tick ticks = 0;
    MarkCounts marks{};
};

struct Rounds {
    /// The kitchen, seed and crew of a number. The parent calls it too, to rebuild a round that crashed.
    std::function<Replay(std::uint64_t number)> opening;
    std::function<void(std::uint64_t number, const Replay& opening, Trial& trial)> play;
    /// In place of those two, for a family that is not of single rounds. Its findings have no replay.
    std::function<Ruling(std::uint64_t number)> simulate;
};

inline constexpr std::int64_t most_shards = 1'000'000;

/// The numbers from `first` to `last` that leave the remainder of `shard` when divided by `shards`.
struct Range {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t shard = 1;
    std::uint64_t shards = 1;

    /// The number in this place, if there are so many.
    [[nodiscard]] std::optional<std::uint64_t> at(std::uint64_t place) const;
    [[nodiscard]] bool overlaps(const Range& other) const;
};

/// A bug that has failed this many rounds is well enough known.
inline constexpr std::uint64_t usual_failure_limit = 200;

struct Sweep {
    Range range;
    int jobs = 1;
    /// No round starts after this many seconds; 0 for no limit.
    double seconds = 0;
    std::uint64_t failure_limit = usual_failure_limit;
    Watch watch;
    /// Called a few times a second, with the rounds and the failures so far.
    std::function<void(std::uint64_t rounds, std::uint64_t failures)> progress;
};

/// Why a sweep ended.
BOOST_DEFINE_ENUM_CLASS(Ending, finished, time_up, interrupted, failures)

struct Harvest {
    Tally tally;
    std::vector<Finding> findings;
    Ending ending = Ending::finished;
    double seconds = 0;
    /// What the workers used, which a busy machine does not stretch.
    double cpu_seconds = 0;
};

/// The rounds played are always the first of the range, with no gaps. SIGINT or SIGTERM ends it early.
Harvest run_sweep(const Rounds& rounds, const Sweep& sweep);

/// The failure of one round, if it has one.
std::optional<Finding> try_round(const Rounds& rounds, std::uint64_t number, Watch watch = {});

/// One replay with every check, under any number. `replay` must outlive the result.
Rounds rounds_of(const Replay& replay);

}  // namespace undercooked
