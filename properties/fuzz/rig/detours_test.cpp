// Detours find what the round itself passes by, and otherwise leave no trace on it.
#include "fuzz/rig/detours/detours.hpp"

#include "fuzz/rig/play/black_box.hpp"
#include "properties/fuzz/rig/played.hpp"
#include "sim/generate/generate.hpp"

namespace undercooked {
namespace {

/// Plays on with detours, for as long as `goes_on()`.
void explore_while(Trial& trial, const std::function<void()>& drive, const std::function<bool()>& goes_on) {
    Novelty novelty(trial.round().level());
    for (Detours detours(trial, novelty); trial.undecided() && goes_on();) {
        drive();
        trial.advance();
        detours.explore();
        trial.resume_after_detours(detours.substeps());
    }
}

/// With a black box, as a soak's worker has.
struct ADetour : testing::Test {
    std::unique_ptr<BlackBox> box = std::make_unique<BlackBox>();

    void SetUp() override { black_box = box.get(); }
    void TearDown() override { black_box = nullptr; }

    /// The round as the parent would rebuild it, had the worker died just now.
    [[nodiscard]] Replay logged(Replay opening) const {
        opening.ticks = box->tick;
        opening.inputs.assign(box->lines.begin(), box->lines.begin() + box->line_count);
        return opening;
    }
};

TEST_F(ADetour, LeavesASoundRoundAsItWas) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Replay opening{std::make_shared<const Kitchen>(generate_kitchen(seed)), seed, max_cooks};
        Trial plain(opening);
        drive_for(plain, Driver::swarm, 300);
        Trial trial(opening);
        Swarm swarm(trial, Driver::swarm);
        explore_while(trial, [&] { swarm.drive(); }, [&] { return trial.state().tick < 300; });
        EXPECT_EQ(trial.failure().value_or(Failure{}).message, "");
        EXPECT_TRUE(trial.replay().inputs == plain.replay().inputs);
        EXPECT_EQ(trial.marks(), plain.marks());
        EXPECT_GT(trial.checked_substeps(), plain.checked_substeps());
        EXPECT_TRUE(play(logged(opening)).state() == plain.state());
    }
}

// The round's own cook only picks up a bun. It takes a detour to the prep, and another there to plate it.
TEST_F(ADetour, ThatFailsBecomesTheRound) {
    int failed = 0;
    for (Replay opening = bun_opening(sinkless_grid, 2); opening.seed < 25; ++opening.seed) {
        Trial trial(opening);
        explore_while(
            trial, [&] { trial.set(0, {{0, -full_move}, act_button}); },
            [&] { return trial.state().tick < 5; });
        if (const std::optional<Failure>& failure = trial.failure()) {
            ++failed;
            EXPECT_EQ(failure->clause, "no_sink");
            EXPECT_GT(failure->tick, 5);
            EXPECT_EQ(play(trial.replay()).failure().value().tick, failure->tick);
            EXPECT_TRUE(play(logged(opening)).state() == trial.state());
        }
    }
    EXPECT_GT(failed, 0);
}

TEST_F(ADetour, CooksWhileTheRoundsOwnCrewStandsStill) {
    Trial trial(bun_opening(sinkless_grid, 2));
    explore_while(trial, [] {}, [&] { return trial.state().tick < first_order_tick; });
    EXPECT_EQ(trial.failure().value_or(Failure{}).clause, "no_sink");
}

TEST(Novelty, TellsOfEachSortOnce) {
    const Trial trial(bun_opening(sound_grid, 1));
    Novelty novelty(trial.round().level());
    State state = trial.state();
    const Event placed{.type = EventType::placed, .cook = 0, .fixture = 1};
    EXPECT_FALSE(novelty.brings_new_load(state, placed));
    state.fixtures[1] = {.food = {.portions = {Portion{0, Form::raw}}, .quality = full_quality}};
    for (const bool is_new : {true, false}) {
        EXPECT_EQ(novelty.brings_new_load(state, placed), is_new);
        EXPECT_EQ(novelty.starts_new_timer(state, placed), is_new ? Timer::at_fixture : Timer::none);
        EXPECT_EQ(novelty.is_first(placed), is_new);
    }
    state.fixtures[1].food.plated = true;
    EXPECT_TRUE(novelty.brings_new_load(state, placed));
}

TEST(Novelty, WearsOff) {
    const Trial trial(bun_opening(sound_grid, 1));
    Novelty novelty(trial.round().level());
    Random random(1);
    const auto detours_in = [&](int times, EventType type) {
        int detours = 0;
        for (; times > 0; --times) {
            detours += novelty.tempts(trial.state(), {.type = type, .fixture = 0}, random) ? 1 : 0;
        }
        return detours;
    };
    EXPECT_EQ(detours_in(1, EventType::stunned), 1);
    EXPECT_LT(detours_in(1000, EventType::stunned), 5);
    EXPECT_EQ(detours_in(1, EventType::teleported), 1);
    EXPECT_EQ(detours_in(1000, EventType::denied), 0);
}

}  // namespace
}  // namespace undercooked
