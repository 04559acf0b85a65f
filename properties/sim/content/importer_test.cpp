#include "sim/content/import/importer.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "properties/sim/content/samples.hpp"
#include "sim/bot/bot.hpp"
#include "sim/content/lettering.hpp"
#include "sim/plan/flow.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using Rows = std::vector<std::string>;

const Rows galley{"XOPTXX", "X1  2X", "X    X", "XXDSXX"};

std::string layout_text(const Rows& rows, const std::string& settings) {
    std::string text = "{\n  \"grid\": \"\"\"";
    for (const std::string& row : rows) {
        text += row + " \n\t   ";
    }
    return text + "\"\"\",\n  " + settings + "\n}";
}

/// Every import must read back as a level with no breach.
Import imported(const Rows& rows, const std::string& settings = "") {
    Import result = must(import_layout(layout_text(rows, settings), "f", "test"));
    EXPECT_TRUE(*must(read_level(level_json(result.kitchen), "f", {})) == result.kitchen);
    return result;
}

Rows plan_of(const Kitchen& kitchen) {
    return with_starts(letter_grid(kitchen).rows, kitchen.level);
}

std::map<std::string, int> menu_of(const Kitchen& kitchen) {
    std::map<std::string, int> menu;
    for (const RecipeId recipe : kitchen.level.orders.menu) {
        menu[kitchen.recipe_names[recipe].id] = kitchen.level.recipes[recipe].base_score;
    }
    return menu;
}

const std::string two_soups =
    "'start_all_orders': [{'ingredients': ['onion', 'onion', 'onion']},"
    "{'ingredients': ('tomato', 'onion')}],";

TEST(Importer, KeepsTheFloorPlanAndSaysWhatItChanged) {
    const Import result =
        imported(galley, two_soups + "'start_bonus_orders': [], 'order_bonus': float('inf')");
    EXPECT_THAT(plan_of(result.kitchen), ElementsAre("=OSTX=", "=1..2=", "=....=", "=KPW=="));
    EXPECT_TRUE(result.kitchen.level.tile({3, 3}).blocks);
    EXPECT_THAT(result.notes,
                testing::IsSupersetOf({"left out \"order_bonus\", which has no counterpart in this game",
                                       "turned the counter at row 1, column 5 into a trash",
                                       "turned the counter at row 4, column 2 into a sink"}));
    EXPECT_THAT(result.notes, testing::Not(Contains(HasSubstr("start_bonus_orders"))));
}

TEST(Importer, TakesValuesAndTimesInEachOfTheirForms) {
    struct Case {
        std::string settings;
        int onion_soup, mixed_soup;
        Tick onion_ticks, tomato_ticks;
    };
    // A step is three ticks; an ingredient takes its smallest time per portion.
    for (const Case& expected :
         {Case{"'rew_shaping_params': None", 20, 20, 20, 30},
          Case{"'recipe_values': [10, 15], 'recipe_times': [60, 10]", 10, 15, 15, 15},
          Case{"'onion_value': 21, 'tomato_value': 13, 'onion_time': 15, 'tomato_time': 7", 63, 34, 45, 21},
          Case{"'delivery_reward': 7, 'cook_time': 4", 7, 7, 4, 6},
          Case{"'recipe_values': [0, float('inf')], 'cook_time': 0", 1, 100'000, 1, 1}}) {
        SCOPED_TRACE(expected.settings);
        const Kitchen kitchen = imported(galley, two_soups + expected.settings).kitchen;
        EXPECT_THAT(menu_of(kitchen), ElementsAre(std::pair("onion_soup", expected.onion_soup),
                                                  std::pair("onion_tomato_soup", expected.mixed_soup)));
        EXPECT_THAT(kitchen.level.items,
                    ElementsAre(Item{0, expected.onion_ticks}, Item{0, expected.tomato_ticks}));
    }
}

TEST(Importer, ReadsBothGenerationsOfMenu) {
    using testing::Key;
    EXPECT_EQ(menu_of(imported(galley, "'start_all_orders': []").kitchen).size(), 9U);
    EXPECT_EQ(menu_of(imported(galley, "'max_num_ingredients': 2").kitchen).size(), 5U);
    EXPECT_THAT(menu_of(imported(galley, "'start_order_list': None, 'num_items_for_soup': 9").kitchen),
                ElementsAre(Key("onion_soup"), Key("tomato_soup")));
    EXPECT_THAT(menu_of(imported(galley, "'start_order_list': ['tomato'], 'num_items_for_soup': 1").kitchen),
                ElementsAre(Key("small_tomato_soup")));
}

TEST(Importer, DropsSoupsThatCannotBeMade) {
    const Import result = imported({"XOPXX", "X1  X", "XDSXT"},
                                   "'cook_time': 1, 'cook_time': 2, 'start_all_orders': [{'ingrdients': "
                                   "['onion']}, {'ingredients': ['onion']},"
                                   "{'ingredients': ['tomato']}, {'ingredients': ['leek']}]");
    EXPECT_THAT(menu_of(result.kitchen), ElementsAre(testing::Key("small_onion_soup")));
    for (const char* note : {"read \"ingrdients\" as", "repeats an earlier soup", "dropped small_tomato_soup",
                             "dropped \"small_leek_soup\"", "took the last \"cook_time\""}) {
        EXPECT_THAT(result.notes, Contains(HasSubstr(note)));
    }
}

TEST(Importer, SparesTheCountersThatPassingNeeds) {
    const Kitchen kitchen = imported({"XXXXXPX", "O1 X 2D", "XXXXXSX"}).kitchen;
    EXPECT_EQ(kitchen.level.grid[1][3].kind, FixtureKind::counter);
    EXPECT_EQ(smallest_crew(kitchen.level), 2);
}

TEST(Importer, FindsRoomWhereNoCounterIsSpare) {
    EXPECT_THAT(imported({"SOPS", "S1 S", "SDSS"}).notes, Contains(HasSubstr("turned the serve at")));
    EXPECT_THAT(imported({"XPX", "O1D", "XSX"}).notes, Contains(HasSubstr("added a column after column 2")));
    EXPECT_EQ(imported({"XOPXXXX", "X1  X2X", "XDSXXXX"}).kitchen.level.starts.size(), 2U);
}

TEST(Importer, SeatsFourOfManyStartsAndKeepsTheRoomsThatAreNeeded) {
    const Import result = imported({"XXXXXXXPX", "O1234X 9D", "X5678X  X", "XXXXXXXSX"});
    EXPECT_THAT(result.kitchen.level.starts, ElementsAre(Cell{1, 1}, Cell{2, 1}, Cell{3, 1}, Cell{7, 1}));
    EXPECT_THAT(result.notes, testing::IsSupersetOf(
                                  {"left out start 4: a crew is four at most", "start 9 is now start 4"}));
}

TEST(Importer, WallsUpCountersBeyondTheLimit) {
    Rows rows(32, std::string(32, 'X'));
    std::ranges::transform(galley, rows.begin(),
                           [](const std::string& row) { return row + std::string(26, 'X'); });
    const Import result = imported(rows);
    EXPECT_EQ(result.kitchen.level.fixtures.size(), 250U);
    EXPECT_EQ(result.kitchen.level.grid[2][0].kind, FixtureKind::counter);
}

TEST(Importer, MakesAnIdOfAnyTitle) {
    const std::string text = layout_text(galley, "");
    EXPECT_EQ(must(import_layout(text, "f", "-my кухня (2)")).kitchen.id, "_my_кухня__2_");
    EXPECT_EQ(must(import_layout(text, "f", "")).kitchen.name, "Imported");
}

TEST(Importer, RefusesWithThePlaceAndTheCause) {
    const std::string wall(29, 'X');
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[]", "f:1:1: expected an object"},
        {"{}", "f:1:1: missing key \"grid\""},
        {layout_text({"XOP", "X1"}, ""), "f:2:11: grid: row 2 has 2 tiles, but row 1 has 3"},
        {layout_text({"XOP", "X1é"}, ""), "f:2:11: grid: row 2, column 3: unknown tile \"é\""},
        {layout_text({"X11X"}, ""), "row 1, column 3: start 1 appears twice"},
        {layout_text({"X X"}, ""), "grid: has no start"},
        {layout_text(Rows(33, "X"), ""), "grid: is larger than the limit of 32 by 32 tiles"},
        {layout_text({"XOPX", "X1 S"}, ""), "no soup can be made: there is no D"},
        {layout_text({"XOXXPX", "X1XX D", "XXXXSX"}, ""), "no soup on the menu can be made"},
        {layout_text({wall + "XPX", wall + "O1D", wall + "XSX"}, ""), "no counter to spare"},
        {layout_text(galley, two_soups + "'recipe_times': [1]"), "recipe_times: has 1 entries for 2 soups"},
        {layout_text(galley, "'onion_time': -1"), "onion_time: must be 0 or more"},
        {layout_text(galley, "'start_all_orders': [{'ingredients': []}]"), "a soup needs at least one"},
        {layout_text(galley, "'start_all_orders': 'onion'"), "start_all_orders: expected a list"}};
    for (const auto& [text, message] : cases) {
        EXPECT_THAT(refusal_of(import_layout(text, "f", "test")), HasSubstr(message));
    }
}

TEST(Importer, GivesKitchensInWhichTheBotServes) {
    for (const Rows& rows :
         {galley, Rows{"XXXXPXXXX", "O1X 2 X3S", "XXXXXXXDX"}, Rows{"XPX", "O1D", "XSX"}}) {
        const auto kitchen = std::make_shared<const Kitchen>(imported(rows).kitchen);
        const int crew = static_cast<int>(kitchen->level.starts.size());
        Round round(kitchen, 1, crew);
        Bot bot(kitchen->level);
        while (round.state().served == 0 && round.state().verdict == Verdict::playing) {
            bot.drive(round.state(), round.events(), first_seats(crew), round.inputs());
            ASSERT_TRUE(round.advance());
        }
        EXPECT_EQ(round.state().served, 1) << rows[1];
    }
}

RC_GTEST_PROP(Importer, AnyLayoutGivesAValidLevelOrSaysWhyNot, ()) {
    Rows rows(static_cast<std::size_t>(between(3, 6)),
              std::string(static_cast<std::size_t>(between(3, 7)), 'X'));
    const int width = static_cast<int>(rows[0].size());
    const int height = static_cast<int>(rows.size());
    for (int index = 0; index < width * height; ++index) {
        const int x = index % width;
        const int y = index / width;
        const bool edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        rows[y][x] = *rc::gen::elementOf(std::string(edge ? "XXOTPDS" : "      XP"));
    }
    for (int start = between(1, 6); start > 0; --start) {
        rows[between(1, height - 2)][between(1, width - 2)] = static_cast<char>('0' + start);
    }
    const Expected<Import> result = import_layout(layout_text(rows, ""), "f", "test");
    RC_CLASSIFY(result.has_value(), "imported");
    if (result) {
        RC_ASSERT((*must(read_level(level_json(result->kitchen), "f", {})) == result->kitchen));
    } else {
        RC_ASSERT(result.error().cause.starts_with("grid: no soup"));
    }
}

}  // namespace
}  // namespace undercooked
