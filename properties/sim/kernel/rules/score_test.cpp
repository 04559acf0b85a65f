// A dish earns base × quality × streak × time, rounded half up.
#include <boost/rational.hpp>

#include "properties/sim/kernel/examples.hpp"
#include "properties/support/generators.hpp"

namespace undercooked::drawn {
namespace {

struct Serving {
    int base = 100;
    /// Out of 800.
    int quality = 800;
    int earlier_streak = 0;
    Tick left = 0;
    Tick deadline = 1000;
};

/// Serves through the window. Raw food keeps, so its quality is exactly as given.
int points_earned(Serving serving) {
    Scene scene({"1", "W"}, [&](LevelSpec& spec) {
        spec.recipes[rice_bowl] = {food({raw(bun)}).portions, serving.base};
        spec.orders.deadline_ticks = serving.deadline;
        spec.target_score.fill(INT32_MAX);
    });
    scene.holding(dish({raw(bun)}, serving.quality)).with_order(rice_bowl).edit([&](State& state) {
        state.streak = state.longest_streak = state.served = serving.earlier_streak;
        state.orders_added += serving.earlier_streak;
        state.orders[0].expires_at = 1 + serving.left;
        state.orders[0].added_at = state.orders[0].expires_at - serving.deadline;
    });
    const int points = scene.press().points;
    EXPECT_EQ(scene.state().score, points);
    return points;
}

TEST(Score, GrowsATenthWithEachDishOfAStreakUpToAHalf) {
    int streak = 0;
    for (const int expected : {110, 120, 130, 140, 150, 150, 150}) {
        EXPECT_EQ(points_earned({.earlier_streak = streak++}), expected);
    }
}

TEST(Score, FallsFromOneAndAHalfToOneOverTheDeadline) {
    EXPECT_EQ(points_earned({.base = 2000, .left = 1000}), 3300);
    EXPECT_EQ(points_earned({.base = 2000, .left = 500}), 2750);
    EXPECT_EQ(points_earned({.base = 2000, .left = 1}), 2201);
    EXPECT_EQ(points_earned({.base = 2000, .left = 0}), 2200);
}

TEST(Score, ScalesWithQualityAndIsRoundedHalfUpOnce) {
    EXPECT_EQ(points_earned({.quality = 400}), 55);
    EXPECT_EQ(points_earned({.base = 15}), 17);                             // 16.5
    EXPECT_EQ(points_earned({.base = 15, .quality = 799}), 16);             // 16.48
    EXPECT_EQ(points_earned({.base = 1, .quality = 320, .left = 400}), 1);  // 0.528
}

RC_GTEST_PROP(Score, AgreesWithTheFormulaInExactFractions, ()) {
    using Fraction = boost::rational<std::int64_t>;
    const int deadline = *any_between(1, 72'000);
    const Serving serving{.base = *rc::gen::inRange(1, 100'000),
                          .quality = *any_between(1, 800),
                          .earlier_streak = *any_between(0, 8),
                          .left = *any_between(0, deadline),
                          .deadline = deadline};
    const Fraction streak = std::min(Fraction(3, 2), 1 + Fraction(serving.earlier_streak + 1, 10));
    const Fraction time = 1 + Fraction(serving.left, deadline) / 2;
    const Fraction exact = serving.base * Fraction(serving.quality, 800) * streak * time;
    RC_ASSERT(points_earned(serving) == boost::rational_cast<std::int64_t>(exact + Fraction(1, 2)));
}

TEST(Score, AddsUpAndRemembersTheLongestStreak) {
    Scene scene({"1", "W"}, [](LevelSpec& spec) { spec.orders.deadline_ticks = 10; });
    const auto serve = [&] {
        return scene.holding(dish({cooked(rice)})).with_order(rice_bowl).press().points;
    };
    const int earned = serve() + serve();
    scene.with_order(soup).wait(10);
    const int afterwards = serve();
    EXPECT_EQ(scene.state().score, earned - 10 + afterwards);
    EXPECT_EQ(scene.state().cooks[0], (Cook{.score = earned + afterwards, .dishes = 3}));
    EXPECT_EQ(scene.state().streak, 1);
    EXPECT_EQ(scene.state().longest_streak, 2);
}

}  // namespace
}  // namespace undercooked::drawn
