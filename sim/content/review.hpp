// The named rules that content must keep, and the list of breaches that grows while a file is read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/content/value.hpp"
#include "sim/kernel/units.hpp"

namespace undercooked {

BOOST_DEFINE_ENUM_CLASS(Rule, shape, starts, references, ranges, recipes, trash, sink, portals, gates, stoves)

struct Breach {
    Rule rule = Rule::shape;
    Place place;
    /// The tile at fault, if there is one.
    std::optional<Cell> cell;
    std::string message;
};

/// One error that lists every breach. There must be at least one.
Error error_of(const std::vector<Breach>& breaches);

/// The `format` that this build writes, and the newest that it reads.
inline constexpr int file_format = 1;

/// Refuses a newer format, before its unknown keys can confuse the matter. Content that is embedded in
/// another file may leave the number out.
void require_format(Value object, bool embedded);

inline constexpr int longest_time_s = 86'400;

/// Files and reports give times in seconds.
constexpr double seconds_of(Tick ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// What `Review::interval` reads.
std::string interval_json(Tick least, Tick most);

/// The enumerator that this string names, from `first` on.
template <class Enum>
Enum read_enum(Value value, Enum first = {}) {
    constexpr int count = enumerator_count<Enum>;
    std::vector<std::string_view> names;
    for (int number = static_cast<int>(first); number < count; ++number) {
        names.push_back(name_of(static_cast<Enum>(number)));
    }
    return static_cast<Enum>(static_cast<std::size_t>(first) + value.one_of(names));
}

/// Takes values from a document. What is malformed stops the reading; what is well formed and against a
/// rule is listed here, and replaced by the nearest value that is allowed.
class Review {
public:
    void breach(Rule rule, Value about, const std::string& message);
    /// A breach at a tile, which `row` draws.
    void breach(Rule rule, Value row, Cell cell, const std::string& message);

    std::int32_t integer(Value value, std::int32_t least, std::int32_t most);
    std::int32_t integer_or(Value value, std::int32_t least, std::int32_t most, std::int32_t fallback) {
        return value ? integer(value, least, most) : fallback;
    }
    /// Seconds, as the nearest number of ticks and at least one.
    Tick ticks(Value seconds, int most_seconds);
    /// Two times in seconds, the shorter first.
    std::pair<Tick, Tick> interval(Value seconds);
    /// The items of a list of `nouns` whose length is within the bounds.
    std::vector<Value> list(Value value, std::size_t least, std::size_t most, std::string_view nouns);
    /// Text whose length in characters is within the bounds.
    std::string text(Value value, std::size_t least, std::size_t most);
    /// The index of this string among `ids`, which are those of some `noun`.
    std::optional<std::uint8_t> reference(Value value, const std::vector<std::string>& ids,
                                          std::string_view noun);

    /// `value`, if the document was well formed and broke no rule.
    template <typename T>
    [[nodiscard]] Expected<T> finish(const Document& document, T value) const {
        if (!document.failed() && !breaches.empty()) {
            return std::unexpected(error_of(breaches));
        }
        return document.finish(std::move(value));
    }

    std::vector<Breach> breaches;
};

}  // namespace undercooked
