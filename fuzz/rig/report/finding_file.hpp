// A finding as JSON: in `--json` output and saved reports, and on its way from a worker to its parent.
#pragma once

#include "fuzz/rig/sweep/tally.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/content/value.hpp"

namespace undercooked {

/// All but the replay's text.
JsonObject finding_object(const Finding& finding);
Finding read_finding(Value object);

/// A 64-bit number, which JSON holds as a string of digits.
std::uint64_t read_digits(Value digits);

/// One round's finding with its replay, for `Notes`.
std::string finding_note(const Finding& finding);
std::vector<Finding> read_finding_notes(const std::string& notes);

}  // namespace undercooked
