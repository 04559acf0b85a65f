// Runs undercooked-rig as its users do.
#pragma once

#include <gmock/gmock.h>

#include "properties/fuzz/rounds.hpp"
#include "properties/support/paths.hpp"
#include "properties/support/programs.hpp"

namespace undercooked {

using testing::AllOf;
using testing::HasSubstr;
using Words = std::vector<std::string>;

struct Rig : testing::Test {
    ScratchFolder folder;

    /// Its standard output and then its standard error, after checking its exit code.
    std::string rig(int code, Words words) const {
        words.insert(words.begin(), program_path("undercooked-rig"));
        const ProgramRun run = folder.run(words);
        EXPECT_EQ(run.code, code) << testing::PrintToString(words) << '\n' << run.out << run.err;
        return run.out + run.err;
    }

    /// What jq's `filter` makes of the output with `--json`.
    std::string query(int code, Words words, const std::string& filter) const {
        words.emplace_back("--json");
        rig(code, words);
        return jq(filter, folder.read(".stdout"));
    }

    [[nodiscard]] std::string jq(const std::string& filter, const std::string& json) const {
        folder.write("queried.json", json);
        const ProgramRun run =
            folder.run({"jq", "--compact-output", "--join-output", filter, "queried.json"});
        return run.out + run.err;
    }

    /// `buns.json`, a valid level whose rounds are short.
    void write_short_level() const {
        folder.write("buns.json", jq(".level | .format = 1 | .time_s = 10", bun_replay(sound_grid)));
    }

    /// `sinkless.replay.json`, which fails `no_deadlock` at tick 33.
    void write_failing_replay() const {
        folder.write("sinkless.replay.json", bun_replay(sinkless_grid, 1, R"(
            {"tick": 1, "cook": 0, "move": [0, -100], "act": true}, {"tick": 2, "cook": 0, "move": [100, 0]},
            {"tick": 20, "cook": 0, "move": [0, -100], "act": true}, {"tick": 25, "cook": 0},
            {"tick": 31, "cook": 0, "move": [0, -50]}, {"tick": 32, "cook": 0},
            {"tick": 33, "cook": 0, "act": true})",
                                                        40));
    }
};

}  // namespace undercooked
