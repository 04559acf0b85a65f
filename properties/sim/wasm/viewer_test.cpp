// The viewer's side of the page, built natively: opening, describing, taking over and saving.
#include "sim/wasm/viewer/viewer.hpp"

#include <gmock/gmock.h>

#include "sim/codec/hash.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/wasm/viewer/describe.hpp"

namespace undercooked {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Cook 0 takes a bun on tick 2. Cook 1 walks left from tick 11, and is still walking when the file ends.
std::string two_cooks(const std::string& more = "", const std::string& sink = "K") {
    return R"({"format": 1, "seed": "5", "cooks": 2, "ticks": 20,)" + more + R"( "inputs": [
        {"tick": 1, "cook": 0, "move": [0, -100]}, {"tick": 2, "cook": 0, "act": true}, {"tick": 5, "cook": 0},
        {"tick": 11, "cook": 1, "move": [-20, 0]}, {"tick": 20, "command": "abort"}],
      "level": {"id": "buns", "name": "Buns", "time_s": 30, "target_score": 10, "plates": 2,
        "grid": ["#N==P#", "=1..2=", "=....=", "#X)" +
           sink + R"(=W#"], "legend": {"N": {"kind": "spawn_shelf", "item": "bun"}},
        "orders": {"recipes": ["bun"], "interval_s": [1, 1], "deadline_s": 20, "max": 2, "penalty": 1},
        "recipes": {"ingredients": {"bun": {}}, "recipes":
          {"bun": {"name": "Bun", "base_score": 10, "parts": [{"item": "bun", "form": "raw"}]}}}}})";
}

std::unique_ptr<Viewer> opened(const std::string& text, std::optional<Tick> safe_ticks = {}) {
    return Viewer::open(text, "round.json", safe_ticks).value();
}

template <class Write>
std::string json_text(Write write) {
    std::string text;
    JsonOut out(text);
    write(out);
    return text;
}

TEST(Viewer, SaysWhatTheFileSaysOfItselfAndWhatItComesTo) {
    const auto viewer = opened(two_cooks(R"("hash": "00000000000000ab", "build": "\"old\"",)"));
    EXPECT_THAT(viewer->recording_json(), AllOf(HasSubstr(R"("hash": "00000000000000ab")"),
                                                HasSubstr(R"("build": "\"old\"")"), HasSubstr(R"(["bun"])")));
    EXPECT_THAT(
        outcome_json(viewer->shown()),
        AllOf(HasSubstr(hash_text(hash_of(viewer->shown().round().state()))), Not(HasSubstr("failure"))));
    EXPECT_THAT(viewer->saved("new"), HasSubstr("00000000000000ab"));
    EXPECT_THAT(describe(Viewer::open("{\"format\": ", "cut.json", {}).error()), HasSubstr("cut.json:1:"));
}

TEST(Viewer, NeverTakesASubstepThatMayBeFatal) {
    const std::string hung = two_cooks(R"("failed_check": "hang",)");
    EXPECT_EQ(opened(hung)->shown().last_tick(), 19);
    EXPECT_EQ(opened(hung, 20)->shown().last_tick(), 20);
    EXPECT_EQ(opened(two_cooks(), 7)->shown().last_tick(), 7);
}

TEST(Viewer, InspectsEveryFieldAndWhatTheSubstepChanged) {
    const auto viewer = opened(two_cooks());
    EXPECT_THAT(inspection_json(viewer->shown(), 2),
                AllOf(HasSubstr(R"({"name":"ledger[0].taken","before":"0","after":"1"})"),
                      HasSubstr(R"("dirty_plates":0)"), HasSubstr(R"("seed":"5")"),
                      HasSubstr(R"("zone":[{"x":1,"y":0},{"x":0,"y":0},{"x":2,"y":0},{"x":1,"y":1}])"),
                      HasSubstr(R"("type": "picked")"), HasSubstr(R"("previousEvent": 0, "nextEvent": 20)")));
}

TEST(Viewer, DrawsBetweenTicksWithEachEventOnce) {
    const auto viewer = opened(two_cooks());
    const auto frame = [&](double time, Tick events_after) {
        return json_text([&](JsonOut& out) { write_frame(out, viewer->shown(), time, events_after); });
    };
    EXPECT_THAT(frame(10.5, 0), AllOf(HasSubstr(R"("tick":10500e-3)"), HasSubstr("picked")));
    EXPECT_THAT(frame(10.5, 2), Not(HasSubstr("picked")));
    EXPECT_THAT(frame(10, 10), HasSubstr(R"("x":4500e-3)"));
    EXPECT_THAT(frame(10.5, 10), Not(HasSubstr(R"("x":4500e-3)")));
}

TEST(Viewer, GathersInputsAndEventsIntoColumns) {
    const auto viewer = opened(two_cooks());
    const auto tracks = [&](Window window) {
        return json_text([&](JsonOut& out) { write_tracks(out, viewer->shown(), window); });
    };
    EXPECT_THAT(tracks({0, 20, 4}), HasSubstr(R"("held":[[129,0,0,0],[0,0,128,128]])"));
    EXPECT_EQ(tracks({1, 5, 4}),
              R"({"held":[[1,1,1,0],[0,0,0,0]],"marks":[{"tick":2,"type":"picked","cook":0}]})");
}

TEST(Takeover, KeepsTheOthersOnTheirRecordingAndSavesARoundThatReplays) {
    const auto viewer = opened(two_cooks());
    Takeover& takeover = viewer->take_over(3, 0, Others::recorded);
    takeover.steer({Move(0, 100), dash_button});
    takeover.steer({Move(0, 100)});
    EXPECT_TRUE(takeover.play_to(40));

    const Replay saved = read_replay(viewer->saved("new"), "", {}).value();
    const std::vector<InputChange> after_the_fork{
        {4, {Move(0, 100), dash_button}, 0}, {5, {Move(0, 100)}, 0}, {11, {Move(-20, 0)}, 1}, {21, {}, 1}};
    EXPECT_TRUE(std::ranges::equal(later_than<InputChange>(saved.inputs, 3), after_the_fork));
    EXPECT_EQ(saved.hash, hash_of(play(saved).state()));
    EXPECT_EQ(saved.build, "new");
    viewer->drop_takeover();
    EXPECT_EQ(viewer->shown().last_tick(), 20);
}

TEST(Takeover, HasTheBotPlayTheOthersUntilTheVerdict) {
    const auto viewer = opened(two_cooks());
    Takeover& takeover = viewer->take_over(0, 1, Others::bot);
    takeover.steer({Move(100, 0)});
    EXPECT_FALSE(takeover.play_to(never));
    EXPECT_EQ(viewer->shown().round().state().verdict, Verdict::won);
    EXPECT_EQ(viewer->shown().last_tick(), viewer->shown().round().state().decided_at);
}

TEST(Takeover, StopsAtAFailureAndForksJustBeforeIt) {
    const auto viewer = opened(two_cooks("", "="));
    Takeover& first = viewer->take_over(0, 1, Others::bot);
    first.steer({Move(100, 0)});
    EXPECT_FALSE(first.play_to(never));
    EXPECT_THAT(outcome_json(viewer->shown()), HasSubstr(R"("check": "no_deadlock")"));
    EXPECT_FALSE(viewer->shown().advance());
    const Tick failed_at = viewer->shown().last_tick();
    EXPECT_EQ(viewer->take_over(failed_at, 0, Others::recorded).forked_at(), failed_at - 1);
}

}  // namespace
}  // namespace undercooked
