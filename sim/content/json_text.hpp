// JSON as characters, for the parser and for whatever edits a file in place.
#pragma once

#include <string>
#include <string_view>

namespace undercooked {

/// The offset of the quote that closes the string opened at `start`, or the end of the text.
std::size_t closing_quote(std::string_view text, std::size_t start);

/// Strict JSON with the same offsets: comments, no-break spaces and trailing commas become spaces.
std::string blank_extras(std::string text);

}  // namespace undercooked
