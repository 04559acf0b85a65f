// run, replay, shrink, soak, merge, corpus and selfplay.
#include "properties/fuzz/cli/rig.hpp"

namespace undercooked {
namespace {

TEST_F(Rig, ARunIsItsSeedInASoakAndItsRecordingReplays) {
    const std::string hash =
        query(0, {"run", "--seed", "3", "--record", "a.replay.json", "--in-process"}, ".hash");
    EXPECT_EQ(hash.size(), 16U);
    EXPECT_THAT(rig(0, {"replay", "a.replay.json"}),
                AllOf(HasSubstr("Hash: " + hash), HasSubstr("Every check held")));
    rig(0, {"soak", "--seeds", "3..3", "--record", "rounds"});
    EXPECT_EQ(folder.read("rounds/seed_3.replay.json"), folder.read("a.replay.json"));
}

TEST_F(Rig, ReplayShowsAnyTickAndWhatEachChanged) {
    folder.write("r.json", sample_replay);
    EXPECT_EQ(query(0, {"replay", "r.json"}, "[.ok, .ticks, .result, .events[-1].tick, .events[-1].type]"),
              R"([true,60,"playing",30,"order_added"])");
    EXPECT_EQ(query(0, {"replay", "r.json", "--at", "1", "--trace"},
                    R"([.ticks, .trace[].changes["velocity[0].y"]])"),
              "[1,[0,-75]]");
    EXPECT_EQ(jq("select(.tick >= 59).tick", rig(0, {"replay", "r.json", "--trace"})), "5960");
}

TEST_F(Rig, ARecordingWhoseHashDiffersFails) {
    folder.write("r.json", edited(sample_replay, {{"\"ticks\"", R"("hash": "0123456789abcdef", "ticks")"}}));
    EXPECT_THAT(rig(1, {"replay", "r.json"}), HasSubstr("the recording's is 0123456789abcdef"));
    rig(0, {"replay", "r.json", "--at", "59"});
}

TEST_F(Rig, AFailureShrinksAndTurnsGreenOnceItIsMended) {
    write_failing_replay();
    EXPECT_EQ(query(1, {"replay", "sinkless.replay.json"}, "[.ok, .ticks, .failure.check, .failure.tick]"),
              R"([false,33,"no_deadlock",33])");
    EXPECT_THAT(rig(0, {"shrink", "sinkless.replay.json"}),
                HasSubstr("Saved as sinkless.shrunk.replay.json"));
    EXPECT_EQ(query(1, {"replay", "sinkless.shrunk.replay.json"}, "[.failure.clause, .ticks < 33]"),
              R"(["no_sink",true])");
    folder.write("mended.json", edited(folder.read("sinkless.replay.json"), {{"X==", "XK="}}));
    EXPECT_THAT(rig(0, {"replay", "mended.json"}), HasSubstr("saved as failing"));
    EXPECT_THAT(rig(2, {"shrink", "mended.json"}), HasSubstr("no failure to shrink"));
    EXPECT_EQ(query(0, {"shrink", "mended.json", "--reach", "picked", "-o", "p.json"}, "[.lines, .ticks]"),
              "[1,1]");
    EXPECT_THAT(rig(2, {"shrink", "mended.json", "--reach", "burnt"}), HasSubstr("does not reach"));
    EXPECT_THAT(rig(2, {"shrink", "mended.json", "--reach", "pickd"}), HasSubstr("picked"));
}

TEST_F(Rig, AFuzzersInputReplaysAndJoinsACorpus) {
    folder.write("kept/crash-1", std::string("\x02\0\0\0\x38\x09\0\0", 8));
    EXPECT_EQ(query(0, {"replay", "kept/crash-1"}, ".ticks"), "10");
    EXPECT_EQ(query(0, {"replay", "kept/crash-1", "--at", "4"}, ".ticks"), "4");
    EXPECT_EQ(query(0, {"corpus", "kept"}, "[.seeds, .substeps]"), "[1,10]");
}

TEST_F(Rig, MergedShardsEqualOneSoak) {
    write_short_level();
    const std::string totals = "[.ok, .seeds, .substeps, .digest, .marks, .failures]";
    const std::string whole =
        query(0, {"soak", "--level", "buns.json", "--seeds", "1..12", "--jobs", "1"}, totals);
    for (const std::string shard : {"1", "2"}) {
        rig(0, {"soak", "--level", "buns.json", "--seeds", "1..12", "--jobs", "2", "--shard", shard + "/2",
                "--out", shard});
    }
    EXPECT_EQ(query(0, {"merge", "1", "2", "--out", "all"}, totals), whole);
    EXPECT_THAT(folder.read("all/junit.xml"), HasSubstr(R"(failures="0")"));
    EXPECT_THAT(folder.read("all/summary.md"), HasSubstr("12 rounds"));
    EXPECT_THAT(rig(2, {"merge", "1", "all"}), HasSubstr("count twice"));
    EXPECT_THAT(rig(1, {"merge", "1", "--require-marks"}), testing::ContainsRegex("Never reached: .*burnt"));
    rig(0,
        {"soak", "--level", "buns.json", "--cooks", "1", "--driver", "bot", "--time", "50ms", "--out", "3"});
    EXPECT_THAT(rig(2, {"merge", "1", "3"}), HasSubstr("--cooks 1 --driver bot"));
}

TEST_F(Rig, SelfplayGivesWinRatesAndScores) {
    write_short_level();
    EXPECT_EQ(query(0, {"selfplay", "--level", "buns.json", "--seeds", "1..3"},
                    ".levels[] | [.cooks, .rounds, .win_rate, .score.min > 0]"),
              "[1,3,0,true][2,3,0,true]");
    folder.write("easy.json", jq(".target_score = 1", folder.read("buns.json")));
    EXPECT_THAT(rig(0, {"selfplay", "--level", "easy.json", "--cooks", "1", "--seeds", "1..2"}),
                HasSubstr("100%"));
    EXPECT_THAT(
        rig(0, {"selfplay", "--level", "easy.json", "--cooks", "1", "--seeds", "1..2", "--no-target"}),
        HasSubstr(" 0%"));
}

TEST_F(Rig, BadOptionsAndFilesAreRefusedWithThePlaceAndTheCause) {
    folder.write("r.json", sample_replay);
    folder.write("cut.txt", sample_replay.substr(0, 40));
    folder.write("empty/report.json", "{}");
    const std::vector<std::pair<Words, std::string>> table{
        {{"sock"}, "soak"},
        {{"run"}, "--seed"},
        {{"run", "--seed", "-1"}, "--seed: expected a whole number"},
        {{"run", "--seed", "18446744073709551616"}, "--seed: expected"},
        {{"run", "--seed", "1", "--cooks", "5"}, "--cooks: a kitchen takes from 1 to 4"},
        {{"run", "--seed", "1", "--cooks", "0", "--level", "01_first_kitchen"}, "not 0"},
        {{"run", "--seed", "1", "--level", "01_frist_kitchen"}, "01_first_kitchen"},
        {{"run", "--seed", "1", "--driver", "cat"}, "--driver: expected bot, random or swarm"},
        {{"run", "--seed", "3", "--record", "r.json/x"}, "r.json/x"},
        {{"soak", "--seeds", "9..1"}, "--seeds: expected A..B"},
        {{"soak", "--seeds", "9"}, "--seeds: expected A..B"},
        {{"soak", "--time", "nan"}, "--time: expected"},
        {{"soak", "--time", "0s"}, "--time: expected"},
        {{"soak", "--shard", "0/2"}, "--shard: expected"},
        {{"soak", "--shard", "3/2"}, "--shard: expected"},
        {{"soak", "--jobs", "0"}, "--jobs: expected"},
        {{"soak", "--out", "r.json"}, "r.json: cannot write"},
        {{"selfplay", "--hesitation", "-1"}, "--hesitation"},
        {{"replay", "absent.json"}, "absent.json"},
        {{"replay", "cut.txt"}, "cut.txt:3:"},
        {{"replay", "r.json", "--at", "61"}, "--at: the round's ticks are from 0 to 60"},
        {{"view", "a.net.json"}, "is a network script"},
        {{"merge", "empty"}, "report.json:1:1"},
        {{"corpus", "absent"}, "absent: cannot read"},
        {{"goldens", "check", "--goldens", "empty"}, "holds no"},
        {{"diff", "--base", "HEAD"}, "--base: needs Git"},
    };
    for (const auto& [words, says] : table) {
        EXPECT_THAT(rig(2, words), HasSubstr(says));
    }
    EXPECT_EQ(query(2, {"soak", "--jobs", "0"}, "[.ok, .error.file]"), R"([false,"--jobs"])");
}

}  // namespace
}  // namespace undercooked
