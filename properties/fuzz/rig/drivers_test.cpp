// Errands arrive and press when they are told to, and each habit brings about what it is for.
#include "fuzz/rig/drivers/deadlines.hpp"
#include "properties/fuzz/rig/played.hpp"

namespace undercooked {
namespace {

struct AnErrand : testing::Test {
    Trial trial{bun_opening(sound_grid, 2)};
    Crew crew{trial};
    std::vector<Event> answers;

    void give(Seat seat, Cell cell, Errand errand = {}) {
        errand.fixture = trial.round().level().tile(cell).fixture;
        crew.errands().give(trial.state(), seat, errand);
    }

    void finish() {
        while (crew.errands().busy(0) || crew.errands().busy(1)) {
            crew.drive();
            ASSERT_TRUE(trial.advance());
            std::ranges::copy_if(trial.round().events(), std::back_inserter(answers),
                                 [](const Event& event) { return is_primary(event.type); });
        }
    }
};

TEST_F(AnErrand, WalksThereAndPressesOnItsTick) {
    give(0, {4, 0}, {.press_at = 77});
    finish();
    ASSERT_EQ(answers.size(), 1U);
    EXPECT_EQ(answers[0].tick, 77);
    EXPECT_EQ(answers[0].fixture, trial.round().level().tile({4, 0}).fixture);
}

TEST_F(AnErrand, RivalsPressOnOneTick) {
    give(0, {1, 0}, {.cue = Cue::rival, .press_at = 500});
    give(1, {1, 0}, {.cue = Cue::rival, .press_at = 500, .from_the_side = true});
    finish();
    ASSERT_EQ(answers.size(), 2U);
    EXPECT_EQ(answers[0].tick, answers[1].tick);
    EXPECT_EQ(answers[0].fixture, answers[1].fixture);
    EXPECT_LT(answers[0].tick, 40);
}

TEST_F(AnErrand, HoldsTheButtonForAsLongAsItIsTold) {
    for (const auto& [hold, trashed] : {std::pair(7, 0U), std::pair(8, 1U)}) {
        if (trial.state().cooks[0].hand.empty()) {
            give(0, {1, 0});
            finish();
        }
        give(0, {1, 3}, {.hold_ticks = hold});
        finish();
        EXPECT_EQ(count_of_mark(trial, "trashed"), trashed);
    }
}

TEST_F(AnErrand, KnowsWhenAHandOffLapses) {
    for (const Cell cell : {Cell{1, 0}, Cell{2, 0}}) {
        give(0, cell);
        finish();
    }
    const Deadlines deadlines = near_deadlines(trial.round().level(), trial.state(), 1, answers[1].fixture);
    EXPECT_THAT(std::vector(deadlines.begin(), deadlines.end()), testing::ElementsAre(answers[1].tick + 20));
}

TEST(Habits, EachBringsAboutWhatItIsFor) {
    const std::vector<std::tuple<Habit, Habit, std::string>> table{
        {Habit::masher, Habit::idle, "picked"},
        {Habit::crowder, Habit::crowder, "cook_cornered"},
        {Habit::tinker, Habit::tinker, "shelf_holds_other_food"},
        {Habit::rival, Habit::tinker, "denied_contested_lost"},
        {Habit::bot, Habit::bot, "served"},
        {Habit::clumsy, Habit::clumsy, "denied_nothing_here"},
        {Habit::sniper, Habit::sniper, "served_on_expiry_tick"}};
    for (const auto& [first, second, mark] : table) {
        std::uint64_t reached = 0;
        for (Replay opening = bun_opening(sound_grid, 2); reached == 0 && opening.seed < 30; ++opening.seed) {
            Trial trial(opening);
            Crew crew(trial);
            crew.set_habit(0, first);
            crew.set_habit(1, second);
            for (; trial.undecided(); trial.advance()) {
                crew.drive();
            }
            EXPECT_EQ(trial.failure().value_or(Failure{}).message, "");
            reached = count_of_mark(trial, mark);
        }
        EXPECT_GT(reached, 0U) << name_of(first) << " never reached " << mark;
    }
}

}  // namespace
}  // namespace undercooked
