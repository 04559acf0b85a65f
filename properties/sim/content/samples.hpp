// Small files to start from, and ways to spoil them.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "properties/support/generators.hpp"
#include "sim/content/catalogue.hpp"

namespace undercooked {

inline const std::string sample_level = R"({
  "format": 1,
  "id": "sample",
  "name": "Sample",
  "time_s": 150,
  "target_score": [90, 150, 190, 220],
  "plates": 3,
  "grid": ["#=TB=S=#",
           "#.1..2.#",
           "#.3..4.#",
           "#XK=P=W#"],
  "legend": {"T": {"kind": "spawn_shelf", "item": "tomato"}},
  "orders": {"recipes": ["tomato_soup"], "interval_s": [12, 18], "deadline_s": 60, "max": 4, "penalty": 10}
})";

inline const std::string sample_book = R"({
  "format": 1,
  "ingredients": {"tomato": {"chop_s": 1.5, "cook_s": 3}, "lettuce": {"chop_s": 1}, "rice": {"cook_s": 4}},
  "recipes": {
    "tomato_soup": {"name": "Tomato soup", "base_score": 30,
                    "parts": [{"item": "tomato", "form": "cooked", "count": 2}]}
  }
})";

inline const std::string sample_replay = R"({
  "format": 1,
  "level": "01_first_kitchen",
  "seed": "42",
  "cooks": 2,
  "ticks": 60,
  "inputs": [
    {"tick": 1, "cook": 0, "move": [0, -100]},
    {"tick": 9, "cook": 0, "act": true}
  ]
})";

using Edits = std::vector<std::pair<std::string, std::string>>;

/// The text with the first of each old part replaced.
inline std::string edited(std::string text, const Edits& edits) {
    for (const auto& [old_part, new_part] : edits) {
        if (!text.contains(old_part)) {
            throw std::invalid_argument("the sample has no " + old_part);
        }
        text.replace(text.find(old_part), old_part.size(), new_part);
    }
    return text;
}

/// The value, or else a failed test that shows the error.
template <class T>
T must(Expected<T> result) {
    if (!result) {
        throw std::runtime_error(describe(result.error()));
    }
    return std::move(*result);
}

/// The error's text; empty if there is none.
template <class T>
std::string refusal_of(const Expected<T>& result) {
    return result ? "" : describe(result.error());
}

/// In a property, any number from `least` to `most`.
inline int between(int least, int most) {
    return *any_between(least, most);
}

inline const Catalogue& shipped() {
    static const Catalogue catalogue = must(built_in_catalogue());
    return catalogue;
}

inline Expected<std::shared_ptr<const Kitchen>> sample_with(const Edits& edits) {
    return read_level(edited(sample_level, edits), "f", shipped().book);
}

}  // namespace undercooked
