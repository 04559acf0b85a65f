// The kernel's numbers in people's words. A failed check leaves a state that may hold any number, and it is
// reported all the same.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

constexpr double tiles_of(int length) {
    return static_cast<double>(length) / tile_size;
}

inline std::string_view item_id(const Kitchen& kitchen, std::size_t item) {
    return item < kitchen.item_ids.size() ? std::string_view(kitchen.item_ids[item]) : "?";
}

inline std::string_view recipe_id(const Kitchen& kitchen, std::size_t recipe) {
    return recipe < kitchen.recipe_names.size() ? std::string_view(kitchen.recipe_names[recipe].id) : "?";
}

inline Cell fixture_cell(const Kitchen& kitchen, std::size_t fixture) {
    return fixture < kitchen.level.fixtures.size() ? kitchen.level.fixtures[fixture].cell : Cell{-1, -1};
}

/// The tile that an event's `subject` gives, if it gives one.
constexpr std::optional<Cell> subject_cell(const Event& event) {
    using enum EventType;
    const bool on_floor = (event.type >= spill_warned && event.type <= spill_dried) ||
                          (event.type >= gate_warned && event.type <= gate_opened) ||
                          (event.type == wasted && event.fixture == no_fixture);
    return on_floor ? std::optional(Cell{event.subject % max_side, event.subject / max_side}) : std::nullopt;
}

/// Each different portion of a food, with how many of it there are.
inline std::map<Portion, int> counted_portions(const Portions& portions) {
    std::map<Portion, int> counts;
    for (const Portion portion : used(portions)) {
        ++counts[portion];
    }
    return counts;
}

constexpr std::string_view facing_name(Point aim) {
    const Cell step = facing_of(aim);
    if (step.x != 0) {
        return step.x < 0 ? "left" : "right";
    }
    return step.y < 0 ? "up" : "down";
}

}  // namespace undercooked
