// The window's refusals, in their order, and which order a dish fills.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

Scene at_the_window(Food held) {
    return Scene({"1", "W"}).holding(held);
}

// Each case also has every fault that comes later in the order.
TEST(Window, RefusesInOrder) {
    EXPECT_EQ(refusal_in(Scene({"1", "W"})), Denial::nothing_here);
    EXPECT_EQ(refusal_in(at_the_window(food({raw(bun)}, 0))), Denial::burnt);
    EXPECT_EQ(refusal_in(at_the_window(food({raw(bun)}))), Denial::no_target);
    EXPECT_EQ(refusal_in(at_the_window(dish({raw(bun)}))), Denial::incomplete);
    EXPECT_EQ(refusal_in(at_the_window(dish({cooked(rice)}))), Denial::no_orders);
    EXPECT_EQ(refusal_in(at_the_window(dish({cooked(rice)})).with_order(soup)), Denial::wrong_recipe);
}

TEST(Window, WantsExactlyTheRecipesPortions) {
    for (const Food near : {dish({cooked(tomato)}), dish({cooked(tomato), chopped(tomato)}),
                            dish({cooked(tomato), cooked(tomato), cooked(tomato)}),
                            dish({cooked(tomato), cooked(tomato), raw(bun)})}) {
        EXPECT_EQ(refusal_in(at_the_window(near).with_order(soup)), Denial::incomplete) << near;
    }
}

TEST(Window, CountsADishAsBurntFromTheTickItSpoils) {
    EXPECT_EQ(refusal_in(at_the_window(dish({cooked(rice)}, 1)).with_order(rice_bowl)), Denial::burnt);
    EXPECT_EQ(at_the_window(dish({cooked(rice)}, 2)).with_order(rice_bowl).press().type, EventType::served);
}

TEST(Window, ServesTheOldestMatchingOrderAndCreditsTheCook) {
    auto scene = across("w").with_dirty_plates(1).holding(dish({raw(bun), chopped(lettuce)}), 1);
    scene.with_order(soup).with_order(sandwich).with_order(rice_bowl).with_order(sandwich);
    // 20 × 799/800 × 1.1 × (1.5 − 1/2400) = 32.95.
    EXPECT_EQ(scene.press(1), (Event{.tick = 1,
                                     .points = 33,
                                     .type = EventType::served,
                                     .cook = 1,
                                     .fixture = 0,
                                     .recipe = sandwich}));
    const State& state = scene.state();
    ASSERT_EQ(state.orders.size(), 3U);
    EXPECT_THAT((std::array{state.orders[0].number, state.orders[1].number, state.orders[2].number}),
                ElementsAre(1, 3, 4));
    EXPECT_THAT(state.cooks, ElementsAre(Cook{}, Cook{.score = 33, .dishes = 1}, Cook{}, Cook{}));
    EXPECT_EQ(state.score, 33);
    EXPECT_EQ(state.served, 1);
    EXPECT_EQ(state.dirty_plates, 1);
    EXPECT_EQ(state.ledger[bun], (Ledger{.taken = 1, .served = 1}));
}

TEST(Window, ServesOnTheTickThatAnOrderExpiresButNotOnTheOneThatItArrives) {
    auto scene = Scene({"1", "W"}, [](LevelSpec& spec) { spec.orders.deadline_ticks = 50; });
    scene.holding(dish({cooked(rice)}));
    EXPECT_EQ(refusal_in(scene.wait_until(29)), Denial::no_orders);
    EXPECT_EQ(Scene(scene).wait_until(79).press().type, EventType::served);
    EXPECT_EQ(refusal_in(scene.wait_until(80)), Denial::no_orders);
}

}  // namespace
}  // namespace undercooked::drawn
