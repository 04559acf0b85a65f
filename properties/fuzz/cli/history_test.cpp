// diff and bisect, in a repository whose "build" is a script around the real rig.
#include "properties/fuzz/cli/rig.hpp"

namespace undercooked {
namespace {

struct History : Rig {
    const std::string real = "'" + program_path("undercooked-rig").string() + "' \"$@\"";

    void SetUp() override {
        folder.write("CMakePresets.json", R"({"version": 6, "configurePresets": [
            {"name": "release", "generator": "Ninja", "binaryDir": "${sourceDir}/build/release"}]})");
        folder.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 4.4)\nproject(Scratch NONE)\nadd_custom_target(undercooked-rig "
            "install -D ${PROJECT_SOURCE_DIR}/rig.sh ${PROJECT_BINARY_DIR}/bin/undercooked-rig)\n");
        git({"init"});
        write_short_level();
    }

    std::string git(Words words) const {
        words.insert(words.begin(), {"git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"});
        const ProgramRun run = folder.run(words);
        EXPECT_EQ(run.code, 0) << run.err;
        return run.out;
    }

    void commit(const std::string& subject, const std::string& script) const {
        folder.write("rig.sh", "#!/bin/sh\n# " + subject + "\n" + script + "\n");
        git({"add", "rig.sh", "CMakeLists.txt", "CMakePresets.json"});
        git({"commit", "-m", subject});
    }
};

TEST_F(History, DiffGroupsByTheFirstFieldThatDiffers) {
    commit("Other deadlines", real + R"( | sed 's/\(expires_at": \[0, \)130/\1131/')");
    commit("As now", real);
    const Words rounds{"--level", "buns.json", "--seeds", "1..3", "--driver", "random"};
    const auto against = [&](const char* base) {
        Words words{"diff", "--base", base};
        words.insert(words.end(), rounds.begin(), rounds.end());
        return words;
    };
    EXPECT_THAT(rig(0, against("HEAD")), HasSubstr("0 of 3 changed"));
    EXPECT_THAT(rig(1, against("HEAD~1")),
                AllOf(HasSubstr("3 of 3 changed, all first at orders.expires_at"),
                      HasSubstr("tick 30, orders[0].expires_at is 130 and was 131")));
    EXPECT_EQ(query(1, against("HEAD~1"), ".groups[] | [.field, .count]"), R"(["orders.expires_at",3])");
    EXPECT_THAT(rig(2, against("nowhere")), HasSubstr("names no commit"));
}

TEST_F(History, BisectFindsTheCommitAndLeavesTheCheckoutAlone) {
    write_failing_replay();
    for (const auto& [subject, code] : {std::pair("a", 0), {"b", 0}, {"Break it", 1}, {"d", 2}, {"e", 1}}) {
        commit(subject, "exit " + std::to_string(code));
    }
    folder.write("rig.sh", "unsaved work");
    const auto standing = [&] {
        return git({"status", "--porcelain", "--branch", "-uno"}) + git({"reflog"}) +
               git({"worktree", "list"});
    };
    const std::string before = standing();
    EXPECT_THAT(rig(0, {"bisect", "sinkless.replay.json", "--good", "HEAD~4"}),
                HasSubstr("fails: " + git({"log", "-1", "--format=%H %s", "HEAD~2"})));
    EXPECT_THAT(rig(2, {"bisect", "sinkless.replay.json", "--good", "HEAD~2"}),
                HasSubstr("does not pass at"));
    EXPECT_EQ(standing(), before);
    EXPECT_EQ(folder.read("rig.sh"), "unsaved work");
}

}  // namespace
}  // namespace undercooked
