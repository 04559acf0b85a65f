#include <gmock/gmock.h>

#include "properties/sim/content/samples.hpp"
#include "properties/support/paths.hpp"
#include "properties/support/programs.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Words = std::vector<std::string>;

class LevelsTool : public testing::Test {
protected:
    ProgramRun levels(Words words, int code = 0) const {
        words.insert(words.begin(), program_path("undercooked-levels").string());
        const ProgramRun run = folder.run(words);
        EXPECT_EQ(run.code, code) << testing::PrintToString(words) << "\n" << run.out << run.err;
        return run;
    }

    /// Whether the files fit one of the published schemas.
    [[nodiscard]] bool fit_schema(const std::string& schema, const Words& files) const {
        // Debian's package of jsonschema is for Debian's Python.
        Words words{"/usr/bin/python3", "-m", "jsonschema", "--base-uri",
                    "file://" + source_path("docs/schemas").string() + "/"};
        for (const std::string& file : files) {
            words.insert(words.end(), {"-i", file});
        }
        words.push_back(source_path("docs/schemas/" + schema + ".schema.json").string());
        const ProgramRun run = folder.run(words);
        EXPECT_THAT(run.err, Not(HasSubstr("Traceback")));
        return run.code == 0;
    }

    ScratchFolder folder;
    const std::string layout = "{'grid': '''XOPXX\n X1 2X\n XDSXX''', 'start_state': {}}";
};

TEST_F(LevelsTool, ListsShowsAndValidatesWhatIsBuiltIn) {
    EXPECT_THAT(levels({"list"}).out,
                testing::ContainsRegex("01_first_kitchen +1 +1-4 +11x7 +150 +First Kitchen"));
    EXPECT_THAT(levels({"axes"}).out, testing::ContainsRegex("02_burger_bar .* burger, garden_salad\n"));
    EXPECT_THAT(levels({"axes"}).out, testing::ContainsRegex("09_flash_in_the_pan .* fire, stew\n"));
    EXPECT_THAT(levels({"show", "endless:7"}).out,
                AllOf(HasSubstr("(endless:7)"), HasSubstr("Features: spills"), HasSubstr("Whetstone")));
    EXPECT_THAT(levels({"show", "01_first_kitchen", "--grid"}).out,
                AllOf(HasSubstr("Tomato soup, 30 points: 2 cooked tomato"),
                      HasSubstr("in reach from start 1 2 3 4")));
    EXPECT_THAT(levels({"validate"}).out, HasSubstr("03_sushi_pass.json: ok, for 1 to 4 cooks"));
}

TEST_F(LevelsTool, PrintsOneObjectWithJson) {
    folder.write("a.layout", layout);
    const std::vector<std::pair<Words, int>> cases{{{"list"}, 0},
                                                   {{"axes"}, 0},
                                                   {{"show", "01_first_kitchen"}, 0},
                                                   {{"validate"}, 0},
                                                   {{"new", "b"}, 0},
                                                   {{"import", "a.layout"}, 0},
                                                   {{"validate", "a.layout"}, 2},
                                                   {{"show", "x"}, 2},
                                                   {{"list", "--bad"}, 2}};
    for (auto [words, code] : cases) {
        words.emplace_back("--json");
        EXPECT_EQ(must(parse_json(levels(words, code).out, "out")).root().find("ok").boolean_or(true),
                  code == 0);
    }
}

TEST_F(LevelsTool, ExitsWithOneForABreachAndTwoForAMalformedFile) {
    folder.write("breach.json", edited(sample_level, {{"#=T", "#?T"}}));
    folder.write("broken.json", edited(sample_level, {{"plates", "plate"}}));
    EXPECT_THAT(levels({"validate", "breach.json"}, 1).out,
                HasSubstr("breach.json:8:14: [references] row 1, column 2"));
    EXPECT_THAT(levels({"validate", "breach.json", "--json"}, 1).out,
                HasSubstr(R"("rule": "references", "file": "breach.json", "row": 1, "column": 2)"));
    const ProgramRun all = levels({"validate", "broken.json", "missing.json", "breach.json"}, 2);
    EXPECT_THAT(all.err,
                AllOf(HasSubstr("broken.json:7:3: unknown key"), HasSubstr("missing.json: cannot read")));
    EXPECT_THAT(all.out, HasSubstr("[references]"));
    const ProgramRun shown = levels({"show", "breach.json", "--grid"}, 2);
    EXPECT_THAT(shown.out, HasSubstr("in reach from start"));
    EXPECT_THAT(shown.err, HasSubstr("[references]"));
}

TEST_F(LevelsTool, ValidatesBooksAndReplaysToo) {
    folder.write("a.replay.json", sample_replay);
    folder.write("book.json", sample_book);
    EXPECT_THAT(levels({"validate", "a.replay.json", "book.json"}).out,
                AllOf(HasSubstr("60 ticks"), HasSubstr("1 recipes")));
    folder.write("recipes.json", edited(sample_book, {{"tomato_soup", "borscht"}}));
    folder.write("mine.json", edited(sample_level, {{"tomato_soup", "borscht"}}));
    levels({"validate", "mine.json"}, 1);
    levels({"validate", "mine.json", "recipes.json"});
}

TEST_F(LevelsTool, TakesItsFolderFromTheFlagAndThenTheEnvironment) {
    folder.write("one/a.json", sample_level);
    folder.write("one/._a.json", "resource fork");
    folder.write("one/a.replay.json", sample_replay);
    folder.write("two/a.json", edited(sample_level, {{"Sample", "\\u001b[31mTwo"}}));
    const Words command{"UNDERCOOKED_LEVELS_DIR=one", program_path("undercooked-levels").string(), "list"};
    EXPECT_THAT(folder.run(command).out, AllOf(HasSubstr("Sample"), Not(HasSubstr("01_first_kitchen"))));
    EXPECT_THAT(folder.run({command[0], command[1], "--dir", "two", "list"}).out,
                HasSubstr("\\u001b[31mTwo"));
    EXPECT_THAT(levels({"list", "--dir", "three"}, 2).err, HasSubstr("three: cannot read the folder"));
    EXPECT_THAT(levels({"validate", "--dir", "."}, 2).err, HasSubstr("holds no level"));
    folder.write("one/b.json", sample_level);
    EXPECT_THAT(levels({"validate", "--dir", "one"}, 1).out, HasSubstr("is also the id of one/a.json"));
}

TEST_F(LevelsTool, StartsALevelThatValidatesAndNeverOverwritesIt) {
    levels({"new", "04_mine"});
    levels({"validate", "04_mine.json"});
    folder.write("04_mine.json", "my work");
    EXPECT_THAT(levels({"new", "04_mine"}, 2).err, HasSubstr("already exists"));
    EXPECT_EQ(folder.read("04_mine.json"), "my work");
    levels({"new", "04_mine", "--force"});
    levels({"new", "../escape"}, 2);
    levels({"new", "recipes"}, 2);

    levels({"new", "first", "--dir", "fresh"});
    levels({"validate", "--dir", "fresh"});
    folder.write("own/recipes.json", edited(sample_book, {{"tomato_soup", "borscht"}}));
    levels({"new", "first", "--dir", "own"});
    levels({"validate", "--dir", "own"});
}

TEST_F(LevelsTool, ImportsALayoutOrWritesNothing) {
    folder.write("my room.layout", layout);
    EXPECT_THAT(levels({"import", "my room.layout", "-o", "out.json"}).out,
                AllOf(HasSubstr("left out \"start_state\""), HasSubstr("into a sink")));
    EXPECT_THAT(levels({"show", "out.json"}).out, HasSubstr("My room (my_room)"));
    levels({"import", "my room.layout", "-o", "out.json"}, 2);
    folder.write("bad.layout", "{'grid': __import__('os')}");
    EXPECT_THAT(levels({"import", "bad.layout"}, 2).err, HasSubstr("bad.layout:1:10: not a Python literal"));
    EXPECT_FALSE(std::filesystem::exists(folder / "bad.json"));
}

TEST_F(LevelsTool, ExitsWithTwoForBadUsage) {
    EXPECT_THAT(levels({"--help"}).out, HasSubstr("validate"));
    EXPECT_THAT(levels({}, 2).err, HasSubstr("subcommand is required"));
    EXPECT_THAT(levels({"valdate"}, 2).err, HasSubstr("did you mean \"validate\"?"));
    EXPECT_THAT(levels({"show", "x", "--gird"}, 2).err, HasSubstr("did you mean \"--grid\"?"));
    EXPECT_THAT(levels({"show"}, 2).err, HasSubstr("level is required"));
}

TEST_F(LevelsTool, ExitsWithTwoIfItsOutputIsLost) {
    for (const char* command :
         {"exec \"$0\" list >/dev/full", "exec \"$0\" show endless --json >/dev/full"}) {
        const ProgramRun run = folder.run({"sh", "-c", command, program_path("undercooked-levels").string()});
        EXPECT_EQ(run.code, 2);
        EXPECT_THAT(run.err, HasSubstr("cannot write to standard output: No space left"));
    }
}

TEST_F(LevelsTool, ShipsAndWritesOnlyWhatFitsTheSchemas) {
    folder.write("a.layout", layout);
    levels({"import", "a.layout"});
    levels({"new", "кухня"});
    folder.write("seeded.json", levels({"show", "endless:7", "--json"}).out);
    Words files{"a.json", "кухня.json", "seeded.json",
                source_path("fuzz/targets/corpus/level/hostile_shift").string()};
    for (const ContentFile& level : built_in_files().levels) {
        files.push_back(source_path(level.name).string());
    }
    EXPECT_TRUE(fit_schema("level", files));
    EXPECT_TRUE(fit_schema("recipes", {source_path("levels/recipes.json").string()}));
    folder.write("typed.json", sample_replay);
    folder.write("saved.json", replay_json(play(must(read_replay(sample_replay, "f", shipped()))).replay()));
    EXPECT_TRUE(fit_schema("replay", {"typed.json", "saved.json"}));
    folder.write("bad.json", edited(folder.read("saved.json"), {{"chop_s", "chop"}}));
    EXPECT_FALSE(fit_schema("replay", {"bad.json"}));
}

}  // namespace
}  // namespace undercooked
