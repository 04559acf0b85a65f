// Writes JSON laid out as a person would: small things on one line, long lists one item a line.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace undercooked {

/// A quoted, escaped JSON string. Broken UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

/// `[a, b]` from items that are JSON already.
std::string json_list(std::span<const std::string> items);

/// The same with one item a line.
std::string json_lines(std::span<const std::string> items);

/// An object, built member by member, in order.
class JsonObject {
public:
    /// A value that is JSON already.
    JsonObject& raw(std::string_view key, std::string_view json);
    JsonObject& text(std::string_view key, std::string_view value) { return raw(key, json_string(value)); }
    JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
    /// The shortest digits that read back as the same number; `null` if it is not finite.
    JsonObject& number(std::string_view key, double value);
    JsonObject& number(std::string_view key, std::integral auto value) {
        return raw(key, std::to_string(value));
    }

    /// The object on one line.
    [[nodiscard]] std::string line() const;
    /// The object with one member a line.
    [[nodiscard]] std::string lines() const;

private:
    std::vector<std::string> members_;
};

}  // namespace undercooked
