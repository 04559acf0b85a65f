// Reads a Python literal, as Overcooked-AI's layouts are, into the same tree as JSON. Nothing is executed.
#pragma once

#include <string>
#include <string_view>

#include "sim/content/value.hpp"

namespace undercooked {

/// Accepts dicts with string keys, lists, tuples, strings in any of the four quotings, numbers, `None`,
/// `True`, `False`, `float('inf')`, comments and trailing commas.
Expected<Document> parse_python(std::string_view text, std::string file, const DocumentLimits& limits = {});

}  // namespace undercooked
