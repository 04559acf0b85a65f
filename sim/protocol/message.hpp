// Writes a control message, without the weight of a JSON library in the browser's module.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace undercooked {

/// JSON text, built from values: `message("ready").set("ready", true)`.
class JsonText {
public:
    // NOLINTBEGIN(google-explicit-constructor): values stand for their own JSON.
    JsonText(std::string_view text);
    JsonText(const std::string& text) : JsonText(std::string_view(text)) {}
    JsonText(const char* text) : JsonText(std::string_view(text)) {}
    JsonText(bool value) : text_(value ? "true" : "false") {}
    template <std::integral Integer>
    JsonText(Integer value) : JsonText(number(static_cast<std::int64_t>(value))) {}
    template <class Value>
    JsonText(const std::optional<Value>& value) : JsonText(value ? JsonText(*value) : verbatim("null")) {}
    // NOLINTEND(google-explicit-constructor)

    /// Text that is JSON already.
    static JsonText verbatim(std::string json);
    static JsonText object() { return verbatim("{}"); }
    static JsonText array() { return verbatim("[]"); }
    template <class Range>
    static JsonText array_of(const Range& values) {
        JsonText list = array();
        for (const auto& value : values) {
            list.add(value);
        }
        return list;
    }

    /// Adds a field to an object.
    JsonText& set(std::string_view key, const JsonText& value);
    /// Adds an item to an array.
    JsonText& add(const JsonText& value);
    /// Adds every field of another object to this one.
    JsonText& merge(std::string_view object);

    [[nodiscard]] const std::string& str() const { return text_; }

private:
    JsonText() = default;
    static JsonText number(std::int64_t value);
    JsonText& insert(std::string_view item);

    std::string text_;
};

/// A control message of this type, ready for its fields.
inline JsonText message(std::string_view type) {
    return JsonText::object().set("type", type);
}

}  // namespace undercooked
