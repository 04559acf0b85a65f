// The shipped goldens hold, and a golden that does not says where and in what.
#include "properties/fuzz/cli/rig.hpp"

namespace undercooked {
namespace {

struct Goldens : Rig {
    const std::string replay = "goldens/pick.replay.json";
    const std::string golden = "goldens/pick.golden.json";

    void SetUp() override {
        folder.write(replay, bun_replay(sound_grid, 1,
                                        R"({"tick": 25, "cook": 0, "move": [0, -100], "act": true})", 50));
        folder.write(golden, R"({"format": 1, "about": "A pick.", "reaches": ["picked"]})");
        EXPECT_THAT(rig(1, {"goldens", "check"}), HasSubstr("checkpoints"));
        EXPECT_THAT(rig(0, {"goldens", "update"}), HasSubstr("Updated " + replay));
        EXPECT_EQ(rig(0, {"goldens", "check"}), "1 of 1 golden holds.\n");
    }

    void edit(const std::string& file, const std::string& filter) const {
        folder.write(file, jq(filter, folder.read(file)));
    }
};

TEST_F(Rig, TheShippedGoldensHold) {
    EXPECT_EQ(query(0, {"goldens", "check", "--goldens", source_path("goldens")}, "[.ok, .goldens > 10]"),
              "[true,true]");
}

TEST_F(Goldens, AMismatchNamesTheFieldsAndTheCheckpoint) {
    edit(replay, ".level.orders.deadline_s = 6");
    EXPECT_THAT(rig(1, {"goldens", "check"}),
                AllOf(HasSubstr("agrees at tick 20, and differs at tick 40"),
                      HasSubstr("orders[0].expires_at is 150; the golden has 130")));
    rig(0, {"goldens", "update"});
    rig(0, {"goldens", "check"});
}

TEST_F(Goldens, OneWithoutItsReplayIsRefused) {
    folder.write("goldens/lost.v2.golden.json", folder.read(golden));
    EXPECT_THAT(rig(2, {"goldens", "check"}), HasSubstr("goldens/lost.v2.replay.json: is missing"));
}

TEST_F(Goldens, TheLastTickCounts) {
    edit(replay, R"(.inputs += [{"tick": 50, "cook": 0}])");
    EXPECT_THAT(query(1, {"goldens", "check"}, ".failures[0].message"),
                HasSubstr("buttons[0] is its default; the golden has 1"));
}

TEST_F(Goldens, OneThatNoLongerReachesItsSituationCannotBeUpdated) {
    edit(replay, ".inputs = []");
    const std::string before = folder.read(golden);
    EXPECT_THAT(rig(1, {"goldens", "update"}), HasSubstr("no longer reaches picked"));
    EXPECT_EQ(folder.read(golden), before);
    edit(golden, ".reaches = []");
    EXPECT_THAT(rig(2, {"goldens", "check"}), HasSubstr("must name a mark"));
}

TEST_F(Goldens, ARegressionMustPassEveryCheck) {
    write_failing_replay();
    folder.write("goldens/regressions/sinkless.replay.json", folder.read("sinkless.replay.json"));
    EXPECT_THAT(rig(1, {"goldens", "check"}),
                AllOf(HasSubstr("FAILED no_deadlock"), HasSubstr("1 of 2 goldens hold")));
}

TEST_F(Goldens, TheProbeAgreesUnlessAHashDiffers) {
    const auto probe = [&] {
        rig(0, {"goldens", "pack", "packed"});
        return folder.run({"sh", "-c", "\"$0\" <packed", program_path("golden-probe")});
    };
    EXPECT_EQ(probe().out, "1 of 1 goldens agree\n");
    edit(replay, R"(.hash = "0000000000000001")");
    EXPECT_EQ(probe().code, 1);
    EXPECT_THAT(rig(1, {"goldens", "check"}), HasSubstr("the replay's is 0000000000000001"));
}

}  // namespace
}  // namespace undercooked
