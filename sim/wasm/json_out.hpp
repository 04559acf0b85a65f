// Appends JSON to one reused buffer. The page asks for a view every frame, and the protocol's `JsonText`,
// which makes a string of every value, would cost it hundreds of allocations each time.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace undercooked {

/// A key is left empty for the items of a list.
class JsonOut {
public:
    /// Empties `text` and writes into it.
    explicit JsonOut(std::string& text) : text_(text) { text_.clear(); }

    void number(std::string_view key, std::int64_t value);
    /// To three decimal places.
    void decimal(std::string_view key, double value);
    /// `value` must need no escaping, as an enumerator's name does not.
    void word(std::string_view key, std::string_view value);
    void flag(std::string_view key, bool value) { put(key, value ? "true" : "false"); }
    void null(std::string_view key) { put(key, "null"); }

    void object(std::string_view key, const auto& write_members) {
        put(key, "{");
        write_members();
        text_ += '}';
    }

    void list(std::string_view key, const auto& write_items) {
        put(key, "[");
        write_items();
        text_ += ']';
    }

    /// A list with one object for each of `items`.
    void objects(std::string_view key, const auto& items, const auto& write_members) {
        list(key, [&] {
            for (const auto& item : items) {
                object("", [&] { write_members(item); });
            }
        });
    }

private:
    void put(std::string_view key, std::string_view json);

    std::string& text_;
};

}  // namespace undercooked
