// `no_deadlock` fires when a full hand or something dirty has no way out.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

Failure failure_of_a_tick(const Scene& scene) {
    State state = scene.state();
    Checker checker(scene.level(), state);
    return failure_of_next(scene.level(), state, checker);
}

TEST(WaysOut, NeedATrashInEachCooksRegion) {
    EXPECT_EQ(failure_of_a_tick(Scene({"1X=.2"})),
              (Failure{"no_deadlock", "no_trash", 1, "cook 1 is in a region with no trash", 0b10}));
    EXPECT_EQ(failure_of_a_tick(Scene({"1#", "#x"})).clause, "no_trash");
    EXPECT_EQ(failure_of_a_tick(Scene({"1.x.2"})).clause, "");
    EXPECT_EQ(failure_of_a_tick(Scene({"1#X", ".#.", "..."})).clause, "");
}

TEST(WaysOut, NeedASinkInSomeCooksRegionOnceAPlateIsDirty) {
    EXPECT_EQ(failure_of_a_tick(Scene({"1X=K"})).clause, "");
    EXPECT_EQ(failure_of_a_tick(Scene({"1X=K"}).with_dirty_plates(1)),
              (Failure{"no_deadlock", "no_sink", 1, "1 plate(s) are dirty, and no cook can reach a sink"}));
    EXPECT_EQ(failure_of_a_tick(Scene({"K1x2"}).with_dirty_plates(1)).clause, "");
}

TEST(WaysOut, NeedACookWhoCanReachADirtyStove) {
    const auto about_to_burn = [](const char* row) {
        return Scene({row}).with_cooked_batch({3, 0}).wait(159);
    };
    EXPECT_EQ(failure_of_a_tick(about_to_burn("1X#S")),
              (Failure{"no_deadlock", "no_washer", 160,
                       "the stove at (3, 0) is dirty, and no cook can reach it", 0, 1}));
    EXPECT_EQ(failure_of_a_tick(about_to_burn("1X.S")).clause, "");
}

}  // namespace
}  // namespace undercooked::drawn
