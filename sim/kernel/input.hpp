// What the cooks ask for in one tick, and the one way to put it together.
#pragma once

#include "sim/kernel/units.hpp"

namespace undercooked {

inline constexpr int full_move = 100;

/// A cook's intent. It cannot be longer than `full_move`, so no client can run faster.
class Move {
public:
    constexpr Move() = default;
    /// A longer move is shortened, keeping its direction.
    Move(std::int32_t x, std::int32_t y);

    [[nodiscard]] constexpr int x() const { return way_.x; }
    [[nodiscard]] constexpr int y() const { return way_.y; }
    bool operator==(const Move&) const = default;

private:
    Point way_;
};

/// One bit for each button that is down.
using Buttons = std::uint8_t;
inline constexpr Buttons act_button = 1;
/// These two do nothing unless the level turns them on.
inline constexpr Buttons dash_button = 2;
inline constexpr Buttons throw_button = 4;

/// One cook's controls; the default is at rest.
struct Control {
    Move move;
    Buttons buttons = 0;
    bool operator==(const Control&) const = default;
};

/// All but `abort` are for the perk cards of an endless shift, and do nothing when they cannot be done.
BOOST_DEFINE_FIXED_ENUM_CLASS(Command, std::uint8_t, none, abort, pick_1, pick_2, pick_3, banish_1, banish_2,
                              banish_3, reroll)

/// All that `step` receives for one tick.
struct Input {
    PerCook<Move> moves{};
    PerCook<Buttons> buttons{};
    /// Every seat once, in the order that settles contests.
    PerCook<Seat> arrival{0, 1, 2, 3};
    /// How many seats, at the front of `arrival`, changed their controls on this tick.
    std::uint8_t changed = 0;
    Command command = Command::none;

    [[nodiscard]] constexpr Control control(Seat seat) const { return {moves[seat], buttons[seat]}; }
    bool operator==(const Input&) const = default;
};

/// Gathers controls as they arrive. A seat's controls hold until they are set again.
class InputBuilder {
public:
    /// Set twice in one tick, a seat keeps its first place and its last controls.
    void set(Seat seat, Control control);
    void command(Command command) { command_ = command; }
    /// Closes the tick. The reference holds until the next call.
    const Input& next();
    /// The seat's controls as last set.
    [[nodiscard]] Control control(Seat seat) const { return wanted_[seat]; }

private:
    Input input_;
    PerCook<Control> wanted_{};
    PerCook<Seat> arrived_{};
    std::uint8_t arrived_count_ = 0;
    std::uint8_t arrived_seats_ = 0;
    Command command_ = Command::none;
};

}  // namespace undercooked
