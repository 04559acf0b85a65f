// What a hand or a fixture holds.
#pragma once

#include <algorithm>
#include <span>

#include "sim/kernel/units.hpp"

namespace undercooked {

BOOST_DEFINE_FIXED_ENUM_CLASS(Form, std::uint8_t, none, raw, chopped, cooked)

struct Portion {
    ItemId item = 0;
    Form form = Form::none;
    auto operator<=>(const Portion&) const = default;
};
UNDERCOOKED_FIELDS(Portion, item, form);

inline constexpr int max_portions = 4;
/// Sorted, with the unused slots last, so equal dishes are equal values however they were put together.
using Portions = std::array<Portion, max_portions>;

constexpr int count_of(const Portions& portions) {
    int count = 0;
    for (const Portion portion : portions) {
        count += portion.form != Form::none ? 1 : 0;
    }
    return count;
}

/// The slots in use.
constexpr std::span<const Portion> used(const Portions& portions) {
    return {portions.data(), static_cast<std::size_t>(count_of(portions))};
}

/// Adds one portion in its sorted place. There must be room.
constexpr void add_portion(Portions& portions, Portion portion) {
    int slot = count_of(portions);
    for (; slot > 0 && portion < portions[slot - 1]; --slot) {
        portions[slot] = portions[slot - 1];
    }
    portions[slot] = portion;
}

/// One unit of quality is what a hand loses in a tick.
inline constexpr int full_quality = 800;

/// No food at all is the default value.
struct Food {
    Portions portions{};
    /// The tick at which `quality` held; 0 while the food keeps.
    Tick since = 0;
    std::int16_t quality = 0;
    /// Quality lost each tick where the food now lies.
    std::uint8_t decay = 0;
    bool plated = false;

    [[nodiscard]] constexpr bool empty() const { return portions[0].form == Form::none; }
    /// Whether this is one bare raw portion, as a shelf gives it.
    [[nodiscard]] constexpr bool lone_raw() const {
        return portions[0].form == Form::raw && portions[1].form == Form::none && !plated;
    }
    [[nodiscard]] constexpr int quality_at(Tick now) const {
        return std::max(0, quality - decay * (now - since));
    }
    bool operator==(const Food&) const = default;
};
UNDERCOOKED_FIELDS(Food, portions, since, quality, decay, plated);

}  // namespace undercooked
