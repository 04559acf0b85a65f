// A sink washes a plate in 1.5 s, which is 30 ticks.
#include "properties/sim/kernel/examples.hpp"

namespace undercooked::drawn {
namespace {

TEST(Sink, WashesPlateAfterPlateWhateverIsInTheHand) {
    for (const Food held : {Food{}, dish({raw(bun)})}) {
        auto scene = Scene({"1", "K"}).with_dirty_plates(2).holding(held);
        EXPECT_EQ(scene.hold().wait(29).state().clean_plates, 0);
        EXPECT_EQ(scene.answer(), at_fixture(1, EventType::work_started));
        EXPECT_EQ(scene.wait(1).state().clean_plates, 1);
        EXPECT_THAT(scene.wait(70).events(EventType::washed),
                    ElementsAre(at_fixture(30, EventType::washed), at_fixture(60, EventType::washed)));
        EXPECT_EQ(scene.state().dirty_plates, 0);
        EXPECT_EQ(scene.fixture(ahead), Fixture{});
        EXPECT_EQ(scene.hand(), held);
    }
}

TEST(Sink, HasNothingToDoWithoutADirtyPlate) {
    EXPECT_EQ(refusal_in(Scene({"1", "K"})), Denial::nothing_here);
}

TEST(Sink, KeepsItsProgressForTheNextCook) {
    Scene scene = across("k").with_dirty_plates(1);
    EXPECT_THAT(scene.hold(0).wait(12).release(0).wait(8).hold(1).wait(30).ticks_of(EventType::washed),
                ElementsAre(38));
}

TEST(Sink, NeverWashesOnePlateTwice) {
    auto scene = Scene({"12", "KK"}).with_dirty_plates(1);
    EXPECT_THAT(scene.hold(0).hold(1).wait(70).ticks_of(EventType::washed), ElementsAre(30));
    EXPECT_EQ(scene.state().clean_plates, 2);
}

TEST(Sink, TakesItsTimeFromTheTuning) {
    auto scene = Scene({"1", "K"}, [](LevelSpec& spec) { spec.tuning.wash_ticks = 4; }).with_dirty_plates(2);
    EXPECT_THAT(scene.hold().wait(20).ticks_of(EventType::washed), ElementsAre(4, 8));
}

}  // namespace
}  // namespace undercooked::drawn
