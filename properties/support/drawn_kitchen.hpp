// Kitchens for tests, drawn as rows of text, with one small recipe book.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "sim/plan/kitchen.hpp"

namespace undercooked::drawn {

/// Shelf `T`: 30 ticks to chop, then 60 to cook.
inline constexpr ItemId tomato = 0;
/// Shelf `L`: 20 ticks to chop.
inline constexpr ItemId lettuce = 1;
/// Shelf `R`: 80 ticks to cook.
inline constexpr ItemId rice = 2;
/// Shelf `N`: used as it is.
inline constexpr ItemId bun = 3;

/// One cooked rice, for 100 points.
inline constexpr RecipeId rice_bowl = 0;
/// Two cooked tomatoes, for 30.
inline constexpr RecipeId soup = 1;
/// A chopped lettuce and a bun, for 20.
inline constexpr RecipeId sandwich = 2;

inline constexpr Cell up{0, -1};
inline constexpr Cell down{0, 1};
inline constexpr Cell left{-1, 0};
inline constexpr Cell right{1, 0};

constexpr Portion raw(ItemId item) {
    return {item, Form::raw};
}

constexpr Portion chopped(ItemId item) {
    return {item, Form::chopped};
}

constexpr Portion cooked(ItemId item) {
    return {item, Form::cooked};
}

/// Food that keeps, on no plate.
Food food(std::initializer_list<Portion> portions, int quality = full_quality);
/// The same on a plate.
Food dish(std::initializer_list<Portion> portions, int quality = full_quality);

using Rows = std::vector<std::string>;
using Tweak = std::function<void(LevelSpec&)>;

/// `rows` use a level's built-in characters, the shelves `TLRN`, and `kxw` for a solid `KXW`; `~` is ice,
/// `v^<>` and `DU[]` floor and counter conveyors, `O` and `Q` portals, and `G` a gate, open 60 and closed 40.
/// Unless `tweak` says otherwise: 6,000 ticks to score 10,000; two plates; a rice bowl ordered every 200 to
/// 300 ticks, with 1,200 to serve it, a rail of four and a penalty of 10. Nothing is validated.
std::shared_ptr<const Kitchen> kitchen_from(const Rows& rows, const Tweak& tweak = {});

}  // namespace undercooked::drawn
