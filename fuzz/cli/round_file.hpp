// The two kinds of file that hold a round: a replay, and an input of the fuzz target.
#pragma once

#include "fuzz/cli/settings.hpp"

namespace undercooked::rig {

struct RoundFile {
    /// Plays it with every check, under any number.
    Rounds rounds;
    /// Null for a fuzzer's input, which becomes a replay only by being played.
    std::shared_ptr<const Replay> replay;
};

Expected<RoundFile> load_round_file(const std::filesystem::path& path, const Catalogue& catalogue);

/// Rounds numbered by place in `scripts`.
Rounds scripted_rounds(const Catalogue& catalogue, std::vector<std::string> scripts);

/// The file's name without `.replay.json`.
std::string stem_of(const std::filesystem::path& path);

/// The replay of a round that is known not to crash, played in this process.
Replay record_round(const Rounds& rounds, std::uint64_t number);

}  // namespace undercooked::rig
