// The scalars of `JsonOut`, and its commas.
#include "sim/wasm/json_out.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace undercooked {

void JsonOut::number(std::string_view key, std::int64_t value) {
    std::array<char, 20> digits{};
    put(key, {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
}

void JsonOut::decimal(std::string_view key, double value) {
    // An exponent spares the module the code that prints floating point.
    number(key, static_cast<std::int64_t>(std::round(value * 1000)));
    text_ += "e-3";
}

void JsonOut::word(std::string_view key, std::string_view value) {
    put(key, "\"");
    text_.append(value).append("\"");
}

void JsonOut::put(std::string_view key, std::string_view json) {
    if (!text_.empty() && text_.back() != '{' && text_.back() != '[') {
        text_ += ',';
    }
    if (!key.empty()) {
        text_.append("\"").append(key).append("\":");
    }
    text_ += json;
}

}  // namespace undercooked
