#include "sim/kernel/input.hpp"

#include <bit>
#include <utility>

namespace undercooked {
namespace {

/// The square root of `square`, rounded up, by Newton's method from above.
std::uint64_t root_rounded_up(std::uint64_t square) {
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
    for (std::uint64_t next = (root + square / root) / 2; next < root; next = (root + square / root) / 2) {
        root = next;
    }
    return root + (root * root < square ? 1 : 0);
}

}  // namespace

Move::Move(std::int32_t x, std::int32_t y) {
    const auto squared = [](std::int64_t value) { return static_cast<std::uint64_t>(value * value); };
    const std::uint64_t square = squared(x) + squared(y);
    if (square <= squared(full_move)) {
        way_ = {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
        return;
    }
    const auto length = static_cast<std::int64_t>(root_rounded_up(square));
    way_ = {static_cast<std::int16_t>(std::int64_t{x} * full_move / length),
            static_cast<std::int16_t>(std::int64_t{y} * full_move / length)};
}

void InputBuilder::set(Seat seat, Control control) {
    if (control == wanted_[seat]) {
        return;
    }
    wanted_[seat] = control;
    if ((arrived_seats_ >> seat & 1) == 0) {
        arrived_seats_ |= 1 << seat;
        arrived_[arrived_count_++] = seat;
    }
}

const Input& InputBuilder::next() {
    int placed = 0;
    unsigned changed_seats = 0;
    for (int index = 0; index < arrived_count_; ++index) {
        const Seat seat = arrived_[index];
        if (wanted_[seat] != input_.control(seat)) {
            input_.moves[seat] = wanted_[seat].move;
            input_.buttons[seat] = wanted_[seat].buttons;
            input_.arrival[placed++] = seat;
            changed_seats |= 1U << seat;
        }
    }
    input_.changed = static_cast<std::uint8_t>(placed);
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if ((changed_seats >> seat & 1) == 0) {
            input_.arrival[placed++] = seat;
        }
    }
    input_.command = std::exchange(command_, Command::none);
    arrived_count_ = 0;
    arrived_seats_ = 0;
    return input_;
}

}  // namespace undercooked
