// The hash covers every named field, and nothing else.
#include "sim/codec/hash.hpp"

#include <xxhash.h>
#include <set>

#include "properties/support/generators.hpp"
#include "properties/support/scene.hpp"
#include "properties/support/scramble.hpp"

namespace undercooked::drawn {
namespace {

TEST(Hash, IsASumOverNamesAndValuesAlone) {
    const auto mix = [](std::uint64_t state) { return Random(state).next(); };
    const auto named = [](std::string_view name, std::uint64_t path) {
        return XXH64(name.data(), name.size(), path);
    };
    const std::uint64_t second_position = mix(named("position", 0) + mix(1));
    State state;
    EXPECT_EQ(hash_of(state), 0U);
    state.tick = 5;
    state.position[1].y = -2;
    state.verdict = Verdict::won;
    EXPECT_EQ(hash_of(state), mix(named("tick", 0) + mix(5)) + mix(named("y", second_position) + mix(-2)) +
                                  named("won", named("verdict", 0)));
}

TEST(Hash, ChangesWithEachLeafAndDifferentlyForEach) {
    State state;
    std::set<std::uint64_t> hashes{hash_of(state)};
    const auto on_list = [](auto& list) { list.resize(2); };
    const auto on_leaf = [&]<class Value>(Value& leaf) {
        const Value was = std::exchange(leaf, static_cast<Value>(leaf == Value{}));
        EXPECT_TRUE(hashes.insert(hash_of(state)).second);
        leaf = was;
    };
    visit_all(state, on_list, on_leaf);
    EXPECT_GT(hashes.size(), 150U);
}

RC_GTEST_PROP(Hash, IgnoresCachesUnusedFixturesAndWhatListsOnceHeld, ()) {
    Random random(*any_seed());
    const State state = scrambled(State{}, random, 4);
    State other = state;
    other.caches.wake_at = *any_between(1, never);
    other.fixtures.resize(max_fixtures);
    if (other.orders.size() < max_orders) {
        other.orders.push_back({.number = 9});
        other.orders.erase(other.orders.end() - 1);
    }
    RC_ASSERT(hash_of(other) == hash_of(state));
}

TEST(Hash, IgnoresTheOrderInWhichADishWasAssembled) {
    std::array parts{raw(tomato), raw(lettuce), raw(rice), raw(bun)};
    std::set<std::uint64_t> hashes;
    do {
        Scene scene({"1", "P"});
        for (const Portion part : parts) {
            EXPECT_EQ(scene.holding(food({part})).press().type, EventType::placed);
        }
        hashes.insert(hash_of(scene.state()));
    } while (std::ranges::next_permutation(parts).found);
    EXPECT_EQ(hashes.size(), 1U);
}

TEST(Hash, IsWrittenAsSixteenDigits) {
    EXPECT_EQ(hash_text(0x0123456789abcdef), "0123456789abcdef");
    EXPECT_EQ(hash_text(0xf0), "00000000000000f0");
}

}  // namespace
}  // namespace undercooked::drawn
