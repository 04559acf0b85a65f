// splitmix64, and the streams that are keyed from it.
#include <set>

#include "properties/sim/kernel/examples.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked::drawn {
namespace {

TEST(Random, GivesThePublishedVectors) {
    Random zero(0);
    for (const std::uint64_t expected :
         {0xe220a8397b1dcdafULL, 0x6e789e6aa1b965f4ULL, 0x06c45d188009454fULL}) {
        EXPECT_EQ(zero.next(), expected);
    }
    Random other(1234567);
    for (const std::uint64_t expected :
         {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL, 4593380528125082431ULL,
          16408922859458223821ULL}) {
        EXPECT_EQ(other.next(), expected);
    }
}

// The vectors for 1234567 are 0.350, 0.174, 0.532, 0.249 and 0.890 of 2^64. No library's distribution
// takes part, so every toolchain draws the same.
TEST(Random, ScalesADrawToItsRange) {
    Random random(1234567);
    EXPECT_EQ(random.below(1000), 350);
    EXPECT_EQ(random.below(1000), 173);
    EXPECT_EQ(random.between(10, 19), 15);
    EXPECT_EQ(random.between(7, 7), 7);
    EXPECT_EQ(random.between(-2, 2), 2);
}

TEST(Random, KeysAStreamByItsLettersAndThenItsIndex) {
    const auto mix = [](std::uint64_t state) { return Random(state).next(); };
    EXPECT_EQ(Random(42, "ab", 7).next(), mix(mix(mix(mix(mix(42) ^ 'a') ^ 'b') ^ 7)));
    EXPECT_EQ(Random(42, "ab").next(), Random(42, "ab", 0).next());
}

TEST(Random, SharesNoDrawBetweenNeighbouringStreams) {
    std::set<std::uint64_t> draws;
    for (std::uint64_t key = 0; key < 64; ++key) {
        for (const char* purpose : {"", "order", "redro", "spill"}) {
            Random random(key / 8, purpose, key % 8);
            draws.insert({random.next(), random.next()});
        }
    }
    EXPECT_EQ(draws.size(), 64U * 4 * 2);
}

}  // namespace
}  // namespace undercooked::drawn
