// `view`, and the page that a failure leaves. What a page does is tested in properties/browser.
#include "properties/fuzz/cli/rig.hpp"

namespace undercooked {
namespace {

struct Pages : Rig {
    /// What jq's `filter` makes of a JSON file that is inside the page.
    [[nodiscard]] std::string inside(const std::string& page, const std::string& asset,
                                     const std::string& filter) const {
        const std::string text = folder.read(page);
        const std::size_t start = text.find("{\n", text.find("id=\"inlined\""));
        return jq(".\"" + asset + R"(" | split(",")[1] | @base64d | fromjson | )" + filter,
                  text.substr(start, text.rfind("</script>") - start));
    }
};

TEST_F(Pages, HoldTheWholeReplayAndReferToNoOtherFile) {
    folder.write("a.replay.json", R"({"format": 1, "level": "01_first_kitchen", "seed": "1", "cooks": 1,
                                     "ticks": 9, "build": "</script>mine", "inputs": []})");
    EXPECT_EQ(rig(0, {"view", "a.replay.json"}), "Page: a.html\n");
    EXPECT_EQ(inside("a.html", "rounds/0", "[.level.id, .build]"), R"(["01_first_kitchen","</script>mine"])");
    EXPECT_EQ(inside("a.html", "exhibits.json", ".exhibits[0] | [.safeTicks, .failure]"), "[9,null]");
    const std::string page = folder.read("a.html");
    EXPECT_EQ(page.find("\"/static/"), std::string::npos);
    EXPECT_EQ(page.find(">mine"), std::string::npos);
    EXPECT_LT(page.size(), 1'000'000U);
}

TEST_F(Pages, KnowTheFailure) {
    write_failing_replay();
    EXPECT_EQ(query(0, {"view", "sinkless.replay.json", "-o", "new/b.html"}, "[.page, .failure.tick]"),
              R"(["new/b.html",33])");
    EXPECT_EQ(inside("new/b.html", "exhibits.json", ".exhibits[0].failure.check"), "no_deadlock");
}

TEST_F(Pages, AreMadeOfAFuzzersInputToo) {
    folder.write("crash-1", std::string(40, '\x07'));
    rig(0, {"view", "crash-1", "-o", "c.html"});
    EXPECT_EQ(inside("c.html", "rounds/0", ".hash"), query(0, {"replay", "crash-1"}, ".hash"));
}

TEST_F(Pages, NeverReplaceTheReplayNorComeOfADamagedOne) {
    write_failing_replay();
    EXPECT_THAT(rig(2, {"view", "sinkless.replay.json", "-o", "./sinkless.replay.json"}),
                HasSubstr("is the replay itself"));
    folder.write("cut.json", folder.read("sinkless.replay.json").substr(0, 60));
    EXPECT_THAT(rig(2, {"view", "cut.json"}), HasSubstr("cut.json:1:"));
    EXPECT_FALSE(std::filesystem::exists(folder / "cut.html"));
}

TEST_F(Pages, OpenAtTheCheckpointWhereAGoldenDiffers) {
    const std::string replay = "goldens/pick.replay.json";
    folder.write(replay,
                 bun_replay(sound_grid, 1, R"({"tick": 25, "cook": 0, "move": [0, -100], "act": true})", 50));
    folder.write("goldens/pick.golden.json", R"({"format": 1, "about": "A pick.", "reaches": ["picked"]})");
    rig(0, {"goldens", "update"});
    folder.write(replay, jq(".level.orders.deadline_s = 6", folder.read(replay)));
    EXPECT_THAT(rig(1, {"goldens", "check"}),
                HasSubstr("Replay: failures/pick.replay.json\nPage: failures/pick.html\n"));
    EXPECT_EQ(inside("failures/pick.html", "exhibits.json", ".exhibits[0].failure | [.check, .tick]"),
              R"(["golden",40])");
}

}  // namespace
}  // namespace undercooked
