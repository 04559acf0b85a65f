// A fuzzer's bytes, played as a round.
#include "fuzz/rig/play/script.hpp"

#include <gtest/gtest.h>

#include "properties/fuzz/rounds.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked {
namespace {

TEST(Script, AFewIntentsServeADish) {
    // Kinds count in the order of `FixtureKind`, among those that the kitchen has.
    constexpr std::uint8_t shelf = 0, prep = 2, window = 5, use = 0, wait = 14 << 2;
    const std::vector<std::uint8_t> script{255, 1,    0, 0, wait, 30,   0, 0, use, shelf,  0, 0,
                                           use, prep, 0, 0, use,  prep, 0, 0, use, window, 0, 0};
    Trial trial(Scripts({bun_opening(sound_grid, 2).kitchen}).opening(script));
    Scripts::play(script, trial);
    EXPECT_EQ(trial.state().crew, 1);
    EXPECT_EQ(trial.state().served, 1);
}

TEST(Script, AnyBytesAreARoundThatItsReplayRepeats) {
    Scripts scripts(shipped().levels);
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Random random(seed);
        std::vector<std::uint8_t> script(seed * 4 + seed % 3);
        std::ranges::generate(script, [&] { return random.next(); });
        for (const auto perform : {Scripts::play, Scripts::play_as_controls}) {
            Trial trial(scripts.opening(script));
            perform(script, trial);
            EXPECT_EQ(trial.failure().value_or(Failure{}).message, "");
            EXPECT_TRUE(play(trial.replay()).state() == trial.state());
        }
    }
}

}  // namespace
}  // namespace undercooked
