// A property's failed round becomes a replay like any other: saved, shrunk and explained. Link `rig` to use
// it.
#pragma once

#include "fuzz/rig/report/write_up.hpp"
#include "properties/support/paths.hpp"

namespace undercooked {

/// Returns the report, for `RC_FAIL`.
inline std::string report_failed_round(
    const Replay& replay, const Failure& failure, const std::string& property,
    const std::filesystem::path& folder = source_path("build/reports/tests")) {
    Finding finding{.failure = failure, .replay_text = replay_json(replay)};
    write_up(finding, {.program = program_path("undercooked-rig"),
                       .folder = folder,
                       .stem = property,
                       .origin = "Property " + property});
    return finding.text;
}

}  // namespace undercooked
