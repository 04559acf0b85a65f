// A round's first state, and the values that it is made of.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/scramble.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked::drawn {
namespace {

struct Whole {
    int count = 0;
    std::array<Point, 2> points{};
};
BOOST_DESCRIBE_STRUCT(Whole, (), (count, points))

struct Forgetful {
    int count = 0;
    std::array<Point, 2> points{};
};
BOOST_DESCRIBE_STRUCT(Forgetful, (), (count))

TEST(Fields, AListThatForgetsAMemberIsNoticed) {
    EXPECT_TRUE(lists_every_member<Whole>);
    EXPECT_FALSE(lists_every_member<Forgetful>);
}

TEST(Start, SeatsTheCrewAtTheCentresOfTheirTilesFacingDown) {
    const auto kitchen = kitchen_from({"3.1", "=2T"}, [](LevelSpec& spec) {
        spec.target_score = {10, 20, 30, 40};
        spec.plates = 5;
    });
    const State state = start_state(kitchen->level, 99, 2);
    EXPECT_THAT(state.position, ElementsAre(Point{2500, 500}, Point{1500, 1500}, Point{}, Point{}));
    EXPECT_EQ(facing_of(state.aim[0]), down);
    EXPECT_EQ(state.tick, 0);
    EXPECT_EQ(state.seed, 99U);
    EXPECT_EQ(state.target, 20);
    EXPECT_EQ(state.ends_at, 6000);
    EXPECT_EQ(state.clean_plates, 5);
    EXPECT_EQ(state.fixtures.size(), 2U);
}

TEST(Start, NumbersFixturesInReadingOrder) {
    const Scene scene({".S=", "1.L"});
    EXPECT_EQ(scene.id_at({1, 0}), 0);
    EXPECT_EQ(scene.id_at({2, 0}), 1);
    EXPECT_EQ(scene.id_at({2, 1}), 2);
    EXPECT_EQ(scene.id_at({1, 1}), no_fixture);
    EXPECT_EQ(scene.level().fixtures[2].cell, (Cell{2, 1}));
}

TEST(Step, IgnoresTheInputsOfEmptySeats) {
    Scene scene({"1.", "T."});
    const State alone = Scene(scene).wait(5).state();
    for (const Seat seat : {1, 2, 3}) {
        scene.move(100, 100, seat).hold(seat);
    }
    EXPECT_EQ(scene.wait(5).state(), alone);
    EXPECT_TRUE(scene.events().empty());
}

TEST(Step, IgnoresButtonsThatItDoesNotKnow) {
    const Scene scene({"1", "T"});
    State state = scene.state();
    Events events;
    step(scene.level(), state, {.buttons = {0x80}}, events);
    EXPECT_TRUE(events.empty());
    EXPECT_EQ(state.buttons[0], 0);
}

TEST(Step, RunsItsStagesInOrder) {
    auto scene = Scene({"1.", "TS", "2B"},
                       [](LevelSpec& spec) {
                           spec.time_ticks = 30;
                           spec.orders.deadline_ticks = 30;
                           spec.tuning.burn_after_ticks = 30;
                       })
                     .with_cooked_batch({1, 1})
                     .with(food({chopped(lettuce)}, 60), {1, 2})
                     .with_order(soup);
    scene.wait(29).press();
    std::vector<EventType> types;
    for (const Event& event : scene.events()) {
        EXPECT_EQ(event.tick, 30);
        types.push_back(event.type);
    }
    EXPECT_THAT(types, ElementsAre(EventType::picked, EventType::burnt, EventType::spoiled,
                                   EventType::order_missed, EventType::order_added, EventType::round_end));
}

TEST(Food, IsTheSameHoweverItWasPutTogether) {
    std::array parts{raw(tomato), chopped(tomato), cooked(rice), raw(bun)};
    const Portions sorted = parts;
    do {
        EXPECT_EQ(food({parts[0], parts[1], parts[2], parts[3]}).portions, sorted);
    } while (std::ranges::next_permutation(parts).found);
}

TEST(FixedVector, ComparesAndGrowsByItsLiveItemsOnly) {
    FixedVector<int, 3> list;
    for (const int item : {4, 5, 6}) {
        list.push_back(item);
    }
    list.erase(list.begin() + 1);
    EXPECT_THAT(std::vector(list.begin(), list.end()), ElementsAre(4, 6));
    list.resize(3);
    EXPECT_EQ(list[2], 0);
    const FixedVector<int, 3> fresh;
    EXPECT_FALSE(list == fresh);
    list.clear();
    EXPECT_TRUE(list == fresh);
}

template <class T>
void expect_equality_to_see_each_leaf() {
    T value{};
    const auto on_list = [](auto& list) { list.resize(2); };
    visit_all(value, on_list, [](auto& /*leaf*/) {});
    const T original = value;
    visit_all(value, on_list, [&]<class Value>(Value& leaf) {
        const Value was = std::exchange(leaf, static_cast<Value>(leaf == Value{}));
        EXPECT_FALSE(value == original);
        leaf = was;
    });
    EXPECT_TRUE(value == original);
}

// Deltas, the checkers and most of these tests rest on it.
TEST(Equality, SeesEveryFieldButTheCaches) {
    expect_equality_to_see_each_leaf<State>();
    expect_equality_to_see_each_leaf<Event>();
    expect_equality_to_see_each_leaf<LevelSpec>();
    EXPECT_EQ(State{.caches = {.wake_at = 5}}, State{});
}

/// The names of the values 0, 1, 2 and so on, which shows a collision or a gap.
template <class Enum>
std::string names_in_order() {
    std::string names;
    for (int value = 0; name_of(static_cast<Enum>(value)) != "?"; ++value) {
        names.append(name_of(static_cast<Enum>(value))).append(" ");
    }
    EXPECT_EQ(std::ranges::count(names, ' '), enumerator_count<Enum>);
    return names;
}

TEST(Enums, HaveTheirPublicNamesAndNoTwoCollide) {
    using testing::HasSubstr;
    EXPECT_THAT(names_in_order<Form>(), HasSubstr("raw chopped cooked"));
    EXPECT_THAT(names_in_order<Verdict>(), HasSubstr("playing won lost aborted"));
    EXPECT_THAT(names_in_order<StovePhase>(), HasSubstr("idle cooking cooked dirty"));
    EXPECT_THAT(names_in_order<FixtureKind>(),
                HasSubstr("spawn_shelf counter chop_board stove prep sink trash serve"));
    EXPECT_THAT(
        names_in_order<Denial>(),
        HasSubstr("stunned nothing_here out_of_reach hands_full station_busy wrong_item no_clean_plate "
                  "contested_lost burnt no_target incomplete no_orders wrong_recipe"));
    EXPECT_THAT(names_in_order<EventType>(),
                HasSubstr("handed_off chopped cooked burnt spoiled washed wasted trashed stunned order_added "
                          "order_missed round_end"));
}

}  // namespace
}  // namespace undercooked::drawn
