// The small values that every part of a view is made of.
#pragma once

#include <algorithm>

#include "sim/kernel/food.hpp"
#include "sim/wasm/json_out.hpp"

namespace undercooked {

/// From 0 to 1.
inline double share(double part, double whole) {
    return whole > 0 ? std::clamp(part / whole, 0.0, 1.0) : 0;
}

inline double in_seconds(Tick ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

inline void write_cell(JsonOut& out, Cell cell) {
    out.number("x", cell.x);
    out.number("y", cell.y);
}

inline void write_food(JsonOut& out, const Food& food, Tick now) {
    if (food.empty()) {
        out.null("food");
        return;
    }
    out.object("food", [&] {
        out.objects("parts", used(food.portions), [&](Portion portion) {
            out.number("item", portion.item);
            out.word("form", name_of(portion.form));
        });
        out.flag("plated", food.plated);
        out.flag("spoiled", food.quality_at(now) == 0);
        out.decimal("quality", share(food.quality_at(now), full_quality));
    });
}

}  // namespace undercooked
