// What the page is told about hazards and the endless shift.
#include <gmock/gmock.h>

#include "properties/sim/wasm/written.hpp"
#include "properties/support/hostile_rules.hpp"
#include "sim/wasm/kitchen_json.hpp"

namespace undercooked::drawn {
namespace {

json hazard_of(const Scene& scene, const char* kind) {
    return view_of(scene)["hazards"][kind][0];
}

TEST(HazardJson, ThePlanHasEachSurfaceAndButton) {
    const Scene scene({"1~<", "]=."}, with_dash);
    json kitchen = written([&](JsonOut& out) { write_kitchen(out, scene.level()); });
    EXPECT_EQ(kitchen["features"], R"({"dash":true,"throw":false})"_json);
    ASSERT_EQ(kitchen["surfaces"].size(), 3);
    EXPECT_EQ(kitchen["surfaces"][1]["way"], R"({"x":-1,"y":0})"_json);
    EXPECT_EQ(kitchen["surfaces"][1]["raised"], false);
    EXPECT_EQ(kitchen["surfaces"][2]["raised"], true);
}

TEST(HazardJson, ASpillHasFallenByTheTimeItIsWet) {
    Scene scene({"1..", "..."}, spills_every(50));
    EXPECT_NEAR(hazard_of(scene.wait(60), "spills")["fallen"], 0.5, 0.06);
    EXPECT_EQ(hazard_of(scene.wait(10), "spills")["fallen"], 1);
}

TEST(HazardJson, AGateWarnsUntilItHasShut) {
    Scene scene({"1.G"});
    EXPECT_EQ(hazard_of(scene.wait(39), "gates")["closing"], false);
    EXPECT_EQ(hazard_of(scene.wait(1), "gates")["closing"], true);
    EXPECT_EQ(hazard_of(scene.wait(40), "gates"),
              R"({"x":2,"y":0,"shut":1,"closing":false,"left":0.5})"_json);
}

TEST(HazardJson, AFireShowsHowNearlyOutItIs) {
    Scene scene({"1", "="}, with_fire);
    json fire = hazard_of(scene.with_flames({0, 1}).hold().wait(10), "fires");
    EXPECT_EQ(fire["lit"], true);
    EXPECT_NEAR(fire["doused"], 0.5, 0.06);
}

TEST(HazardJson, OnlyFoodThatWillMoveSlidesAndItArrivesBeforeTheBeat) {
    Scene scene({"]=]=", "1..."});
    scene.with(food({raw(bun)}), {0, 0}).with(food({raw(bun)}), {2, 0}).with(food({raw(bun)}), {3, 0});
    EXPECT_EQ(view_of(scene.wait(7))["hazards"]["slide"], 0);
    json hazards = view_of(scene.wait(8))["hazards"];
    EXPECT_EQ(hazards["slide"], 1);
    EXPECT_EQ(hazards["sliding"], json::array({0}));
    EXPECT_EQ(view_of(scene.wait(1))["hazards"]["slide"], 0);
}

TEST(HazardJson, AThrowNamesWhatWouldTakeIt) {
    const auto aim_in = [](const std::string& row) {
        return view_of(
            Scene({row}, with_throwing).wait(1).facing(right).holding(food({raw(bun)})))["cooks"][0]["throw"];
    };
    EXPECT_EQ(aim_in("1..2="), R"({"wait":0,"ready":true,"catcher":1})"_json);
    EXPECT_EQ(aim_in("1...="), R"({"wait":0,"ready":true,"fixture":0})"_json);
    EXPECT_EQ(aim_in("1...."), R"({"wait":0,"ready":true})"_json);
    EXPECT_EQ(aim_in("1#..="), R"({"wait":0,"ready":false})"_json);
}

TEST(HazardJson, FoodInTheAirHoldsUpTheNextThrow) {
    Scene scene({"1.....="}, with_throwing);
    scene.facing(right).holding(food({raw(bun)})).tap(throw_button).wait(5);
    json flight = hazard_of(scene, "flights");
    EXPECT_EQ(flight["x"], 3.5);
    EXPECT_EQ(flight["tilesLeft"], 3);
    EXPECT_EQ(view_of(scene)["cooks"][0]["throw"], R"({"wait":0.5,"ready":false})"_json);
}

TEST(HazardJson, ADashIsRiskyJustBeforeTheOneThatStallsIt) {
    Scene scene({"1"}, with_dash);
    const auto dash_again = [&] { return view_of(scene.wait(5).tap(dash_button))["cooks"][0]["dash"]; };
    EXPECT_EQ(dash_again(), R"({"active":true,"stalled":false,"heat":0.429,"risky":false})"_json);
    EXPECT_EQ(dash_again(), R"({"active":true,"stalled":false,"heat":0.771,"risky":true})"_json);
    EXPECT_EQ(dash_again()["stalled"], true);
}

TEST(ShiftJson, GivesTheStepTheCardsAndThePick) {
    Scene scene({"1"}, endless({{.amount = 5, .stat = PerkStat::wash_ticks, .tiers = 2}}));
    EXPECT_EQ(written([&](JsonOut& out) { write_kitchen(out, scene.level()); })["perks"],
              R"([{"stat":"wash_ticks","tiers":2}])"_json);
    json shift = view_of(scene.with_score(175).wait(101))["shift"];
    EXPECT_EQ(shift, R"({"step":1,"nextAt":250,"filled":0.5,"tiers":[0],"offer":[0],"dealt":1,"pickLeft":0.5,
                         "pickSeconds":5,"rerolls":1,"banishes":1})"_json);
    Events events;
    events.push_back({.type = EventType::perk_picked});
    json view = view_of(scene.command(Command::pick_1).wait(1), events);
    EXPECT_EQ(view["shift"]["tiers"], json::array({1}));
    EXPECT_EQ(view["events"][0]["perk"], 0);
    EXPECT_FALSE(view_of(Scene({"1"})).contains("shift"));
}

TEST(ShiftJson, ABanquetIsOffTheRailAndOvertimeCountsUp) {
    Scene scene({"1"}, both(endless({}), [](LevelSpec& spec) {
                    spec.time_ticks = 100;
                    spec.shift.banquet_interval_ticks = spec.shift.banquet_deadline_ticks = 80;
                    spec.shift.banquet_size = 3;
                }));
    json view = view_of(scene.wait(120));
    EXPECT_EQ(view["orders"].size(), 1);
    EXPECT_EQ(view["shift"]["banquet"],
              R"({"recipe":0,"size":3,"served":0,"bonus":0,"left":0.5,"seconds":2})"_json);
    EXPECT_EQ(view["shift"]["overtime"], 1);
    EXPECT_EQ(view["seconds"], 0);
}

}  // namespace
}  // namespace undercooked::drawn
