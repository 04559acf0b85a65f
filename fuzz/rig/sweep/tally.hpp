// What a number of rounds came to. Tallies add up in any order, so neither jobs nor shards change a total.
#pragma once

#include <vector>

#include "fuzz/rig/play/marks.hpp"
#include "sim/check/failure.hpp"

namespace undercooked {

struct Tally {
    std::uint64_t rounds = 0;
    /// Before each round's verdict, and not counting the witness's.
    std::uint64_t substeps = 0;
    /// A sum over every round's number and final hash.
    std::uint64_t digest = 0;
    MarkCounts marks{};
    /// For each mark that was reached, the lowest number that reached it.
    MarkCounts first_to_reach{};

    void add(const Tally& other);
    void add_round(std::uint64_t number, std::uint64_t hash, Tick ticks, const MarkCounts& reached);
};

/// The failures that have one cause, which is a check and its clause.
struct Finding {
    /// The one that came soonest in its round, as it shrinks best, and the number of that round.
    Failure failure;
    std::uint64_t number = 0;
    /// That round's replay file; empty if it failed before it had a kitchen.
    std::string replay_text;
    /// The number of every round that failed in this way, in order.
    std::vector<std::uint64_t> numbers;

    // Filled in by `write_up`.
    std::string command;
    std::string replay_path;
    std::string shrunk_path;
    int shrunk_lines = 0;
    double shrink_seconds = 0;
    /// The whole report, for people.
    std::string text;
};

/// Adds a finding, or merges it with the one of its cause. They stay in order of cause.
void add_finding(std::vector<Finding>& findings, Finding finding);

}  // namespace undercooked
