// What the editor's page is told about a draft, however unfinished, and the bot's trial of it.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "properties/sim/content/samples.hpp"
#include "sim/wasm/editor/draft.hpp"
#include "sim/wasm/editor/trial.hpp"

namespace undercooked::editor_test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

ReviewedDraft reviewed(const Edits& edits) {
    return review_draft(edited(sample_level, edits), "", shipped().book);
}

TEST(Draft, GivesASoundLevelsTextAndCrews) {
    const ReviewedDraft draft = reviewed({{"{", "\xef\xbb\xbf{ // mine"}});
    const json report = json::parse(draft.report_json);
    EXPECT_TRUE(draft.playable);
    EXPECT_EQ(report["text"], edited(sample_level, {{"{", "{ // mine"}}));
    EXPECT_EQ(json::parse(report["strict"].get<std::string>()), json::parse(sample_level));
    EXPECT_EQ(report["breaches"], json::array());
    EXPECT_EQ(report["smallestCrew"], 1);
    EXPECT_EQ(report["largestCrew"], 4);
}

TEST(Draft, NamesTheTileAtFault) {
    const ReviewedDraft draft = reviewed({{"#.3..4.#", "#.3.34.#"}});
    const json breaches = json::parse(draft.report_json)["breaches"];
    EXPECT_FALSE(draft.playable);
    ASSERT_EQ(breaches.size(), 1);
    EXPECT_EQ(breaches[0]["row"], 3);
    EXPECT_EQ(breaches[0]["column"], 5);
}

TEST(Draft, SaysWhereAFileIsMalformed) {
    const json misspelt = json::parse(reviewed({{"plates", "plats"}}).report_json)["malformed"];
    EXPECT_EQ(misspelt["place"]["line"], 7);
    EXPECT_THAT(misspelt["message"].get<std::string>(), HasSubstr(R"(did you mean "plates"?)"));
    EXPECT_THAT(reviewed({{"[90,", "[90"}}).report_json, HasSubstr("not valid JSON"));
}

RC_GTEST_PROP(Draft, IsDrawnWhateverIsPaintedOnIt, ()) {
    const std::string characters = " #.=BSPKXW1234T@|>}~?";
    json level = json::parse(sample_level);
    level["legend"].merge_patch(json::parse(R"({"@": {"kind": "portal"}, "|": {"kind": "gate"},
        ">": {"kind": "conveyor", "way": "left"}, "}": {"kind": "counter_conveyor", "way": "up"},
        "~": {"kind": "ice"}})"));
    level["hazards"] = {{"gates", json::array()}, {"throw", true}};
    if (between(0, 1) == 1) {
        level["hazards"]["gates"].push_back({{"open_s", between(0, 3)}, {"closed_s", between(0, 40)}});
        level["orders"]["recipes"] = json::array();
    }
    level["grid"] = json::array();
    for (int rows = between(0, 5); rows > 0; --rows) {
        level["grid"].push_back(
            *rc::gen::container<std::string>(between(0, 6), rc::gen::elementOf(characters)));
    }
    const json report = json::parse(review_draft(level.dump(), "", shipped().book).report_json);
    RC_ASSERT(json::parse(report["kitchen"]["plan"].get<std::string>())["height"] == level["grid"].size());
    RC_ASSERT(json::parse(report["view"].get<std::string>())["cooks"].empty());
}

TEST(Draft, OffersEveryShippedLevelToStartFrom) {
    const json stock = json::parse(stock_json(shipped().book));
    EXPECT_EQ(stock["examples"].size(), built_in_files().levels.size());
    EXPECT_EQ(stock["examples"][0]["name"], shipped().levels[0]->name);
    EXPECT_EQ(stock["legend"]["S"]["kind"], "stove");
    EXPECT_THAT(stock["maybeSolid"], testing::UnorderedElementsAre("sink", "trash", "serve"));
    EXPECT_EQ(stock["ways"].size(), 4);
}

TEST(Trial, PlaysNoFurtherThanAskedAndStopsAtTheVerdict) {
    Trial trial(reviewed({{"[90, 150, 190, 220]", "1"}}).playable, 7, 2);
    EXPECT_TRUE(trial.play_to(10));
    EXPECT_EQ(json::parse(trial.standing_json())["tick"], 10);

    EXPECT_FALSE(trial.play_to(1'000'000));
    const json standing = json::parse(trial.standing_json());
    EXPECT_EQ(standing["served"], 1);
    EXPECT_EQ(standing["stars"], 3);
    EXPECT_EQ(standing["failure"], "");
    EXPECT_EQ(standing["tick"], trial.timeline().round().state().decided_at);
}

}  // namespace
}  // namespace undercooked::editor_test
