#include "sim/kernel/state.hpp"

namespace undercooked {

State start_state(const Level& level, std::uint64_t seed, int crew) {
    State state;
    state.seed = seed;
    state.crew = static_cast<std::uint8_t>(crew);
    state.tuning = level.tuning;
    state.ends_at = level.time_ticks;
    state.target = level.target_score[crew - 1];
    state.clean_plates = level.plates;
    state.next_order_at = first_order_tick;
    state.hazards.next_spill_at = level.hazards.max_spill_interval_ticks;
    state.shift.endless = level.shift.endless();
    state.fixtures.resize(level.fixtures.size());
    state.ledger.resize(level.items.size());
    for (int seat = 0; seat < crew; ++seat) {
        state.position[seat] = centre_of(level.starts[seat]);
    }
    return state;
}

}  // namespace undercooked
