// States as named fields, for people: what a state holds, and where two differ.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/kernel/state.hpp"

namespace undercooked {

/// A number, a flag, or text: an enumerator's name, or the digits of a seed, which JSON cannot hold.
using FieldValue = std::variant<std::int64_t, bool, std::string>;

std::string to_text(const FieldValue& value);

struct FieldChange {
    /// Such as `fixtures[3].cooked_at` or `position[0].x`.
    std::string name;
    FieldValue before;
    FieldValue after;
    bool operator==(const FieldChange&) const = default;
};

/// The fields that differ, in the order of the field lists.
std::vector<FieldChange> diff(const State& before, const State& after);

/// The fields that the hash covers: `before` is each one's default, and `after` its value.
std::vector<FieldChange> fields_of(const State& state);

}  // namespace undercooked
