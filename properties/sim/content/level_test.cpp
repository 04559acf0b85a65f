#include <gmock/gmock.h>

#include "properties/sim/content/samples.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

using testing::HasSubstr;

const std::string sample_rows = R"("#=TB=S=#",
           "#.1..2.#",
           "#.3..4.#",
           "#XK=P=W#")";

std::string level_refusal(const Edits& edits) {
    return refusal_of(sample_with(edits));
}

Edits with_book(const std::string& book) {
    return {{R"("plates": 3,)", R"("plates": 3, "recipes": )" + book + ","}};
}

TEST(LevelFile, ReadsEveryFieldInTheKernelsUnits) {
    const auto kitchen = must(sample_with({}));
    const Level& level = kitchen->level;
    EXPECT_EQ(kitchen->name, "Sample");
    EXPECT_EQ(Cell(level.width, level.height), Cell(8, 4));
    EXPECT_THAT(level.starts, testing::ElementsAre(Cell{2, 1}, Cell{5, 1}, Cell{2, 2}, Cell{5, 2}));
    EXPECT_EQ(level.time_ticks, 3000);
    EXPECT_THAT(level.target_score, testing::ElementsAre(90, 150, 190, 220));
    EXPECT_EQ(level.plates, 3);
    EXPECT_EQ(level.orders.min_interval_ticks, 240);
    EXPECT_EQ(level.orders.max_interval_ticks, 360);
    EXPECT_EQ(level.orders.deadline_ticks, 1200);
    EXPECT_EQ(level.orders.max, 4);
    EXPECT_EQ(level.orders.penalty, 10);
    EXPECT_EQ(level.items[0], Item(30, 60));
    EXPECT_EQ(level.recipes[0].base_score, 30);
    EXPECT_EQ(count_of(level.recipes[0].portions), 2);
    EXPECT_TRUE(level.tile({3, 0}).blocks);
    EXPECT_FALSE(level.tile({6, 3}).blocks);
}

TEST(LevelFile, OneTargetServesEveryCrew) {
    EXPECT_THAT(must(sample_with({{"[90, 150, 190, 220]", "70.0"}}))->level.target_score, testing::Each(70));
}

TEST(LevelFile, TakesAnyCharacterInTheLegend) {
    const auto plain = must(sample_with({}));
    EXPECT_TRUE(*must(sample_with({{"=TB", "=🍅B"}, {"\"T\"", "\"🍅\""}})) == *plain);
    EXPECT_TRUE(*must(sample_with({{"=TB", "=🌶\ufe0fB"}, {"\"T\"", "\"🌶\""}})) == *plain);
    EXPECT_TRUE(*must(sample_with({{"#=", "壁="},
                                   {"{\"T\"", R"({"壁": {"kind": "wall", "solid": true}, "T")"}})) == *plain);
    EXPECT_TRUE(must(sample_with({{"{\"T\"", R"({"W": {"kind": "serve", "solid": true}, "T")"}}))
                    ->level.tile({6, 3})
                    .blocks);
}

TEST(LevelFile, ItsOwnBookReplacesTheSharedOne) {
    const Edits own = with_book(edited(sample_book, {{"\"format\": 1,", ""}, {"30", "77"}}));
    EXPECT_EQ(must(sample_with(own))->level.recipes[0].base_score, 77);
    EXPECT_THAT(level_refusal({{"tomato_soup", "burger"}, own[0]}), HasSubstr("unknown recipe \"burger\""));
}

TEST(LevelFile, UnusedEntriesOfABookChangeNothing) {
    EXPECT_TRUE(*must(sample_with(with_book(sample_book))) == *must(sample_with({})));
}

TEST(LevelFile, KnowsDishesThatAreOffTheMenuButCanBeMade) {
    const auto kitchen = must(sample_with(
        {{"#=T", "#LT"}, {"{\"T\"", R"({"L": {"kind": "spawn_shelf", "item": "lettuce"}, "T")"}}));
    EXPECT_THAT(kitchen->item_ids, testing::ElementsAre("lettuce", "tomato"));
    ASSERT_EQ(kitchen->recipe_names.size(), 2U);
    EXPECT_EQ(kitchen->recipe_names[0].id, "tomato_soup");
    EXPECT_EQ(kitchen->recipe_names[1].id, "garden_salad");
}

TEST(LevelFile, RefusesWhatIsMalformed) {
    EXPECT_EQ(level_refusal({{"\"format\": 1", "\"hazards\": 1, \"format\": 2"}}),
              "f:2:27: format: 2 is newer than the 1 that this build reads; update Undercooked");
    EXPECT_EQ(level_refusal({{"\"format\": 1,", ""}}), "f:1:1: missing key \"format\"");
    EXPECT_EQ(level_refusal({{"penalty", "penalti"}}),
              "f:13:94: orders: unknown key \"penalti\"; did you mean \"penalty\"?");
    EXPECT_EQ(level_refusal({{"3,", "\"3\","}}), "f:7:13: plates: expected a number, found a string");
    EXPECT_THAT(level_refusal({{"{\"T\"", "{\"T\ufe0f\": {\"kind\": \"wall\"}, \"T\""}}),
                HasSubstr("duplicate key"));
}

TEST(LevelRules, NameEachBreach) {
    const std::vector<std::pair<Edits, std::string>> cases{
        {{{"#=TB=S=#", "#=TB=S="}}, "f:8:20: [shape] row 1, column 8: this row has 7 tiles and the others 8"},
        {{{"#.3..4.#", "#.3..4.##"}}, "[shape] row 3, column 9: this row has 9 tiles"},
        {{{sample_rows, ""}}, "[shape] grid: is 0 wide and 0 high"},
        {{{sample_rows, "\"1" + std::string(32, '.') + "\""}}, "[shape] grid: is 33 wide and 1 high"},
        {{{"#.3..4.#", "#.3..3.#"}}, "f:10:18: [starts] row 3, column 6: start 3 appears twice"},
        {{{"#.3..4.#", "#....4.#"}}, "[starts] row 3, column 6: there is a start 4 but no start 3"},
        {{{"#.3..4.#", "#.3.54.#"}}, "[starts] row 3, column 5: \"5\" is no start"},
        {{{".1..2.", "......"}, {".3..4.", "......"}}, "[starts] grid: has no start"},
        {{{"{\"T\"", R"({"1": {"kind": "wall"}, "T")"}}, "[starts] legend: \"1\" is a start"},
        {{{"#=T", "#?T"}}, "[references] row 1, column 2: \"?\" is neither built in nor in the legend"},
        {{{"\"tomato\"", "\"tomatoe\""}},
         "[references] legend.T.item: unknown ingredient \"tomatoe\"; did you mean \"tomato\"?"},
        {{{"spawn_shelf", "shelf"}}, "[references] legend.T.kind: unknown kind \"shelf\""},
        {{{"spawn_shelf", "counter"}}, "[references] legend.T.item: only a spawn_shelf has an item"},
        {{{"\"T\"", "\"TT\""}}, "[references] legend: \"TT\" must be one character"},
        {{{"tomato_soup", "tomato_sup"}}, "[references] orders.recipes[0]: unknown recipe"},
        {{{"\"tomato\"", "\"tomato\", \"solid\": false"}}, "[ranges] legend.T.solid: only a sink"},
        {{{"\"sample\"", "\"../x\""}}, "[ranges] id: an id has"},
        {{{"\"Sample\"", "\"\""}}, "[ranges] name: must have 1 to 200 characters, not 0"},
        {{{"150,", "-1,"}}, "[ranges] time_s: must be from 0.05 to 86400 seconds, not -1"},
        {{{"\"max\": 4", "\"max\": 1e30"}}, "[ranges] orders.max: must be from 1 to 8, not 1e+30"},
        {{{", 220]", "]"}}, "[ranges] target_score: has 3 numbers"},
        {{{"[12, 18]", "[18, 12]"}}, "[ranges] orders.interval_s: the shorter time comes first"},
        {{{"[\"tomato_soup\"]", "[]"}}, "[ranges] orders.recipes: must name 1 to 64 recipes"},
        {{{"=TB", "==B"}}, "\"tomato_soup\" cannot be made: the kitchen has no spawn_shelf of \"tomato\""},
        {{{"#=TB", "B=T="}},
         "[recipes] row 1, column 1: \"tomato_soup\" cannot be made: no cook can reach a chop_board"},
        {{{"=S=", "==="}}, "the kitchen has no stove"},
        {{{"=W#", "==#"}}, "the kitchen has no serve"},
        {with_book(edited(sample_book, {{"1.5", "16"}})), "it would spoil before the window"},
        {{{"#XK", "#=K"}}, "[trash] row 3, column 6: the cook at start 4 cannot reach a trash"},
        {{{"#XK", "KX="}, {"{\"T\"", R"({"X": {"kind": "trash", "solid": true}, "T")"}},
         "[sink] row 4, column 1: plates cannot be washed"}};
    for (const auto& [edits, message] : cases) {
        EXPECT_THAT(level_refusal(edits), HasSubstr(message));
    }
}

TEST(LevelRules, ReportEveryBreachAtOnce) {
    EXPECT_THAT(level_refusal({{"3,", "0,"}, {"#XK", "#?="}, {".4.", ".3."}, {"=S=#", "==="}}),
                testing::AllOf(HasSubstr("[ranges]"), HasSubstr("[references]"), HasSubstr("[starts]"),
                               HasSubstr("[shape]"), HasSubstr("[recipes]"), HasSubstr("[trash]"),
                               HasSubstr("[sink]")));
}

TEST(LevelRules, CountPassesOverCountersAndSharedStoves) {
    const auto rooms = [](const std::string& between) {
        return sample_with({{sample_rows, R"("#TB#PW#", "X1.)" + between + R"(2.X", "#K#####")"}});
    };
    EXPECT_EQ(smallest_crew(must(rooms("S"))->level), 2);
    EXPECT_EQ(smallest_crew(must(sample_with({{sample_rows, R"("#TB#PS#", "X1.=2.X", "#K###W#")"}}))->level),
              2);
    EXPECT_THAT(
        refusal_of(sample_with({{sample_rows, R"("#TB#PS#", "X1.#2.X", "#K###W#")"}})),
        HasSubstr(
            "[recipes] row 1, column 5: \"tomato_soup\" cannot be made: its parts cannot all be brought"));
}

TEST(LevelRules, RefuseAWalkOnWhichTheDishSpoils) {
    // Of 800 quality, 600 may go: 60 on the board, and the rest in 94 tiles at 175 thousandths a tick.
    const auto snake = [](int lanes) {
        std::string rows = R"("#TBSPK)" + std::string(26, '#') + R"(", "X1)" + std::string(30, '.') + "\"";
        for (int lane = 1; lane < lanes; ++lane) {
            const std::string wall(31, '#');
            rows +=
                ", \"" + (lane % 2 == 1 ? wall + "." : "." + wall) + "\", \"" + std::string(32, '.') + "\"";
        }
        return level_refusal(
            {{sample_rows, rows + ", \"" + std::string(15, '#') + "W" + std::string(16, '#') + "\""}});
    };
    EXPECT_EQ(snake(3), "");
    EXPECT_THAT(snake(4), HasSubstr("it would spoil before the window"));
}

TEST(LevelRules, RefuseMoreThanTheKernelHolds) {
    std::string rows = "\"1" + std::string(31, '.') + "\"";
    for (int y = 0; y < 8; ++y) {
        rows += ", \"" + std::string(32, '=') + "\"";
    }
    EXPECT_THAT(level_refusal({{sample_rows, rows}}),
                HasSubstr("[ranges] row 9, column 27: more than the limit of 250 fixtures"));

    const auto book_with = [](int recipes) {
        std::string more;
        for (int index = 0; index < recipes; ++index) {
            more += "\"r" + std::to_string(index) +
                    R"(": {"name": "R", "base_score": 1, "parts": [{"item": "tomato", "form": "raw"}]},)";
        }
        return with_book(edited(sample_book, {{"\"tomato_soup\"", more + "\"tomato_soup\""}}));
    };
    EXPECT_EQ(level_refusal(book_with(63)), "");
    EXPECT_THAT(level_refusal(book_with(64)),
                HasSubstr("more than the limit of 32 ingredients or 64 recipes"));
    EXPECT_THAT(level_refusal(book_with(250)), HasSubstr("has 251 entries; the limit is 250"));
}

TEST(RecipeBook, NamesEachBreach) {
    const std::vector<std::pair<Edits, std::string>> cases{
        {{{"\"count\": 2", "\"count\": 5"}},
         "[ranges] recipes.tomato_soup.parts[0].count: must be from 1 to 4"},
        {{{"2}]", R"(2}, {"item": "rice", "form": "raw", "count": 3}])"}},
         "a dish has 1 to 4 portions, not 5"},
        {{{"\"item\": \"tomato\"", "\"item\": \"lettuce\""}},
         "\"lettuce\" cannot be cooked, as it has no cook_s"},
        {{{"\"item\": \"tomato\"", "\"item\": \"rice\""}, {"cooked", "chopped"}},
         "\"rice\" cannot be chopped"},
        {{{"\"item\": \"tomato\"", "\"item\": \"leek\""}}, "[references] recipes.tomato_soup.parts[0].item"},
        {{{"cooked", "Cooked"}}, "unknown value \"Cooked\"; did you mean \"cooked\"?"},
        {{{"1.5", "0"}}, "[ranges] ingredients.tomato.chop_s"}};
    for (const auto& [edits, message] : cases) {
        EXPECT_THAT(refusal_of(read_book(edited(sample_book, edits), "f")), HasSubstr(message));
    }
}

TEST(Catalogue, ShipsLevelsForEveryCrewThatReadBackUnchanged) {
    ASSERT_GE(shipped().levels.size(), 16U);
    EXPECT_EQ(shipped().levels[0]->id, "01_first_kitchen");
    EXPECT_TRUE(must(read_book(book_json(shipped().book), "f")) == shipped().book);
    for (const auto& kitchen : shipped().levels) {
        EXPECT_EQ(kitchen->level.starts.size(), 4U);
        EXPECT_TRUE(*must(read_level(level_json(*kitchen), "f", {})) == *kitchen) << kitchen->id;
        EXPECT_TRUE(*must(read_level(level_json(*kitchen, Book::shared), "f", shipped().book)) == *kitchen);
    }
}

TEST(Catalogue, SortsByIdAndReportsEveryFile) {
    const ContentFile book{"recipes.json", sample_book};
    const Catalogue catalogue = must(
        read_catalogue({book, {{"a", sample_level}, {"b", edited(sample_level, {{"sample", "early"}})}}}));
    EXPECT_EQ(catalogue.levels[0]->id, "early");
    EXPECT_EQ(refusal_of(catalogue.find("sampel")), "unknown level \"sampel\"; did you mean \"sample\"?");
    EXPECT_EQ(
        refusal_of(read_catalogue({book, {{"a", sample_level}, {"b", "[]"}, {"c", sample_level}}})),
        "b:1:1: expected an object, found a list\nc:3:9: [references] id: \"sample\" is also the id of a");
    EXPECT_EQ(refusal_of(read_catalogue({{"recipes.json", ""}, {}})), "recipes.json:1:1: is empty");
}

}  // namespace
}  // namespace undercooked
