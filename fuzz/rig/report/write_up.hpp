// Turns a finding into what an engineer needs: saved replays, a shrunk one, a command and a report.
#pragma once

#include <filesystem>

#include "fuzz/rig/sweep/tally.hpp"
#include "sim/content/replay_file.hpp"

namespace undercooked {

struct WriteUp {
    /// The rig as the user called it.
    std::string program = "undercooked-rig";
    /// Where files go, and what their names start with.
    std::filesystem::path folder;
    std::string stem;
    /// Says which round this is, such as `Seed 42`.
    std::string origin;
    /// The rig's arguments that make the failure again. By default they play its saved replay.
    std::string arguments;
    /// Off when the failure is a replay file already.
    bool save = true;
    bool shrink = true;
};

/// The replay of a finding that has one.
Replay replay_of(const Finding& finding);

/// Fills in the rest of the finding. A file that cannot be saved is noted in the report, which still stands.
void write_up(Finding& finding, const WriteUp& how);

/// Shrinks the finding's replay into `path`, fills in the fields that say so, and returns its story.
Expected<std::string> save_shrunk(Finding& finding, const std::filesystem::path& path);

/// Saves a file, and returns the report's line that says where, or why not.
std::string saved_line(std::string_view what, const std::filesystem::path& path, const std::string& text);

/// Such as `3 input lines, 1 cook, 27 ticks`.
std::string size_text(const Replay& replay);

/// Such as `1 cook` or `2 cooks`.
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace undercooked
