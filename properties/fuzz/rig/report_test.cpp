// What a failure leaves behind: its report, its files, and the summaries that CI shows.
#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/summary.hpp"
#include "fuzz/rig/report/trace.hpp"
#include "fuzz/rig/report/write_up.hpp"
#include "properties/fuzz/rig/played.hpp"
#include "properties/support/programs.hpp"

namespace undercooked {
namespace {

using testing::AllOf;
using testing::Not;

Finding finding_in(const std::string& grid, Driver driver, Tick ticks) {
    const Rounds rounds{
        [&](std::uint64_t) { return bun_opening(grid, 1); },
        [&](std::uint64_t, const Replay&, Trial& trial) {
            drive_for(trial, driver, ticks);
            trial.fail({ticks == 9 ? "witness" : "other", "dish", trial.state().tick, "planted"});
        }};
    return try_round(rounds, 5).value();
}

TEST(Report, GivesTheCheckTheKitchenTheChangesAndOneCommand) {
    const ScratchFolder folder;
    Finding finding = finding_in(sinkless_grid, Driver::bot, 200);
    write_up(finding, {.program = "the rig",
                       .folder = folder / "out",
                       .stem = "s",
                       .origin = "Seed 5",
                       .arguments = "run --seed 5"});
    EXPECT_THAT(
        finding.text,
        AllOf(testing::StartsWith("FAILED no_deadlock (no_sink) at tick "), HasSubstr("Seed 5: buns, 1 cook"),
              HasSubstr("P prep"), HasSubstr("-> plated, cook 0, prep at (4, 0)"),
              testing::ContainsRegex("dirty_plates +0 -> 1"), HasSubstr("Shrunk to 1 cook"),
              testing::EndsWith("Reproduce: 'the rig' run --seed 5\n")));
    for (const char* file : {"out/s.replay.json", "out/s.shrunk.replay.json"}) {
        const Replay saved = must(read_replay(folder.read(file), file, {}));
        EXPECT_EQ(saved.failed_check, "no_deadlock");
        EXPECT_FALSE(saved.hash);
        EXPECT_EQ(play(saved).failure().value().clause, "no_sink");
    }
}

TEST(Report, SavesTheWitnesssAttemptAsARoundThatGoesOn) {
    const ScratchFolder folder;
    Finding finding = finding_in(sound_grid, Driver::random, 9);
    write_up(finding, {.folder = folder / "", .stem = "s"});
    EXPECT_THAT(finding.text, AllOf(HasSubstr("attempt, from tick 9"),
                                    HasSubstr("Not shrunk: its replay alone does not fail")));
    EXPECT_EQ(play(must(read_replay(folder.read("s.attempt.replay.json"), "", {}))).state().served, 1);
}

TEST(Report, StandsWhenItsFilesCannotBeSaved) {
    const ScratchFolder folder;
    folder.write("file", "");
    Finding finding = finding_in(sinkless_grid, Driver::bot, 200);
    write_up(finding, {.folder = folder / "file", .stem = "s", .shrink = false});
    EXPECT_THAT(finding.text, AllOf(HasSubstr("no_sink"), HasSubstr("Replay: not saved")));
}

Summary failed_summary(std::uint64_t seed) {
    Summary summary{.build = "b", .ranges = {{seed, seed}}, .marks_required = true};
    summary.harvest.tally.add_round(seed, 99, 10, {3});
    summary.harvest.findings = {{.failure = {"bounds", "speed", 4, "<b> & \"c\"\x1b"},
                                 .number = seed,
                                 .numbers = {seed},
                                 .command = "rig run --seed 7",
                                 .text = "</failure>\n```\n"}};
    return summary;
}

TEST(Summary, TextStaysTextInJunitAndMarkdown) {
    const Summary summary = failed_summary(7);
    EXPECT_THAT(junit_xml(summary),
                AllOf(HasSubstr(R"(tests="2" failures="2")"), HasSubstr("&#60;b&#62; &#38; &#34;c&#34;"),
                      HasSubstr("&#60;/failure&#62;"), Not(HasSubstr("\x1b"))));
    EXPECT_THAT(summary_markdown(summary),
                AllOf(HasSubstr("Soak failed"), HasSubstr("\n    rig run --seed 7\n"),
                      HasSubstr("\n    ```\n"), Not(HasSubstr("<b>"))));
}

TEST(Summary, ShardsMergeThroughTheirFiles) {
    Summary merged = must(read_summary(summary_json(failed_summary(UINT64_MAX)), "a"));
    EXPECT_EQ(refusal_of(merged.merge(failed_summary(7), "b")), "");
    EXPECT_THAT(
        summary_text(merged, true),
        AllOf(HasSubstr("2 seeds failed in this way: 7, 18446744073709551615"),
              testing::ContainsRegex("picked +6  first in seed 7"), HasSubstr("FAILED, with 1 cause")));
    EXPECT_THAT(refusal_of(merged.merge(failed_summary(7), "b")), HasSubstr("count twice"));
    Summary other = failed_summary(8);
    other.build = "c";
    EXPECT_THAT(refusal_of(merged.merge(other, "b")), HasSubstr("is from build \"c\""));
}

TEST(Trace, FindsTheFirstFieldInWhichAnotherBuildDiffers) {
    const Replay replay = must(read_replay(
        bun_replay(sound_grid, 1, R"({"tick": 2, "cook": 0, "move": [0, -100], "act": true})", 3), "", {}));
    std::string trace;
    for (const std::string& line : trace_lines(replay)) {
        trace += line + '\n';
    }
    const auto divergence = [&](const Edits& edits) {
        const Divergence found = first_divergence(replay, edited(trace, edits)).value_or(Divergence{});
        return std::to_string(found.tick) + " " + found.field + " " + found.there + " " + found.here;
    };
    EXPECT_EQ(divergence({}), "0   ");
    EXPECT_EQ(divergence({{"[0, 800]", "[0, 799]"}}), "2 cooks[0].hand.quality 799 800");
    EXPECT_EQ(divergence({{"{}", R"({"score": [0, 1]})"}}), "1 score 1 0");
    EXPECT_THAT(divergence({{"picked", "placed"}}), testing::StartsWith("2 events"));
    EXPECT_EQ(first_divergence(replay, "").value().field, "(a failed check)");
    EXPECT_EQ(general_name(replay.kitchen->level, "fixtures[3].food.portions[1].form"),
              "prep.food.portions.form");
}

TEST(Report, QuotesForTheShell) {
    const ScratchFolder folder;
    const std::string word = "a b'$(c)\"`d`\\*";
    EXPECT_EQ(folder.run({"sh", "-c", "printf %s " + shell_word(word)}).out, word);
}

}  // namespace
}  // namespace undercooked
