// Changes what a JSON file says while keeping how its author wrote it.
#pragma once

#include <string>

#include "sim/content/value.hpp"

namespace undercooked {

/// The text of `file`, changed only where its value differs from `wanted`. Comments, layout, the order of
/// keys and the spelling of numbers stay; a new member goes last, laid out like the one before it.
std::string restated_json(Document& file, Value wanted);

}  // namespace undercooked
