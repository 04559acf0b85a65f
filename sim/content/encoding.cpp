// WebAssembly has no iconv, and the page must read a file exactly as the tools do.
#include "sim/content/encoding.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>

#include "sim/content/text.hpp"

namespace undercooked {

/// What Notepad calls "Unicode", and PowerShell's `>` writes.
static std::string from_utf16(std::string_view bytes, bool little_endian) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        units += static_cast<char16_t>(little_endian ? second << 8U | first : first << 8U | second);
    }
    return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

/// What Notepad calls "ANSI" in the Americas and western Europe. Elsewhere that word means other code pages,
/// which use its gaps, or spell whole words with its accented letters; those are not to be garbled.
static std::optional<std::string> from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    constexpr int longest_accented_run = 3;
    std::u32string text;
    int run = 0;
    for (const unsigned char byte : bytes) {
        const char32_t character = byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
        // A row of a grid may repeat one letter.
        run = byte < 0xc0 ? 0 : run + (text.ends_with(character) ? 0 : 1);
        if (run > longest_accented_run || (character == '?' && byte != '?')) {
            return std::nullopt;
        }
        text += character;
    }
    return utf8(text);
}

std::string decoded_file(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return from_utf16(bytes.substr(2), bytes[0] == '\xff');
    }
    const std::string_view valid = bytes.substr(0, valid_utf8_bytes(bytes));
    // What begins as UTF-8 beyond ASCII, and goes on otherwise, is damaged.
    if (valid != bytes && std::ranges::all_of(valid, [](unsigned char byte) { return byte < 0x80; })) {
        return from_windows_1252(bytes).value_or(std::string(bytes));
    }
    return std::string(bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
}

}  // namespace undercooked
