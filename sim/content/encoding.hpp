// The encodings in which editors and shells save text.
#pragma once

#include <string>
#include <string_view>

namespace undercooked {

/// What text that was copied from a web page or a chat has in place of its indentation.
inline constexpr std::string_view no_break_space = "\u00a0";

/// A file's text as UTF-8 with no byte-order mark, from UTF-8, from UTF-16 with a mark, or from Windows-1252.
/// Bytes that are none of those stay as they are, for the caller to refuse.
std::string decoded_file(std::string_view bytes);

}  // namespace undercooked
