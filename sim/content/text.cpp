// Boost.Nowide does the decoding: it is header-only and throws nothing, so it suits WebAssembly.
#include "sim/content/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <charconv>
#include <cstdint>
#include <vector>

namespace undercooked {
namespace {

namespace utf = boost::nowide::utf;

/// Longer words are cut in messages, and not compared for spelling.
constexpr std::size_t longest_quote = 64;
constexpr std::size_t longest_word_list = 16;

/// C0, DEL, C1, and the marks that reorder a line.
bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

char lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// How many letters must be added, dropped, changed or swapped with the next, ignoring case.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return lower_case(from[i - 1]) == lower_case(to[j - 1]);
    };
    const std::size_t stride = to.size() + 1;
    std::vector<std::size_t> table((from.size() + 1) * stride);
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * stride + j]; };
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            cost(i, j) = i == 0 || j == 0 ? i + j
                                          : std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1,
                                                      cost(i - 1, j - 1) + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
            }
        }
    }
    return table.back();
}

}  // namespace

std::u32string code_points(std::string_view text) {
    return utf::convert_string<char32_t>(text.data(), text.data() + text.size());
}

std::string utf8(std::u32string_view text) {
    return utf::convert_string<char>(text.data(), text.data() + text.size());
}

std::string utf8(char32_t character) {
    return utf8(std::u32string_view(&character, 1));
}

std::size_t valid_utf8_bytes(std::string_view text) {
    const char* const end = text.data() + text.size();
    const auto beyond_ascii = [](unsigned char byte) { return byte >= 0x80; };
    for (const char* next = text.data(); (next = std::find_if(next, end, beyond_ascii)) != end;) {
        const char* const start = next;
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, end))) {
            return static_cast<std::size_t>(start - text.data());
        }
    }
    return text.size();
}

std::string printable(std::string_view text) {
    std::string result;
    for (const char32_t c : code_points(text)) {
        result += is_control(c) ? fmt::format("\\u{:04x}", std::uint32_t{c}) : utf8(c);
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    // No character takes more than four bytes.
    const std::u32string start = code_points(text.substr(0, 4 * (longest_quote + 1)));
    return '"' + utf8(start.substr(0, longest_quote)) + (start.size() > longest_quote ? "...\"" : "\"");
}

std::optional<std::uint64_t> parse_digits(std::string_view digits, int base) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number)
                                                                        : std::nullopt;
}

std::string name_from_id(std::string_view id) {
    std::string name(id);
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
    return name;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    if (known.empty()) {
        return "; there are none";
    }
    word = word.substr(0, longest_quote);
    std::string_view nearest;
    std::size_t least = SIZE_MAX;
    for (const std::string_view candidate : known) {
        // A word that only lacks its ending, such as "time" for "time_s", counts as one slip.
        const bool stem = word.size() >= 3 && (candidate.starts_with(word) || word.starts_with(candidate));
        const std::size_t distance = edit_distance(word, candidate.substr(0, longest_quote));
        if (const std::size_t slips = stem ? std::min<std::size_t>(distance, 1) : distance; slips < least) {
            least = slips;
            nearest = candidate;
        }
    }
    if (least <= std::max<std::size_t>(word.size() / 2, 1) || known.size() > longest_word_list) {
        return "; did you mean " + in_quotes(nearest) + "?";
    }
    return fmt::format("; choose from {}", fmt::join(known, ", "));
}

}  // namespace undercooked
