// What a golden replay must come to: named fields at checkpoints, and the situations that it is there for.
// It is kept beside the replay, which stays an ordinary one that every tool can open.
#pragma once

#include <map>

#include "fuzz/rig/play/trial.hpp"
#include "sim/content/error.hpp"

namespace undercooked {

struct Checkpoint {
    Tick tick = 0;
    std::string hash;
    /// Those that are not at their default, with their values as text.
    std::map<std::string, std::string> fields;
    bool operator==(const Checkpoint&) const = default;
};

struct Golden {
    std::string about;
    /// Marks that the replay must reach, so that a change of rules cannot leave it testing nothing.
    std::vector<std::string> reaches;
    /// The last is at the replay's last tick.
    std::vector<Checkpoint> checkpoints;
};

Expected<Golden> read_golden(std::string_view text, const std::string& file);
std::string golden_json(const Golden& golden);

/// Plays the replay on the trial, and takes its checkpoints.
std::vector<Checkpoint> take_checkpoints(const Replay& replay, Trial& trial);

/// Those of the golden's marks that the trial has not reached.
std::vector<std::string> missed_marks(const Golden& golden, const Trial& trial);

/// Says at which checkpoint the two first differ, and in which fields; empty if they agree.
std::string first_mismatch(std::span<const Checkpoint> expected, std::span<const Checkpoint> found);

}  // namespace undercooked
