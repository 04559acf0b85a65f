// The named rules that content must keep, and the list of breaches that grows while a file is read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/content/value.hpp"
#include "sim/kernel/units.hpp"

namespace undercooked {

BOOST_DEFINE_ENUM_CLASS(Rule, shape, starts, references, ranges, recipes, trash, sink)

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

/// Files and reports give times in seconds.
constexpr double seconds_of(Tick ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// Takes values from a document. What is malformed stops the reading; what is well formed and against a
/// rule is listed here, and replaced by the nearest value that is allowed.
class Review {
public:
    void breach(Rule rule, Value about, const std::string& message);
    /// A breach at a tile, which `row` draws.
    void breach(Rule rule, Value row, Cell cell, const std::string& message);

    std::int32_t integer(Value value, std::int32_t least, std::int32_t most);
    /// Seconds, as the nearest number of ticks and at least one.
    Tick ticks(Value seconds, int most_seconds);
    /// Text whose length in characters is within the bounds.
    std::string text(Value value, std::size_t least, std::size_t most);
    /// The index of this string among `ids`, which are those of some `noun`.
    std::optional<std::uint8_t> reference(Value value, const std::vector<std::string>& ids,
                                          std::string_view noun);

    /// `value`, if the document was well formed and broke no rule.
    template <typename T>
    [[nodiscard]] Expected<T> finish(const Document& document, T value) const {
        if (!document.failed() && !breaches.empty()) {
            return tl::unexpected(error_of(breaches));
        }
        return document.finish(std::move(value));
    }

    std::vector<Breach> breaches;
};

}  // namespace undercooked
