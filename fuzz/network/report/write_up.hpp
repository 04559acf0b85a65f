// Turns a failed session into what an engineer needs: its file, a shrunk one, a timeline and a command.
#pragma once

#include "fuzz/network/world/session.hpp"
#include "fuzz/rig/report/write_up.hpp"

namespace undercooked::network {

/// The script under any number, for a sweep. It must outlive the result.
Rounds sessions_of(const Script& script, Micros until = never_us);

/// Plays it in this process, but stops just short of a finding that would end that.
Played play_survivable(const Script& script, const std::optional<Finding>& finding, Playing playing);

/// Such as `2 people, 5 steps`.
std::string script_size_text(const Script& script);

/// The script's file, naming this build and the check that it fails, if any.
std::string saved_script(Script script, const std::optional<Finding>& finding);

/// Shrinks the script into `path`, fills in the finding's fields that say so, and returns its story.
Expected<std::string> save_shrunk_script(Finding& finding, const Script& script,
                                         const std::filesystem::path& path);

/// Fills in the rest of the finding, as `write_up` does for a round.
void write_up_session(Finding& finding, const Script& script, const WriteUp& how);

}  // namespace undercooked::network
