// Reads a control message in place. Messages are flat and arrive on the tick thread and in the
// browser's small module, so this builds no tree and allocates nothing but the strings asked for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace undercooked {

/// Deeper nesting than this is refused. A level inside a `countdown` is the deepest message.
constexpr int max_message_depth = 12;

/// One value of a message that `JsonSpan::parse` has checked, as a view of its text. A missing field
/// is an empty span, whose accessors all give nothing.
class JsonSpan {
public:
    JsonSpan() = default;

    /// Empty unless `text` is one well-formed JSON object. The transport has checked its UTF-8.
    static JsonSpan parse(std::string_view text);

    /// Whether there is a value, and it is not null.
    explicit operator bool() const { return !text_.empty() && text_.front() != 'n'; }
    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] bool is_object() const { return text_.starts_with('{'); }
    [[nodiscard]] bool is_array() const { return text_.starts_with('['); }

    /// The first field of an object with this key.
    JsonSpan operator[](std::string_view key) const;

    [[nodiscard]] std::optional<bool> boolean() const;
    /// Rounds toward zero, and stops at ±2^53: JavaScript and Python send `70.7` and `1e3` freely.
    [[nodiscard]] std::optional<std::int64_t> integer() const;
    [[nodiscard]] std::optional<std::string> string() const;
    /// A string as it was written, for keys and names from a fixed list; empty for any other value.
    [[nodiscard]] std::string_view word() const;

private:
    friend class JsonItems;
    explicit JsonSpan(std::string_view text) : text_(text) {}

    std::string_view text_;
};

/// Walks an array or an object: `for (JsonItems items(span); items.next();) { … }`.
class JsonItems {
public:
    explicit JsonItems(JsonSpan container);
    bool next();

    JsonSpan key;  ///< Empty in an array.
    JsonSpan value;

private:
    std::string_view rest_;
    bool keyed_;
};

}  // namespace undercooked
