// Users' text: counting its characters, quoting it in messages and guessing what was meant.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace undercooked {

/// The code points of UTF-8 text. A broken sequence becomes U+FFFD.
std::u32string code_points(std::string_view text);

std::string utf8(std::u32string_view text);
std::string utf8(char32_t character);

/// The length of the longest prefix that is well-formed UTF-8.
std::size_t valid_utf8_bytes(std::string_view text);

/// The text with every control character spelled out, so that it cannot drive a terminal or forge a line.
std::string printable(std::string_view text);

/// The text in double quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);

/// The number that the whole text spells, with no sign or prefix.
std::optional<std::uint64_t> parse_digits(std::string_view digits, int base);

/// A name for something that has only an id: `cramped_room` gives `Cramped room`.
std::string name_from_id(std::string_view id);

/// The end of a message about an unknown word: the nearest known one if any is close, else all of them.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace undercooked
