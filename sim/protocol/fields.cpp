// Each `skip_` function takes one piece of JSON off the front of a view, or says that it is not there.
#include "sim/protocol/fields.hpp"

#include <algorithm>
#include <charconv>

namespace undercooked {
namespace {

constexpr std::string_view escape_letters = "\"\\/bfnrt";
constexpr std::string_view escape_meanings = "\"\\/\b\f\n\r\t";

template <class Accept>
std::string_view skip_while(std::string_view& text, Accept accept) {
    std::size_t length = 0;
    while (length < text.size() && accept(text[length])) {
        ++length;
    }
    const std::string_view skipped(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(length));
    text.remove_prefix(length);
    return skipped;
}

void skip_blanks(std::string_view& text) {
    skip_while(text, [](char c) { return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t'); });
}

std::string_view skip_digits(std::string_view& text) {
    return skip_while(text, [](char c) { return c >= '0' && c <= '9'; });
}

template <class Literal>
bool skip_literal(std::string_view& text, Literal literal) {
    if (!text.starts_with(literal)) {
        return false;
    }
    if constexpr (sizeof literal == 1) {
        text.remove_prefix(1);
    } else {
        text.remove_prefix(std::string_view(literal).size());
    }
    return true;
}

bool skip_mark(std::string_view& text, char mark) {
    skip_blanks(text);
    return skip_literal(text, mark);
}

/// Takes `\uXXXX`, which is one UTF-16 unit.
std::optional<std::uint32_t> skip_unit(std::string_view& text) {
    std::uint32_t unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u") ||
        std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr != text.data() + 6) {
        return std::nullopt;
    }
    text.remove_prefix(6);
    return unit;
}

/// Takes an escape and gives its code point. Half of a surrogate pair, which is what a name cut short in
/// JavaScript ends with, reads as the replacement character.
std::optional<std::uint32_t> skip_escape(std::string_view& text) {
    if (const auto letter = text.size() < 2 ? std::string_view::npos : escape_letters.find(text[1]);
        letter != std::string_view::npos) {
        text.remove_prefix(2);
        return static_cast<std::uint32_t>(escape_meanings[letter]);
    }
    const auto high = skip_unit(text);
    if (!high || *high < 0xD800 || *high > 0xDFFF) {
        return high;
    }
    std::string_view ahead = text;
    const std::uint32_t low = skip_unit(ahead).value_or(0);
    if (*high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        return 0xFFFD;
    }
    text = ahead;
    return 0x10000 + ((*high - 0xD800) << 10U) + (low - 0xDC00);
}

std::string_view skip_plain(std::string_view& text) {
    return skip_while(text,
                      [](char c) { return c != '"' && c != '\\' && static_cast<unsigned char>(c) >= ' '; });
}

bool skip_string(std::string_view& text) {
    if (!skip_literal(text, '"')) {
        return false;
    }
    do {
        skip_plain(text);
    } while (text.starts_with('\\') && skip_escape(text));
    return skip_literal(text, '"');
}

struct Decimal {
    bool negative = false;
    std::string_view whole;
    std::string_view fraction;
    bool exponent_negative = false;
    std::string_view exponent;
};

std::optional<Decimal> skip_number(std::string_view& text) {
    Decimal number;
    number.negative = skip_literal(text, '-');
    number.whole = skip_digits(text);
    bool sound = number.whole.size() == 1 || (!number.whole.empty() && number.whole.front() != '0');
    if (skip_literal(text, '.')) {
        number.fraction = skip_digits(text);
        sound = sound && !number.fraction.empty();
    }
    if (skip_literal(text, 'e') || skip_literal(text, 'E')) {
        number.exponent_negative = !skip_literal(text, '+') && skip_literal(text, '-');
        number.exponent = skip_digits(text);
        sound = sound && !number.exponent.empty();
    }
    return sound ? std::optional(number) : std::nullopt;
}

// NOLINTNEXTLINE(misc-no-recursion): `depth_left` bounds it.
bool skip_value(std::string_view& text, int depth_left) {
    const bool keyed = skip_literal(text, '{');
    if (!keyed && !skip_literal(text, '[')) {
        if (text.starts_with('"')) {
            return skip_string(text);
        }
        return skip_literal(text, "true") || skip_literal(text, "false") || skip_literal(text, "null") ||
               skip_number(text);
    }
    const char closer = keyed ? '}' : ']';
    if (depth_left == 0 || skip_mark(text, closer)) {
        return depth_left > 0;
    }
    do {
        skip_blanks(text);
        if (keyed && !(skip_string(text) && skip_mark(text, ':'))) {
            return false;
        }
        skip_blanks(text);
        if (!skip_value(text, depth_left - 1)) {
            return false;
        }
    } while (skip_mark(text, ','));
    return skip_literal(text, closer);
}

/// Takes one value and gives its text, or nothing if it is malformed.
std::string_view cut_value(std::string_view& text) {
    skip_blanks(text);
    const std::string_view start = text;
    return skip_value(text, max_message_depth) ? start.substr(0, start.size() - text.size()) : "";
}

void append_utf8(std::string& out, std::uint32_t point) {
    const unsigned trailing =
        (point > 0x7F ? 1U : 0U) + (point > 0x7FF ? 1U : 0U) + (point > 0xFFFF ? 1U : 0U);
    const std::uint32_t lead = trailing == 0 ? 0 : 0xFF80U >> trailing;
    out += static_cast<char>(lead | (point >> (6 * trailing)));
    for (unsigned left = trailing; left > 0; --left) {
        out += static_cast<char>(0x80U | ((point >> (6 * (left - 1))) & 0x3FU));
    }
}

std::int64_t push_digit(std::int64_t value, char digit) {
    return std::min((value * 10) + (digit - '0'), std::int64_t{1} << 53U);
}

}  // namespace

JsonSpan JsonSpan::parse(std::string_view text) {
    const JsonSpan value(cut_value(text));
    skip_blanks(text);
    return value.is_object() && text.empty() ? value : JsonSpan();
}

JsonSpan JsonSpan::operator[](std::string_view key) const {
    for (JsonItems items(*this); items.next();) {
        if (items.key.word() == key) {
            return items.value;
        }
    }
    return {};
}

std::optional<bool> JsonSpan::boolean() const {
    return text_ == "true" || text_ == "false" ? std::optional(text_ == "true") : std::nullopt;
}

std::optional<std::int64_t> JsonSpan::integer() const {
    std::string_view text = text_;
    const auto number = skip_number(text);
    if (!number) {
        return std::nullopt;
    }
    std::int64_t shift = 0;
    for (const char digit : number->exponent) {
        shift = std::min<std::int64_t>(push_digit(shift, digit), 400);
    }
    const auto digits = std::ssize(number->whole) + (number->exponent_negative ? -shift : shift);
    std::int64_t value = 0;
    for (std::size_t at = 0; static_cast<std::int64_t>(at) < digits; ++at) {
        const bool in_whole = at < number->whole.size();
        const std::string_view part = in_whole ? number->whole : number->fraction;
        const std::size_t index = in_whole ? at : at - number->whole.size();
        value = push_digit(value, index < part.size() ? part[index] : '0');
    }
    return number->negative ? -value : value;
}

std::optional<std::string> JsonSpan::string() const {
    if (!text_.starts_with('"')) {
        return std::nullopt;
    }
    std::string_view text = word();
    std::string out(skip_plain(text));
    while (const auto point = skip_escape(text)) {
        append_utf8(out, *point);
        out += skip_plain(text);
    }
    return out;
}

std::string_view JsonSpan::word() const {
    return text_.starts_with('"') ? text_.substr(1, text_.size() - 2) : "";
}

JsonItems::JsonItems(JsonSpan container)
    : rest_(container.is_object() || container.is_array() ? container.text().substr(1) : ""),
      keyed_(container.is_object()) {}

bool JsonItems::next() {
    if (keyed_) {
        key = JsonSpan(cut_value(rest_));
        skip_mark(rest_, ':');
    }
    value = JsonSpan(cut_value(rest_));
    skip_mark(rest_, ',');
    return !value.text().empty();
}

}  // namespace undercooked
