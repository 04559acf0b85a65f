// The witness passes a kitchen that can go on, and names the unmet goal of one that cannot.
#include <gmock/gmock.h>

#include "properties/support/scene.hpp"
#include "sim/bot/witness.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked::drawn {
namespace {

/// Short orders keep the bound, and so a failing witness, short.
void brisk(LevelSpec& spec) {
    spec.orders.min_interval_ticks = spec.orders.max_interval_ticks = spec.orders.deadline_ticks = 300;
}

TEST(Witness, ReopensADecidedRoundAndReturnsItsAttempt) {
    auto scene = Scene({"RS=Pwk#", "1.....x"}).wait(40);
    State state = scene.state();
    std::vector<Input> attempt;
    scene.abort().wait(1);
    ASSERT_EQ(run_witness(scene.level(), scene.wait(20).state(), {}, &attempt), std::nullopt);
    Events events;
    step(scene.level(), state, {}, events);
    for (const Input& input : attempt) {
        EXPECT_EQ(state.served, 0);
        step(scene.level(), state, input, events);
    }
    EXPECT_EQ(state.served, 1);
}

TEST(Witness, IsNotSatisfiedByLeftovers) {
    auto scene = Scene({"S=Pwk#", "1....x"}, brisk)
                     .with(food({raw(rice)}), {1, 0})
                     .holding(dish({cooked(rice)}))
                     .wait(5);
    const Failure failure = run_witness(scene.level(), scene.state()).value_or(Failure{});
    EXPECT_EQ(failure.check + "/" + failure.clause, "witness/dish");
    EXPECT_EQ(failure.tick, 5);
}

TEST(Witness, NamesAHandThatCannotBeEmptied) {
    auto scene = Scene({"RS=Pwk###", "1.....x#2"}, brisk).holding(food({raw(bun)}), 1);
    const Failure failure = run_witness(scene.level(), scene.state()).value_or(Failure{});
    EXPECT_EQ(failure.clause, "hand");
    EXPECT_THAT(failure.message, testing::HasSubstr("the hand of cook 1"));
}

}  // namespace
}  // namespace undercooked::drawn
