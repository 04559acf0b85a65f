// A state's hash: over named fields, so that it never depends on layout, compiler or processor.
#pragma once

#include <string>

#include "sim/kernel/state.hpp"

namespace undercooked {

/// Caches and fields at their default are left out, and enumerators count by name, so adding an unused
/// field or fixture kind, or reordering either, changes no hash. It costs more than a substep does.
std::uint64_t hash_of(const State& state);

/// Sixteen hexadecimal digits, as files and reports give a hash.
std::string hash_text(std::uint64_t hash);

}  // namespace undercooked
