// Names the source that a program was built from, for saved replays and failure reports.
#pragma once

#include <string_view>

namespace undercooked {

/// The version and, in a Git checkout, the commit: "0.1.0+1a2b3c4" or "0.1.0+1a2b3c4-dirty".
std::string_view build_id();

}  // namespace undercooked
