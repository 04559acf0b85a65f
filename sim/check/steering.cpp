// Part of `bounds`: a cook faces its last intent, and its velocity only ever approaches the intent, by at
// most the acceleration, or is taken by terrain. So neither a bump nor a hazard adds any.
#include "sim/check/bodies.hpp"
#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

inline bool may_become(int speed, int was, int intent, const Tuning& tuning) {
    const int wanted = intent * tuning.top_speed / full_move;
    const int reach = std::clamp(wanted, was - tuning.acceleration, was + tuning.acceleration);
    return speed == 0 || between(speed, std::min(was, reach), std::max(was, reach));
}

void check_cook_steering(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const Move move = state.tick <= seen.before.stunned_until[seat] ? Move() : seen.input.moves[seat];
    const Point intent{static_cast<std::int16_t>(move.x()), static_cast<std::int16_t>(move.y())};
    const Point aim = state.aim[seat];
    if (!same(aim, same(intent, {}) ? seen.before.aim[seat] : intent)) {
        seen.fail("facing", {seat}, "cook {} aims at ({}, {}), which is not its last intent",
                  {seat, aim.x, aim.y});
    }
    const Point was = seen.before.velocity[seat];
    const Point velocity = state.velocity[seat];
    if (!same(velocity, was) && !(may_become(velocity.x, was.x, intent.x, seen.before.tuning) &&
                                  may_become(velocity.y, was.y, intent.y, seen.before.tuning))) {
        seen.fail("steering", {seat}, "cook {} went from velocity ({}, {}) to ({}, {}) on a move of ({}, {})",
                  {seat, was.x, was.y, velocity.x, velocity.y, intent.x, intent.y});
    }
}

}  // namespace

void check_steering(const Inspection& seen) {
    for (Seat seat = 0; seat < seen.state.crew; ++seat) {
        check_cook_steering(seen, seat);
    }
}

}  // namespace undercooked::check
