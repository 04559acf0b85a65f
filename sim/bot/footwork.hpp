// Turns "go there" and "use that" into a keyboard's controls: eight directions and one button.
#pragma once

#include "sim/kernel/state.hpp"

namespace undercooked::bot {

/// Heads for the centre of `cell`, keeping to the middle of the lane. It is the cook's own tile, a neighbour,
/// or the twin of the portal that the cook is in.
Control walk_to(const Level& level, const State& state, Seat seat, Cell cell);

/// Turns to a fixture beside the cook's tile, presses, and holds for as long as there is work.
Control use(const Level& level, const State& state, Seat seat, FixtureId id);

/// Some way or other, the same for all `Wriggle::stray_ticks` from `since`.
Control stray(Seat seat, Tick since);

/// Frees a cook whose body is wedged against others, which a plan made of whole tiles cannot foresee.
class Wriggle {
public:
    static constexpr Tick stray_ticks = 4;

    /// `wanted`, unless it has been getting the cook nowhere; then a few steps some other way.
    Control adjust(const State& state, Seat seat, Control wanted);

private:
    Point wedged_at_;
    Tick wedged_ticks_ = 0;
};

}  // namespace undercooked::bot
