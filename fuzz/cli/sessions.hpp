// `run --net` and `soak --net`, and `replay` and `shrink` when their file is a network script.
#pragma once

#include "fuzz/cli/settings.hpp"
#include "fuzz/rig/report/summary.hpp"

namespace undercooked::rig {

/// Whether `options.file` is a network script.
bool names_a_script(const Options& options);

Expected<int> run_session_command(const Options& options);
Expected<int> replay_session_command(const Options& options);
Expected<int> shrink_session_command(const Options& options);

/// The seeds' sessions, for a soak.
Expected<Rounds> seeded_sessions(const Options& options);
/// Makes a soak's summary one of sessions, and writes up its findings.
void write_up_sessions(Summary& summary, const Options& options);

}  // namespace undercooked::rig
