// How food gets from a shelf, through its stations and over counters, to a prep and out of the window.
#pragma once

#include "sim/plan/access.hpp"

namespace undercooked {

/// The form that an ingredient takes next, or `none` if it goes no further.
constexpr Form next_form(const Item& item, Form form) {
    if (form == Form::raw && item.chop_ticks > 0) {
        return Form::chopped;
    }
    return form != Form::cooked && item.cook_ticks > 0 ? Form::cooked : Form::none;
}

/// One leg of a food's journey: to a fixture of this kind.
struct Leg {
    FixtureKind station = FixtureKind::none;
    /// A station will do only if one of these can take the food on from it.
    Seats onward = 0;
    /// From each cook to one who can use such a station.
    Passes passes{no_way, no_way, no_way, no_way};
};

/// The next leg for a portion that must reach `prep` in the form `wanted`. No cook has a way if the
/// portion cannot become that, or cannot get there.
Leg leg_toward(const Level& level, const Access& access, Portion portion, Form wanted, FixtureId prep);

/// The leg of a plated dish.
Leg leg_to_window(const Access& access);

/// Whether the crew can gather the recipe at this prep, and serve it from there.
bool can_make_at(const Level& level, const Access& access, const Recipe& recipe, FixtureId prep);
bool can_make(const Level& level, const Access& access, const Recipe& recipe);

/// The fewest cooks who can make all of the menu and wash whatever gets dirty, as can every larger crew; 0 if
/// the full crew cannot.
int smallest_crew(const Level& level);

}  // namespace undercooked
