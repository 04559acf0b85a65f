// The viewer's page that a failure leaves beside its replay.
#pragma once

#include "fuzz/rig/page/page.hpp"
#include "fuzz/rig/report/golden.hpp"
#include "fuzz/rig/report/write_up.hpp"

namespace undercooked {

/// The round of a finding that has a replay.
Exhibit exhibit_of(const Finding& finding, std::string title, const std::filesystem::path& file);

/// Saves the page of a finding that `write_up` has saved, with a tab for each of its replays. Returns the
/// report's line on it, which gives the command that makes the page if this build cannot.
std::string leave_page(const Finding& finding, const WriteUp& how);

/// The same for a golden that passes its checks, of which `problem` was said; a copy of it is saved too.
/// The page opens at the first checkpoint that differs.
std::string leave_golden_page(const Replay& replay, const Golden& golden, std::span<const Checkpoint> found,
                              const std::string& problem, const WriteUp& how);

}  // namespace undercooked
