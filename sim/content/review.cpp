// Authors get every breach at once, so that mending a level is not one run for each mistake.
#include "sim/content/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "sim/content/text.hpp"

namespace undercooked {

/// Enough for a fault on every tile; only a file that is no level at all has more.
constexpr std::size_t most_breaches = std::size_t{2} * max_side * max_side;

Error error_of(const std::vector<Breach>& breaches) {
    std::vector<Error> errors;
    for (const auto& [rule, place, cell, message] : breaches) {
        const std::string tile = cell ? fmt::format("row {}, column {}: ", cell->y + 1, cell->x + 1) : "";
        errors.push_back({place, fmt::format("[{}] {}{}", name_of(rule), tile, message)});
    }
    return joined_errors(errors);
}

void require_format(Value object, bool embedded) {
    const Value format = embedded ? object.find("format") : object["format"];
    if (format && format.integer(1, INT32_MAX) > file_format) {
        format.fail(fmt::format("{} is newer than the {} that this build reads; update Undercooked",
                                format.number(), file_format));
    }
}

std::string interval_json(Tick least, Tick most) {
    return fmt::format("[{}, {}]", seconds_of(least), seconds_of(most));
}

void Review::breach(Rule rule, Value about, const std::string& message) {
    if (!about.failed() && breaches.size() < most_breaches) {
        const std::string path = about.path();
        breaches.push_back({rule, about.place(), {}, path.empty() ? message : path + ": " + message});
    }
}

void Review::breach(Rule rule, Value row, Cell cell, const std::string& message) {
    if (!row.failed() && breaches.size() < most_breaches) {
        Place place = row.place();
        place.column += 1 + cell.x;
        breaches.push_back({rule, place, cell, message});
    }
}

std::int32_t Review::integer(Value value, std::int32_t least, std::int32_t most) {
    const double given = value.whole_number();
    if (given < least || given > most) {
        breach(Rule::ranges, value, fmt::format("must be from {} to {}, not {}", least, most, given));
    }
    return static_cast<std::int32_t>(std::clamp<double>(given, least, most));
}

Tick Review::ticks(Value seconds, int most_seconds) {
    constexpr double least_seconds = 1.0 / ticks_per_second;
    const double given = seconds.number();
    if (given < least_seconds || given > most_seconds) {
        breach(Rule::ranges, seconds,
               fmt::format("must be from {} to {} seconds, not {}", least_seconds, most_seconds, given));
    }
    return static_cast<Tick>(
        std::lround(std::clamp<double>(given, least_seconds, most_seconds) * ticks_per_second));
}

std::pair<Tick, Tick> Review::interval(Value seconds) {
    const auto [first, second] = seconds.pair();
    const Tick least = ticks(first, longest_time_s);
    const Tick most = ticks(second, longest_time_s);
    if (least > most) {
        breach(Rule::ranges, seconds, "the shorter time comes first");
    }
    return {least, std::max(least, most)};
}

std::vector<Value> Review::list(Value value, std::size_t least, std::size_t most, std::string_view nouns) {
    std::vector<Value> items = value.items();
    if (items.size() < least || items.size() > most) {
        breach(Rule::ranges, value,
               fmt::format("must name {} to {} {}, not {}", least, most, nouns, items.size()));
        items.resize(std::min(items.size(), most), value);
    }
    return items;
}

std::string Review::text(Value value, std::size_t least, std::size_t most) {
    const std::size_t length = code_points(value.string()).size();
    if (length < least || length > most) {
        breach(Rule::ranges, value,
               fmt::format("must have {} to {} characters, not {}", least, most, length));
    }
    return std::string(value.string());
}

std::optional<std::uint8_t> Review::reference(Value value, const std::vector<std::string>& ids,
                                              std::string_view noun) {
    const std::string_view id = value.string();
    if (const auto found = std::ranges::find(ids, id); found != ids.end()) {
        return static_cast<std::uint8_t>(found - ids.begin());
    }
    if (breaches.size() < most_breaches) {
        const std::vector<std::string_view> known(ids.begin(), ids.end());
        breach(Rule::references, value,
               fmt::format("unknown {} {}{}", noun, in_quotes(id), suggestion(id, known)));
    }
    return std::nullopt;
}

}  // namespace undercooked
