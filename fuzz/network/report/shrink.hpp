// Makes a failing script small: fewer people, fewer steps, plainer settings, and less time.
#pragma once

#include "fuzz/network/script/script.hpp"

namespace undercooked::network {

/// The smallest script found that fails the same clause of the same check; nothing if `script` does not.
/// The search is bounded by a count of sessions and ticks, so its result does not depend on the machine.
std::optional<Script> shrink_script(const Script& script, const Failure& failure);

}  // namespace undercooked::network
