// A cook, or a whole crew, that plans recipes and plays through the same inputs as a person.
#pragma once

#include <memory>

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"
#include "sim/plan/access.hpp"

namespace undercooked {

/// It can take over at any tick of any round, and is a pure function of what it has been shown.
class Bot {
public:
    /// `level` must outlive the bot. `hesitation` slows it to a person's pace: each cook stands for that
    /// many ticks after each thing that it does.
    explicit Bot(const Level& level, Tick hesitation = 0);
    Bot(Bot&&) noexcept;
    Bot& operator=(Bot&&) noexcept;
    ~Bot();

    /// The next tick's controls for `seats`, which may change from tick to tick; it works around the other
    /// cooks, and leaves their controls at rest. Call it once a tick, with the last substep's `events`.
    PerCook<Control> controls(const State& state, const Events& events, Seats seats);

    /// Hands those controls to `inputs`.
    void drive(const State& state, const Events& events, Seats seats, InputBuilder& inputs);

    /// While true, the bot does everything but plate and serve, so that a newcomer gets to finish a dish.
    void leave_plating_to_people(bool leave);

    /// The fixture that the cook is on its way to use, if any.
    [[nodiscard]] FixtureId goal(Seat seat) const;

private:
    struct Mind;
    std::unique_ptr<Mind> mind_;
};

}  // namespace undercooked
