// The binary form gives back any value, and any bytes decode safely.
#include "sim/codec/delta.hpp"

#include "properties/support/generators.hpp"
#include "properties/support/printing.hpp"
#include "properties/support/scramble.hpp"
#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked::drawn {
namespace {

template <class T>
Bytes delta_of(const T& before, const T& after) {
    Bytes out;
    write_delta(out, before, after);
    return out;
}

template <class T>
bool decodes(const Bytes& bytes) {
    ByteReader in(bytes);
    read_whole<T>(in);
    return in.ok();
}

template <class T>
void assert_round_trip() {
    Random random(*any_seed());
    const T before = scrambled(T{}, random, *any_between(1, 20));
    const T after = scrambled(before, random, *any_between(1, 200));
    Bytes bytes;
    write_whole(bytes, before);
    write_delta(bytes, before, after);
    ByteReader in(bytes);
    T copy = read_whole<T>(in);
    RC_ASSERT(bool{copy == before});
    read_delta(in, copy);
    RC_ASSERT(bool{copy == after});
    RC_ASSERT(in.ok() && in.rest().empty());
}

RC_GTEST_PROP(Delta, TakesAnyStateToAnyOther, ()) {
    assert_round_trip<State>();
}

RC_GTEST_PROP(Delta, TakesAnyLevelToAnyOther, ()) {
    assert_round_trip<LevelSpec>();
}

RC_GTEST_PROP(Delta, TakesAnyEventsToAnyOthers, ()) {
    assert_round_trip<Events>();
}

TEST(Delta, IsAMaskAndThenTheDifferences) {
    State before;
    before.tick = 5000;
    State after = before;
    after.caches.wake_at = 9;
    EXPECT_EQ(delta_of(before, after), Bytes{0});
    ++after.tick;
    after.position[2].y = -3;
    EXPECT_EQ(delta_of(before, after), (Bytes{0b11, 2, 0b100, 0b10, 5}));
}

TEST(Delta, SkipsTheUnchangedItemsOfAList) {
    FixedVector<Portion, 200> before;
    before.resize(100);
    auto after = before;
    after[40].form = Form::cooked;
    after[42].item = 1;
    EXPECT_EQ(delta_of(before, after), (Bytes{100, 41, 0b10, 3, 2, 0b01, 2, 0}));
}

TEST(Delta, ForgetsTheCachesOfTheStateThatItChanges) {
    State state;
    state.caches.wake_at = never;
    const Bytes next_tick{0b1, 2};
    ByteReader in(next_tick);
    read_delta(in, state);
    EXPECT_EQ(state.caches.wake_at, 0);
}

TEST(Delta, RefusesWhatLiesJustOutOfRange) {
    using Short = FixedVector<Point, 3>;
    for (const std::uint8_t excess : {0, 1}) {
        const auto byte = [&](int limit) { return static_cast<std::uint8_t>(limit + excess); };
        EXPECT_EQ(decodes<Form>({byte(3)}), excess == 0);
        EXPECT_EQ(decodes<bool>({byte(1)}), excess == 0);
        EXPECT_EQ(decodes<Point>({byte(0b11), 0, 0}), excess == 0);
        EXPECT_EQ(decodes<Short>({byte(3), 0}), excess == 0);
        EXPECT_EQ(decodes<Short>({2, 1, 0, byte(1), 0, 0}), excess == 0);
    }
}

RC_GTEST_PROP(Delta, RefusesAnyThatIsCutShort, ()) {
    Random random(*any_seed());
    Bytes bytes = delta_of(State{}, scrambled(State{}, random, 10));
    bytes.resize(*any_between(0, static_cast<int>(bytes.size()) - 1));
    RC_ASSERT(!decodes<State>(bytes));
}

void assert_in_range_after(const Bytes& bytes) {
    ByteReader in(bytes);
    auto state = read_whole<State>(in);
    const auto on_list = []<class List>(List& list) { RC_ASSERT(list.size() <= List::capacity); };
    const auto on_leaf = []<class Value>(Value& leaf) {
        if constexpr (std::is_enum_v<Value>) {
            RC_ASSERT(static_cast<std::size_t>(leaf) < enumerator_count<Value>);
        }
    };
    visit_all(state, on_list, on_leaf);
}

RC_GTEST_PROP(Delta, LeavesLengthsAndEnumeratorsInRangeAfterAnyBytes, (const Bytes& noise)) {
    assert_in_range_after(noise);
    // Noise alone seldom gets past the first mask.
    Random random(*any_seed());
    const Bytes sound = delta_of(State{}, scrambled(State{}, random, 3));
    for (const std::uint8_t byte : noise) {
        Bytes damaged = sound;
        damaged[random.below(damaged.size())] = byte;
        assert_in_range_after(damaged);
    }
}

}  // namespace
}  // namespace undercooked::drawn
