// The text is whole JSON after every call, so there is no state to get wrong.
#include "sim/protocol/message.hpp"

#include <array>
#include <charconv>
#include <utility>

namespace undercooked {

JsonText::JsonText(std::string_view text) : text_(1, '"') {
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < ' ') {
            text_ += byte < 16 ? "\\u000" : "\\u001";
            text_ += std::string_view("0123456789abcdef")[byte % 16];
            continue;
        }
        if (c == '"' || c == '\\') {
            text_ += '\\';
        }
        text_ += c;
    }
    text_ += '"';
}

JsonText JsonText::verbatim(std::string json) {
    JsonText value;
    value.text_ = std::move(json);
    return value;
}

JsonText JsonText::number(std::int64_t value) {
    std::array<char, 20> digits{};
    return verbatim({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
}

JsonText& JsonText::set(std::string_view key, const JsonText& value) {
    return insert(JsonText(key).text_ + ':' + value.text_);
}

JsonText& JsonText::add(const JsonText& value) {
    return insert(value.text_);
}

JsonText& JsonText::merge(std::string_view object) {
    return object.size() > 2 ? insert(object.substr(1, object.size() - 2)) : *this;
}

JsonText& JsonText::insert(std::string_view item) {
    const char closer = text_.back();
    text_.pop_back();
    if (text_.size() > 1) {
        text_ += ',';
    }
    text_ += item;
    text_ += closer;
    return *this;
}

}  // namespace undercooked
