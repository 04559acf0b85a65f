// Tells a page that has outlived a deployment that its module no longer matches the server.
#pragma once

#include <cstdint>

namespace undercooked {

/// Names this build's rules and binary form by what they do, so an edit that changes neither keeps it.
/// A change to a rule that the trial round never meets keeps it too, and costs only corrections.
std::uint64_t rules_fingerprint();

}  // namespace undercooked
