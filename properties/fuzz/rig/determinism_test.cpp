// A round that does not repeat is caught, with the field in which it differs.
#include "fuzz/rig/play/determinism.hpp"

#include "properties/fuzz/rig/played.hpp"

namespace undercooked {
namespace {

TEST(Determinism, SaysWhichFieldDiffersBetweenTwoRuns) {
    const Replay opening = bun_opening(sound_grid, 2);
    Trial first(opening);
    Trial second(opening);
    drive_for(first, Driver::random, 50);
    drive_for(second, Driver::random, 50);
    check_determinism(first);
    check_same_round(first, second);
    EXPECT_FALSE(first.failure());
    second.advance();
    check_same_round(first, second);
    EXPECT_EQ(first.failure().value().message, "when the same seed is played again, tick is 51, not 50");
}

TEST(Determinism, SeesWhatARoundDependsOnBesideItsInputs) {
    Replay opening = bun_opening(sound_grid, 2);
    const auto kitchen = std::make_shared<Kitchen>(*opening.kitchen);
    opening.kitchen = kitchen;
    Trial trial(opening);
    drive_for(trial, Driver::random, 50);
    ++kitchen->level.orders.deadline_ticks;
    check_determinism(trial);
    EXPECT_THAT(trial.failure().value().message, HasSubstr("orders[0].expires_at is 131, not 130"));
}

}  // namespace
}  // namespace undercooked
