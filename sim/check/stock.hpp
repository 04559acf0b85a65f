// The stock is all of a state but its tick and the cooks' motion and buttons. Most substeps leave it as it
// was, and then the clauses that it has passed still hold. It is compared byte for byte, and never by asking
// the rules what they changed, so a stray write or a new field cannot slip by.
#pragma once

#include <bit>

#include "sim/kernel/state.hpp"

namespace undercooked::check {

inline bool nobody_works(const State& state) {
    return std::bit_cast<std::uint32_t>(state.working_at) == no_fixture * 0x01010101U;
}

/// Whether two states on `level` have the very same bytes in their stock. Equal values may yet differ, in
/// padding or caches.
bool same_stock(const Level& level, const State& a, const State& b);

/// The same, leaving aside the progress of the work that the cooks of `before` are doing, which must be at
/// fixtures that exist. `before` is changed meanwhile, and put back.
bool same_stock_but_work(const Level& level, State& before, const State& state);

/// Copies all that is not stock.
void copy_motion(State& before, const State& state);

/// Brings `before` up to `state`, from which it differs only as `same_stock_but_work` allows.
void copy_motion_and_work(State& before, const State& state);

/// Brings `before` up to `state`, skipping the room for fixtures that `level` does not use.
void copy_state(const Level& level, State& before, const State& state);

}  // namespace undercooked::check
