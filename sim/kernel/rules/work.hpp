// Work that a press started goes on while the button is held with the fixture in reach.
#pragma once

#include "sim/kernel/rules/press.hpp"

namespace undercooked::rules {

inline bool work_remains(const Use& use, FixtureKind kind) {
    switch (kind) {
        case FixtureKind::chop_board:
            return can_be_chopped(use, use.fixture.food);
        case FixtureKind::stove:
            return use.fixture.phase == StovePhase::dirty;
        case FixtureKind::sink:
            return use.state.dirty_plates > 0;
        default:
            return kind == FixtureKind::trash && !use.hand.empty();
    }
}

inline void advance_work(const Use& use, FixtureKind kind) {
    switch (kind) {
        case FixtureKind::chop_board:
            return chop(use);
        case FixtureKind::stove:
            return scrub(use);
        case FixtureKind::sink:
            return wash(use);
        default:
            return tip(use);
    }
}

/// The fixtures that have had their tick of work: two cooks at one are no quicker than one.
using Worked = PerCook<FixtureId>;

inline bool first_to_work(const Use& use, Worked& worked) {
    const bool first =
        as_word(worked) == for_all_cooks(no_fixture) || std::ranges::find(worked, use.id) == worked.end();
    worked[use.seat] = use.id;
    return first;
}

inline bool able_to_work(const Use& use) {
    return !is_stunned(use.state, use.seat) && target_of(use.level, use.state, use.seat) == use.id;
}

/// One tick of the cook's work; returns whether the cook is still on the job.
inline bool keep_working(const Use& use, Worked& worked) {
    const FixtureKind kind = use.level.fixtures[use.id].kind;
    if (!work_remains(use, kind)) {
        return false;
    }
    if (!able_to_work(use)) {
        // Chopping and washing wait for the cook to turn back; walking away from a trash saves the food.
        return kind != FixtureKind::trash;
    }
    if (kind == FixtureKind::trash || first_to_work(use, worked)) {
        advance_work(use, kind);
    }
    return work_remains(use, kind);
}

/// The same for a fixture on fire, which takes the place of any other work there.
inline void keep_dousing(const Use& use, Fire& fire, Worked& worked) {
    use.state.cooks[use.seat].trash_progress = 0;
    if (able_to_work(use) && first_to_work(use, worked)) {
        douse(use, fire);
    }
}

}  // namespace undercooked::rules
