// `--net`, and network scripts in `replay` and `shrink`, as an engineer uses them.
#include <gmock/gmock.h>

#include "properties/fuzz/network/scripts.hpp"
#include "properties/support/paths.hpp"
#include "properties/support/programs.hpp"
#include "sim/protocol/fields.hpp"

namespace undercooked::network {
namespace {

class NetCommands : public testing::Test {
protected:
    ProgramRun rig(std::vector<std::string> words) {
        words.insert(words.begin(), program_path("undercooked-rig"));
        return folder.run(words);
    }

    static std::string field(const ProgramRun& run, std::string_view key) {
        return std::string(JsonSpan::parse(run.out)[key].text());
    }

    /// A real failure with no bug planted: the level's own text is longer than the server's send queue, so
    /// whoever is told of a round is cut off. One person's arrival is all that it takes.
    void write_failing_script(const std::string& name) const {
        Script script = script_of(script_text(
            R"({"name": "bob", "room": 1, "spectate": true}, {"name": "ann", "latency_ms": 30, "hands": "keys"})",
            R"({"at_ms": 0, "who": "bob", "do": "open"}, {"at_ms": 700, "who": "ann", "do": "open"},
               {"at_ms": 900, "who": "bob", "do": "stall", "for_ms": 50},
               {"at_ms": 950, "who": "bob", "do": "send_bytes", "bytes": [1, 255]})"));
        script.limits.max_send_queue_bytes = 1024;
        folder.write(name, script_json(script));
    }

    ScratchFolder folder;
};

TEST_F(NetCommands, ASeedAndItsFileGiveOneHash) {
    const ProgramRun run = rig({"run", "--net", "--seed", "5", "--record", "five.json", "--json"});
    const ProgramRun replay = rig({"replay", "five.json", "--json"});
    EXPECT_EQ(run.code + replay.code, 0) << run.err << replay.err;
    EXPECT_EQ(field(run, "hash").size(), 18U);
    EXPECT_EQ(field(run, "hash"), field(replay, "hash"));
    EXPECT_THAT(rig({"replay", "five.json", "--at", "30"}).out, testing::HasSubstr("> server"));
    EXPECT_THAT(rig({"replay", "five.json", "--at", "30", "--trace"}).out,
                testing::StartsWith(R"({"at_us": )"));
    EXPECT_EQ(rig({"shrink", "five.json"}).code, 2);
}

TEST_F(NetCommands, ShardsMergeToTheDigestOfOneSoak) {
    const ProgramRun whole =
        rig({"soak", "--net", "--seeds", "5..6", "--jobs", "2", "--record", "all", "--json"});
    rig({"soak", "--net", "--seeds", "5..6", "--shard", "1/2", "--out", "a"});
    rig({"soak", "--net", "--seeds", "5..6", "--shard", "2/2", "--out", "b"});
    const ProgramRun merged = rig({"merge", "a", "b", "--json"});
    EXPECT_EQ(whole.code + merged.code, 0) << whole.err << merged.err;
    EXPECT_EQ(field(whole, "digest"), field(merged, "digest"));
    EXPECT_EQ(field(whole, "marks"), field(merged, "marks"));
    EXPECT_THAT(field(whole, "marks"), testing::HasSubstr("half_open"));
    EXPECT_TRUE(is_script(folder.read("all/seed_6.net.json")));
}

TEST_F(NetCommands, AFailureIsShrunkSavedAndTold) {
    write_failing_script("bad.net.json");
    const ProgramRun run = rig({"replay", "bad.net.json"});
    EXPECT_EQ(run.code, 1) << run.err;
    EXPECT_THAT(run.out, testing::StartsWith("FAILED link (dropped)"));
    EXPECT_THAT(run.out, testing::HasSubstr("Shrunk to 1 person, 1 step:"));
    EXPECT_THAT(run.out, testing::ContainsRegex("bob#1 > server +hello name=bob"));
    EXPECT_EQ(rig({"replay", "failures/bad.shrunk.net.json"}).code, 1);

    EXPECT_EQ(field(rig({"shrink", "bad.net.json", "--json"}), "lines"), "1");
    const Script shrunk = script_of(folder.read("bad.shrunk.net.json"));
    EXPECT_TRUE(shrunk.people == std::vector{Person{.name = "bob"}});
    EXPECT_EQ(shrunk.failed_check, "link");
}

TEST_F(NetCommands, RefusesWhatDoesNotApply) {
    folder.write("empty.net.json", "");
    EXPECT_EQ(rig({"replay", "empty.net.json"}).code, 2);
    EXPECT_EQ(rig({"replay", "empty.net.json", "--at", "-1"}).code, 2);
    EXPECT_EQ(rig({"shrink", "empty.net.json", "--reach", "cut"}).code, 2);
    EXPECT_THAT(rig({"run", "--net", "--seed", "1", "--driver", "bot"}).err, testing::HasSubstr("--driver"));
}

}  // namespace
}  // namespace undercooked::network
