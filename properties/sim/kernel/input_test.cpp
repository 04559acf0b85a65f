// A move is never too long, and inputs keep their arrival order.
#include <cmath>

#include "properties/sim/kernel/examples.hpp"
#include "properties/support/generators.hpp"

namespace undercooked::drawn {
namespace {

Cell way_of(Move move) {
    return {move.x(), move.y()};
}

TEST(Input, KeepsAMoveOfAtMostAHundred) {
    for (const Cell way :
         {Cell{0, 0}, Cell{100, 0}, Cell{0, -100}, Cell{-60, 80}, Cell{70, 71}, Cell{1, -1}}) {
        EXPECT_EQ(way_of(Move(way.x, way.y)), way);
    }
}

TEST(Input, ShortensALongerMove) {
    EXPECT_EQ(way_of(Move(101, 0)), (Cell{100, 0}));
    EXPECT_EQ(way_of(Move(-300, 400)), (Cell{-60, 80}));
    EXPECT_EQ(way_of(Move(100, -100)), (Cell{70, -70}));
    EXPECT_EQ(way_of(Move(100, 1)), (Cell{99, 0}));
    EXPECT_EQ(way_of(Move(0, INT32_MAX)), (Cell{0, 100}));
    EXPECT_EQ(way_of(Move(INT32_MIN, INT32_MIN)), (Cell{-70, -70}));
}

RC_GTEST_PROP(Input, ShortensAnyMoveAlongItsDirection, (std::int32_t x, std::int32_t y)) {
    const Move move(x, y);
    const double scale = std::min(1.0, 100 / std::hypot(x, y));
    RC_ASSERT(move.x() * move.x() + move.y() * move.y() <= 100 * 100);
    RC_ASSERT(std::abs(move.x() - x * scale) < 2);
    RC_ASSERT(std::abs(move.y() - y * scale) < 2);
    RC_ASSERT(Move(move.x(), move.y()) == move);
}

const Control pressing{.buttons = act_button};
const Control walking{.move = Move(100, 0)};

TEST(Input, PutsChangesFirstAsTheyArrivedAndTheRestBySeat) {
    InputBuilder inputs;
    inputs.set(3, pressing);
    inputs.set(1, walking);
    const Input first = inputs.next();
    EXPECT_THAT(first.arrival, ElementsAre(3, 1, 0, 2));
    EXPECT_EQ(first.changed, 2);

    inputs.set(1, pressing);
    inputs.set(3, walking);
    EXPECT_THAT(inputs.next().arrival, ElementsAre(1, 3, 0, 2));
}

TEST(Input, HoldsControlsUntilTheyAreSetAgain) {
    InputBuilder inputs;
    inputs.set(2, {Move(3, 4), act_button});
    inputs.next();
    const Input later = inputs.next();
    EXPECT_EQ(later.control(2), (Control{Move(3, 4), act_button}));
    EXPECT_EQ(later.control(1), Control{});
    EXPECT_THAT(later.arrival, ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(later.changed, 0);
}

TEST(Input, KeepsASeatsFirstPlaceAndLastControls) {
    InputBuilder inputs;
    inputs.set(2, pressing);
    inputs.set(0, pressing);
    inputs.set(2, walking);
    const Input input = inputs.next();
    EXPECT_THAT(input.arrival, ElementsAre(2, 0, 1, 3));
    EXPECT_EQ(input.control(2), walking);
}

TEST(Input, GivesNoPlaceForRepeatingOrUndoingControls) {
    InputBuilder inputs;
    inputs.set(1, {});
    inputs.set(3, pressing);
    inputs.set(3, {});
    inputs.set(2, pressing);
    inputs.set(1, pressing);
    const Input input = inputs.next();
    EXPECT_THAT(input.arrival, ElementsAre(2, 1, 0, 3));
    EXPECT_EQ(input.changed, 2);
}

TEST(Input, GivesACommandOnce) {
    InputBuilder inputs;
    inputs.command(Command::abort);
    EXPECT_EQ(inputs.next().command, Command::abort);
    EXPECT_EQ(inputs.next().command, Command::none);
}

}  // namespace
}  // namespace undercooked::drawn
