// The rig spares an author's files, and reads its own after a Windows editor has saved them.
#include "properties/fuzz/cli/rig.hpp"

namespace undercooked {
namespace {

TEST_F(Rig, NoOutputReplacesALevelABookOrALayout) {
    write_short_level();
    write_failing_replay();
    folder.write("book.json", jq(".recipes", folder.read("buns.json")));
    folder.write("room.layout", "{'grid': 'X1X'}");
    for (const char* name : {"buns.json", "book.json", "room.layout"}) {
        const std::string before = folder.read(name);
        EXPECT_THAT(rig(2, {"run", "--seed", "1", "--record", name}), HasSubstr("would be lost"));
        EXPECT_THAT(rig(2, {"shrink", "sinkless.replay.json", "-o", name}), HasSubstr("would be lost"));
        EXPECT_EQ(folder.read(name), before);
    }
    rig(0, {"run", "--seed", "1", "--level", "buns.json", "--record", "sinkless.replay.json"});
}

TEST_F(Rig, AScriptAGoldenAndASummaryReadTheSameInWindowsEncodings) {
    write_short_level();
    folder.write("küche.json", folder.read("buns.json"));
    folder.write("a.net.json", R"({"format": 1, "seed": "1", "levels": ["01_first_kitchen"],
        "people": [{"name": "Zoë"}], "steps": [{"at_ms": 0, "who": "Zoë", "do": "open"}]})");
    folder.write("goldens/a.replay.json",
                 bun_replay(sound_grid, 1, R"({"tick": 5, "cook": 0, "move": [0, -100], "act": true})", 9));
    folder.write("goldens/a.golden.json", R"({"format": 1, "about": "Süß.", "reaches": ["picked"]})");
    rig(0, {"goldens", "update"});
    rig(0, {"soak", "--seed", "7", "--level", "küche.json", "--out", "shard"});
    const std::vector<std::pair<std::string, Words>> readers{
        {"a.net.json", {"replay", "a.net.json", "--at", "5"}},
        {"goldens/a.golden.json", {"goldens", "check"}},
        {"shard/report.json", {"merge", "shard", "--json"}}};
    for (const auto& [file, command] : readers) {
        const std::string clean = rig(0, command);
        folder.write("clean", folder.read(file));
        for (const char* encoding : {"WINDOWS-1252", "UTF-16"}) {
            folder.write(file, folder.run({"iconv", "-f", "UTF-8", "-t", encoding, "clean"}).out);
            EXPECT_NE(folder.read(file), folder.read("clean"));
            EXPECT_EQ(rig(0, command), clean) << file << " in " << encoding;
        }
    }
}

}  // namespace
}  // namespace undercooked
