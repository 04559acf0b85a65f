// What a substep changed, by name: for `replay --trace`, for failure reports and for comparing builds.
#pragma once

#include "sim/codec/diff.hpp"
#include "sim/content/value.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {

/// The fields that differ, but for the tick.
std::vector<FieldChange> changes_between(const State& before, const State& after);

std::string field_json(const FieldValue& value);
/// What `field_json` gave for a value that has been saved and read again.
std::string read_field(Value value);

/// The fixture that a field such as `fixtures[3].cooked_at` belongs to, if it belongs to one.
const FixtureSpec* fixture_of_field(const Level& level, std::string_view field);

/// The field whichever fixture or cook it is: `stove.cooked_at`, `position.x`.
std::string general_name(const Level& level, std::string_view field);

/// One JSON object for each substep, with `tick`, `changes` (each field's value before and after) and
/// `events`.
std::vector<std::string> trace_lines(const Replay& replay);

/// Where another build first plays a replay differently from this one.
struct Divergence {
    Tick tick = 0;
    /// Or `events` if only they differ, or `(a failed check)` if the other stopped there.
    std::string field;
    /// As JSON.
    std::string there;
    std::string here;
};

/// `other_trace` is the other build's `replay --trace`.
std::optional<Divergence> first_divergence(const Replay& replay, const std::string& other_trace);

}  // namespace undercooked
