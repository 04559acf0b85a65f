// An endless shift: quicker orders, banquets, and overtime until an order is missed.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/hostile_rules.hpp"
#include "sim/kernel/result.hpp"

namespace undercooked::drawn {
namespace {

Tweak shift_where(const Tweak& tweak) {
    return both(endless({}), tweak);
}

/// Two rice bowls at tick 100, due by 180, for 70 more; and no other order after the first.
Scene critic() {
    return Scene({"1", "w"}, shift_where([](LevelSpec& spec) {
                     spec.orders.max = 1;
                     spec.shift.banquet_interval_ticks = 100;
                     spec.shift.banquet_deadline_ticks = 80;
                     spec.shift.banquet_size = 2;
                     spec.shift.banquet_bonus = 70;
                 }))
        .wait(100);
}

/// The buzzer is at tick 100, and the first order is missed at 130.
Scene short_shift(int score, Tick deadline = 100) {
    Scene scene({"1"}, shift_where([=](LevelSpec& spec) {
                    spec.time_ticks = 100;
                    spec.target_score.fill(50);
                    spec.orders.deadline_ticks = deadline;
                }));
    return scene.with_score(score);
}

TEST(Shift, QuickensOrdersWithEachStepDownToAQuarter) {
    for (const auto& [score, interval] : {std::pair{0, 200}, {250, 120}, {1000, 50}}) {
        Scene scene({"1"}, shift_where([](LevelSpec& spec) {
                        spec.orders.max_interval_ticks = 200;
                        spec.shift.haste_percent = 20;
                    }));
        EXPECT_EQ(scene.with_score(score).wait(30).state().next_order_at, 30 + interval);
    }
}

TEST(Banquet, ComesBesideAFullRailAndIsServedAfterIt) {
    Scene scene = critic();
    EXPECT_THAT(scene.ticks_of(EventType::order_added), ElementsAre(30, 100, 100));
    for (const int banquet_left : {2, 1, 0}) {
        EXPECT_FALSE(scene.saw(EventType::banquet_served));
        scene.holding(dish({cooked(rice)})).press();
        EXPECT_EQ(std::ranges::count(scene.state().orders, 1, &Order::banquet), banquet_left);
    }
    EXPECT_THAT(scene.events(EventType::banquet_served),
                ElementsAre(Event{.tick = 105, .points = 70, .type = EventType::banquet_served, .cook = 0}));
}

TEST(Banquet, YieldsToANewerOrderOnTheRail) {
    Scene scene = critic();
    scene.holding(dish({cooked(rice)})).press();
    scene.with_order(rice_bowl).holding(dish({cooked(rice)})).press();
    EXPECT_EQ(std::ranges::count(scene.state().orders, 1, &Order::banquet), 2);
}

TEST(Banquet, IsMissedDishByDishAndComesAgain) {
    auto scene = critic().wait(100);
    EXPECT_THAT(scene.ticks_of(EventType::order_missed), ElementsAre(180, 180));
    EXPECT_THAT(scene.ticks_of(EventType::banquet_ordered), ElementsAre(100, 200));
}

TEST(Overtime, LastsUntilAMissAndIsThenJudgedByTheTarget) {
    for (const auto& [score, stars] : {std::pair{59, 0}, {60, 1}, {110, 2}, {159, 2}, {160, 3}, {900, 3}}) {
        auto scene = short_shift(score).wait(140);
        EXPECT_THAT(scene.ticks_of(EventType::overtime), ElementsAre(100));
        EXPECT_THAT(scene.ticks_of(EventType::round_end), ElementsAre(130));
        EXPECT_EQ(scene.state().verdict, stars > 0 ? Verdict::won : Verdict::lost);
        EXPECT_EQ(stars_of(scene.state()), stars);
        EXPECT_EQ(ticks_left(scene.state()), -30);
    }
}

TEST(Overtime, ForgivesAMissAtTheBuzzerAndCanBeAborted) {
    auto scene = short_shift(500, 70).wait(120);
    EXPECT_EQ(scene.state().missed, 1);
    EXPECT_EQ(scene.abort().wait(1).state().verdict, Verdict::aborted);
}

TEST(Overtime, EndsAfterTwentyFiveMinutes) {
    auto scene = short_shift(0, 40'000).edit([](State& state) {
        state.next_order_at = state.tick = 30'090;
        ++state.next_order_at;
    });
    EXPECT_THAT(scene.wait(20).ticks_of(EventType::round_end), ElementsAre(100 + 30'000));
}

}  // namespace
}  // namespace undercooked::drawn
