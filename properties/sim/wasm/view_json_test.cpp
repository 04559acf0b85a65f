// What the page is told about a kitchen and about an instant in it.
#include "sim/wasm/view_json.hpp"

#include <gmock/gmock.h>

#include "properties/sim/wasm/written.hpp"
#include "sim/wasm/kitchen_json.hpp"

namespace undercooked::drawn {
namespace {

TEST(KitchenJson, GivesThePlanAndHowEachPartIsMade) {
    const Scene scene({"#L ", "1.X"});
    json kitchen = written([&](JsonOut& out) { write_kitchen(out, scene.level()); });
    EXPECT_EQ(kitchen["tiles"], json({"wall", "floor", "none", "floor", "floor", "floor"}));
    EXPECT_EQ(kitchen["fixtures"][0], R"({"kind":"spawn_shelf","x":1,"y":0,"solid":true,"item":1})"_json);
    EXPECT_EQ(kitchen["fixtures"][1]["solid"], false);
    EXPECT_EQ(kitchen["recipes"][soup]["parts"][1]["steps"],
              R"([{"station":"chop_board","takes":"raw"},{"station":"stove","takes":"chopped"}])"_json);
    EXPECT_EQ(kitchen["recipes"][rice_bowl]["parts"][0]["steps"],
              R"([{"station":"stove","takes":"raw"}])"_json);
    EXPECT_EQ(kitchen["recipes"][sandwich]["parts"][1]["steps"], json::array());
}

TEST(KitchenJson, NamesTheKernelsEnumerators) {
    EXPECT_EQ(written(write_vocabulary)["forms"], json({"none", "raw", "chopped", "cooked"}));
}

TEST(ViewJson, ShowsACookAtWork) {
    Scene scene({"1=", "B="});
    json view = view_of(scene.holding(food({raw(tomato)})).hold().wait(15));
    EXPECT_EQ(view["cooks"][0]["y"], -1.25);
    EXPECT_EQ(view["cooks"][0]["working"], true);
    EXPECT_EQ(view["cooks"][0]["reach"], 1);
    EXPECT_EQ(view["cooks"][0]["food"], nullptr);
    ASSERT_EQ(view["busy"].size(), 1);
    EXPECT_NEAR(view["busy"][0]["progress"], 0.5, 0.04);
    EXPECT_EQ(view["busy"][0]["food"]["parts"], R"([{"item":0,"form":"raw"}])"_json);
}

TEST(ViewJson, NamesEachWayOfFacing) {
    for (const auto& [way, word] : {std::pair{up, "up"}, {down, "down"}, {left, "left"}, {right, "right"}}) {
        json cook = view_of(Scene({"1"}).facing(way))["cooks"][0];
        EXPECT_EQ(cook["facing"], word);
        EXPECT_FALSE(cook.contains("reach"));
    }
}

TEST(ViewJson, FollowsABatchFromCookingToBurnt) {
    Scene scene({"1", "S"});
    scene.holding(food({raw(rice)})).press();
    EXPECT_EQ(view_of(scene.wait(20))["busy"][0]["progress"], 0.25);
    EXPECT_EQ(view_of(scene.wait(60 + 120))["busy"][0]["burn"], 0.75);
    json stove = view_of(scene.wait(40))["busy"][0];
    EXPECT_EQ(stove["phase"], "dirty");
    EXPECT_EQ(stove["food"]["spoiled"], true);
}

TEST(ViewJson, StopsTheTicketsWithTheClock) {
    Scene scene({"1"});
    json before = view_of(scene.wait_until(30 + 299).abort().wait(1));
    EXPECT_EQ(before["orders"][0]["left"], 0.75);
    EXPECT_EQ(before["orders"][0]["seconds"], 45);
    EXPECT_EQ(view_of(scene.wait(20))["orders"], before["orders"]);
}

TEST(ViewJson, LeavesOutWhatAnEventHasNoUseFor) {
    Events events;
    events.push_back({.points = -10, .type = EventType::order_missed, .recipe = soup});
    EXPECT_EQ(view_of(Scene({"1"}), events)["events"],
              R"([{"type":"order_missed","reason":"none","points":-10,"recipe":1}])"_json);
}

TEST(ViewJson, PlacesAnEventThatHappensOnTheFloor) {
    Events events;
    events.push_back({.type = EventType::spilled, .subject = subject_of({3, 2})});
    EXPECT_EQ(view_of(Scene({"1"}), events)["events"][0]["tile"], R"({"x":3,"y":2})"_json);
}

}  // namespace
}  // namespace undercooked::drawn
