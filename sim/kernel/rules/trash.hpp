// A trash destroys the food in the hand, after a hold long enough not to be a slip.
#pragma once

#include "sim/kernel/rules/score.hpp"

namespace undercooked::rules {

inline Denial trash_refusal(const Use& use) {
    return use.hand.empty() ? Denial::nothing_here : Denial::none;
}

/// One tick of holding food over the trash.
inline void tip(const Use& use) {
    if (++use.state.cooks[use.seat].trash_progress >= use.state.tuning.trash_ticks) {
        use.write_off(use.hand, &Ledger::trashed);
        use.emit({.points = charge_for_trash(use.state),
                  .type = EventType::trashed,
                  .cook = use.seat,
                  .fixture = use.id});
    }
}

}  // namespace undercooked::rules
