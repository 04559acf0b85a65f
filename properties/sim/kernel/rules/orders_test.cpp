// Orders arrive from tick 30 by seeded draws, and expire on the tick.
#include <set>

#include "properties/sim/kernel/examples.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked::drawn {
namespace {

Tweak order_every(Tick interval, Tick deadline, int rail) {
    return [=](LevelSpec& spec) {
        spec.orders = {spec.orders.menu, interval, interval, deadline, rail, 10};
        spec.orders.menu[0] = soup;
    };
}

void varied_orders(LevelSpec& spec) {
    spec.orders = {.min_interval_ticks = 3, .max_interval_ticks = 5, .deadline_ticks = 10, .max = 8};
    spec.orders.menu.push_back(sandwich);
    spec.orders.menu.push_back(soup);
}

TEST(Orders, BeginAtTickThirty) {
    Scene scene({"1"}, order_every(100, 500, 4));
    EXPECT_TRUE(scene.wait(29).events().empty());
    EXPECT_THAT(scene.wait(1).events(),
                ElementsAre(Event{.tick = 30, .type = EventType::order_added, .recipe = soup}));
    EXPECT_EQ(scene.state().orders[0],
              (Order{.number = 1, .added_at = 30, .expires_at = 530, .recipe = soup}));
    EXPECT_THAT(scene.wait(200).ticks_of(EventType::order_added), ElementsAre(30, 130, 230));
    EXPECT_EQ(scene.state().orders[2].number, 3);
}

TEST(Orders, DrawRecipeThenIntervalFromTheirOwnStream) {
    Tick due = 30;
    std::uint64_t number = 0;
    std::set<std::pair<int, Tick>> drawn;
    for (const Event& added : Scene({"1"}, varied_orders, 77).wait(400).events(EventType::order_added)) {
        Random random(77, "order", ++number);
        EXPECT_EQ(added.tick, due);
        EXPECT_EQ(added.recipe, random.below(2) == 0 ? sandwich : soup);
        due += 3 + random.below(3);
        drawn.emplace(added.recipe, due - added.tick);
    }
    EXPECT_EQ(drawn.size(), 2U * 3);
}

TEST(Orders, RetryAFullRailEverySecond) {
    // The rail is full from tick 37 until the first order expires at 130.
    Scene scene({"1"}, order_every(7, 100, 2));
    EXPECT_THAT(scene.wait(155).ticks_of(EventType::order_added), ElementsAre(30, 37, 44 + 5 * 20, 151));
}

TEST(Orders, ConsumeNoDrawOnAFullRail) {
    const auto first_recipes = [](int rail) {
        Scene scene({"1"}, [&](LevelSpec& spec) {
            varied_orders(spec);
            spec.orders.max = rail;
        });
        std::vector<int> recipes;
        for (const Event& added : scene.wait(600).events(EventType::order_added)) {
            recipes.push_back(added.recipe);
        }
        recipes.resize(20);
        return recipes;
    };
    EXPECT_EQ(first_recipes(1), first_recipes(8));
}

TEST(Orders, TakeThePlaceOfOneThatExpiresOnTheSameTick) {
    EXPECT_THAT(Scene({"1"}, order_every(50, 50, 1)).wait(99).ticks_of(EventType::order_added),
                ElementsAre(30, 80));
}

Scene on_a_streak(int score) {
    return Scene({"1"}, order_every(1000, 25, 4)).with_score(score).edit([](State& state) {
        state.streak = state.longest_streak = state.served = state.orders_added = 3;
    });
}

TEST(Orders, ExpireOnTheTickForThePenaltyAndTheStreak) {
    Scene scene = on_a_streak(25);
    EXPECT_EQ(scene.wait(54).state().score, 25);
    EXPECT_THAT(
        scene.wait(1).events(EventType::order_missed),
        ElementsAre(Event{.tick = 55, .points = -10, .type = EventType::order_missed, .recipe = soup}));
    EXPECT_EQ(scene.state().score, 15);
    EXPECT_EQ(scene.state().cooks[0].score, 25);
    EXPECT_EQ(scene.state().streak, 0);
    EXPECT_EQ(scene.state().longest_streak, 3);
    EXPECT_EQ(scene.state().missed, 1);
    EXPECT_TRUE(scene.state().orders.empty());
}

TEST(Orders, ExpireTogetherAndNeverTakeTheScoreBelowZero) {
    Scene scene = on_a_streak(15).with_order(soup).with_order(sandwich);
    EXPECT_THAT(scene.wait(29).ticks_of(EventType::order_missed), ElementsAre(25, 25));
    EXPECT_EQ(scene.state().score, 0);
}

}  // namespace
}  // namespace undercooked::drawn
