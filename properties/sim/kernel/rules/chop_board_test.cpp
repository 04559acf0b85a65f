// A board chops one raw portion: a tomato in 30 ticks, of which the press is the first.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(ChopBoard, ChopsInTheIngredientsOwnTime) {
    for (const auto& [item, ticks] : {std::pair{tomato, 30}, std::pair{lettuce, 20}}) {
        auto scene = Scene({"1", "B"}).holding(food({raw(item)}));
        EXPECT_EQ(scene.hold().wait(ticks - 1).food_at(ahead).portions[0], raw(item));
        EXPECT_EQ(scene.answer(), at_fixture(1, EventType::work_started));
        EXPECT_EQ(scene.wait(1).food_at(ahead), food({chopped(item)}, 800 - 2 * (ticks - 1)));
        EXPECT_THAT(scene.wait(50).events(EventType::chopped),
                    ElementsAre(at_fixture(ticks, EventType::chopped)));
        EXPECT_TRUE(scene.hand().empty());
        EXPECT_FALSE(scene.saw(EventType::wasted));
    }
}

TEST(ChopBoard, GivesAFinishedOrSpoiledPortion) {
    EXPECT_EQ(Scene({"1", "B"}).with(food({chopped(tomato)}), ahead).press(),
              at_fixture(1, EventType::picked));
    auto scene = Scene({"1", "B"}).holding(food({raw(tomato)}));
    scene.press();
    EXPECT_EQ(Scene(scene).wait_until(399).press().type, EventType::work_started);
    EXPECT_EQ(scene.wait_until(400).press().type, EventType::picked);
    EXPECT_EQ(scene.hand(), food({raw(tomato)}, 0));
    EXPECT_EQ(scene.fixture(ahead), Fixture{});
}

TEST(ChopBoard, TakesOnlyOneFreshRawPortionThatCanBeChopped) {
    for (const Food wrong : {food({raw(rice)}), food({chopped(tomato)}), food({cooked(tomato)}),
                             food({raw(tomato), raw(tomato)}), dish({raw(tomato)}), food({raw(tomato)}, 0)}) {
        EXPECT_EQ(refusal_in(Scene({"1", "B"}).holding(wrong)), Denial::wrong_item) << wrong;
    }
    EXPECT_EQ(refusal_in(Scene({"1", "B"})), Denial::nothing_here);
}

TEST(ChopBoard, NeverOverwritesUsableFood) {
    const auto scene = Scene({"1", "B"}).with(food({chopped(lettuce)}, 3), ahead);
    EXPECT_EQ(refusal_in(Scene(scene).holding(food({raw(tomato)}))), Denial::station_busy);
    EXPECT_EQ(refusal_in(Scene(scene).holding(food({raw(rice)}))), Denial::wrong_item);
}

TEST(ChopBoard, DestroysSpoiledFoodAndItsProgressUnderANewPortion) {
    auto scene = Scene({"1", "B"}).holding(food({raw(lettuce)}));
    scene.hold().wait(10).release().wait_until(500).holding(food({raw(tomato)})).hold().wait(30);
    EXPECT_THAT(scene.events(EventType::wasted), ElementsAre(at_fixture(501, EventType::wasted)));
    EXPECT_THAT(scene.ticks_of(EventType::chopped), ElementsAre(530));
    EXPECT_EQ(scene.food_at(ahead), food({chopped(tomato)}, 742));
    EXPECT_EQ(scene.state().wasted, 1);
    EXPECT_EQ(scene.state().ledger[lettuce], (Ledger{.taken = 1, .wasted = 1}));
}

TEST(ChopBoard, StopsChoppingWhatSpoilsUnderTheKnife) {
    auto scene = Scene({"1", "B"}).with(food({raw(tomato)}, 20), ahead);
    EXPECT_FALSE(scene.hold().wait(60).saw(EventType::chopped));
    EXPECT_EQ(scene.state().working_at[0], no_fixture);
}

}  // namespace
}  // namespace undercooked::drawn
