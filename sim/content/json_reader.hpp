// The one JSON parser, for files and for control messages alike.
#pragma once

#include <string>
#include <string_view>

#include "sim/content/value.hpp"

namespace undercooked {

/// Parses JSON as people save it: with a byte-order mark, any line ends, comments and trailing commas.
/// `file` names the source in errors. Time and memory are linear in the text.
Expected<Document> parse_json(std::string_view text, std::string file, const DocumentLimits& limits = {});

}  // namespace undercooked
