#include "sim/content/replay_file.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "properties/sim/content/hostile_sample.hpp"
#include "properties/sim/content/samples.hpp"
#include "sim/codec/hash.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Expected<Replay> replay_with(const Edits& edits) {
    return read_replay(edited(sample_replay, edits), "f", shipped());
}

TEST(ReplayFile, LeavesAtRestWhatALineLeavesOut) {
    const Replay replay = must(replay_with(
        {{"true}",
          R"(true}, {"tick": 9, "command": "abort"}, {"tick": 9, "cook": 1, "move": [3000, 4000]})"}}));
    EXPECT_EQ(replay.kitchen, shipped().levels[0]);
    EXPECT_EQ(replay.seed, 42U);
    EXPECT_EQ(replay.cooks, 2);
    EXPECT_EQ(replay.ticks, 60);
    EXPECT_FALSE(replay.hash);
    EXPECT_THAT(replay.inputs,
                testing::ElementsAre(InputChange{.tick = 1, .control = {Move(0, -100)}},
                                     InputChange{.tick = 9, .control = {.buttons = act_button}},
                                     InputChange{.tick = 9, .command = Command::abort},
                                     InputChange{.tick = 9, .control = {Move(60, 80)}, .cook = 1}));
}

TEST(ReplayFile, KeepsAllOfASeed) {
    EXPECT_EQ(must(replay_with({{"42", "18446744073709551615"}})).seed, UINT64_MAX);
    EXPECT_EQ(must(replay_with({{"\"42\"", "9007199254740993"}})).seed, 9'007'199'254'740'993U);
    EXPECT_EQ(must(replay_with({{"\"42\"", "7.0"}})).seed, 7U);
}

TEST(ReplayFile, EmbedsALevelWithOrWithoutItsBook) {
    const std::pair<std::string, std::string> level{"\"01_first_kitchen\"", sample_level};
    const std::pair<std::string, std::string> book{
        "\"seed\"", "\"recipes\": " + edited(sample_book, {{"30", "77"}}) + ", \"seed\""};
    EXPECT_EQ(must(replay_with({level})).kitchen->level.recipes[0].base_score, 30);
    EXPECT_EQ(must(replay_with({level, book})).kitchen->level.recipes[0].base_score, 77);
    EXPECT_THAT(refusal_of(replay_with({book})), HasSubstr("recipes: would not be used"));
    EXPECT_THAT(refusal_of(replay_with({level, {"#=T", "#?T"}})),
                testing::StartsWith("f:10:14: [references] row 1, column 2"));
    EXPECT_THAT(refusal_of(replay_with({level, {".2.", "..."}, {".3..4.", "......"}})),
                HasSubstr("cooks: must be from 1 to 1, not 2"));
}

TEST(ReplayFile, CarriesEveryButtonAndCommand) {
    Replay replay{must(hostile_with({})), 1, 2, 100};
    for (Buttons buttons = 0; buttons < 8; ++buttons) {
        replay.inputs.push_back({.tick = buttons + 1, .control = {.buttons = buttons}});
        replay.inputs.push_back({.tick = buttons + 1, .command = static_cast<Command>(buttons + 1)});
    }
    const std::string text = replay_json(replay);
    EXPECT_THAT(text, AllOf(HasSubstr(R"({"tick": 7, "cook": 0, "dash": true, "throw": true})"),
                            HasSubstr(R"({"tick": 8, "command": "reroll"})")));
    EXPECT_TRUE(must(read_replay(text, "f", shipped())).inputs == replay.inputs);
    EXPECT_THAT(refusal_of(read_replay(edited(text, {{R"("reroll")", R"("none")"}}), "f", shipped())),
                HasSubstr("unknown value"));
}

TEST(ReplayFile, RefusesWithThePlaceAndTheCause) {
    const std::vector<std::pair<Edits, std::string>> cases{
        {{{"01_first", "01_frist"}},
         "f:3:12: level: unknown level \"01_frist_kitchen\"; did you mean \"01_first_kitchen\"?"},
        {{{"42", "18446744073709551616"}}, "f:4:11: seed: expected the digits of a number from 0 to"},
        {{{"42", "-1"}}, "f:4:11: seed: expected"},
        {{{"\"cooks\": 2", "\"cooks\": 5"}}, "f:5:12: cooks: must be from 1 to 4, not 5"},
        {{{"60", "1e9"}}, "f:6:12: ticks: must be from 0 to 2000000"},
        {{{"60", "60, \"hash\": \"12\""}}, "f:6:24: hash: expected 16 hexadecimal digits"},
        {{{"\"tick\": 1", "\"tick\": 0"}}, "f:8:14: inputs[0].tick: must be from 1"},
        {{{"\"tick\": 1", "\"tick\": 10"}}, "f:9:14: inputs[1].tick: 9 comes after 10"},
        {{{"\"cook\": 0", "\"cook\": 2"}}, "f:8:25: inputs[0].cook: must be from 0 to 1, not 2"},
        {{{"true", "1"}}, "f:9:35: inputs[1].act: expected true or false, found a number"},
        {{{"\"act\"", "\"akt\""}}, "f:9:28: inputs[1]: unknown key \"akt\"; did you mean \"act\"?"},
        {{{"\"cook\": 0, \"act\": true", "\"command\": \"stop\""}},
         "f:9:28: inputs[1].command: unknown value"},
        {{{"\"act\": true", "\"command\": \"abort\""}}, "f:9:17: inputs[1]: unknown key \"cook\""}};
    for (const auto& [edits, message] : cases) {
        EXPECT_THAT(refusal_of(replay_with(edits)), testing::StartsWith(message));
    }
}

RC_GTEST_PROP(ReplayFile, ARecordingReadsBackAndPlaysToItsHash, (std::uint64_t seed, bool failed)) {
    const int cooks = between(1, max_cooks);
    Round round(*rc::gen::elementOf(shipped().levels), seed, cooks);
    for (int tick = between(0, 30); tick > 0; --tick) {
        for (int change = between(0, 3); change > 0; --change) {
            round.inputs().set(
                static_cast<Seat>(between(0, cooks - 1)),
                {Move(between(-150, 150), between(-150, 150)), static_cast<Buttons>(between(0, 1))});
        }
        round.inputs().command(between(0, 40) == 40 ? Command::abort : Command::none);
        round.advance();
    }
    Replay saved = round.replay();
    saved.build = "1.0 \"test\"";
    saved.failed_check = failed ? "witness" : "";
    const Replay reread = must(read_replay(replay_json(saved), "f", {}));
    RC_ASSERT(replay_json(reread) == replay_json(saved));
    RC_ASSERT((reread.inputs == saved.inputs && reread.build == saved.build &&
               reread.failed_check == saved.failed_check));
    RC_ASSERT(hash_of(play(reread).state()) == reread.hash.value());
}

}  // namespace
}  // namespace undercooked
