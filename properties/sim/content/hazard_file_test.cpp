#include <gmock/gmock.h>

#include "properties/sim/content/hostile_sample.hpp"
#include "sim/plan/pace.hpp"

namespace undercooked {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(HazardFile, ReadsEveryFieldInTheKernelsUnits) {
    const auto kitchen = must(hostile_with({}));
    const Level& level = kitchen->level;
    EXPECT_EQ(level.hazards.min_spill_interval_ticks, 60);
    EXPECT_EQ(level.hazards.max_spill_interval_ticks, 100);
    EXPECT_TRUE(level.hazards.fire && level.hazards.dash && level.hazards.throwing);
    EXPECT_TRUE(level.gates[0].schedule == GateSchedule(60, 40, 10));
    EXPECT_EQ(level.twin_of({8, 0}), Cell(8, 4));
    EXPECT_EQ(level.tile({2, 2}).surface, Surface::ice);
    EXPECT_EQ(level.grid[2][3].way, Way::left);
    EXPECT_EQ(level.fixtures[level.tile({3, 4}).fixture].feeds, level.tile({4, 4}).fixture);
    EXPECT_EQ(level.tuning.top_speed, 195);
    EXPECT_EQ(level.tuning.ice_acceleration, 20);
    EXPECT_EQ(level.tuning.burn_after_ticks, 100);
    EXPECT_EQ(level.tuning.board_decay, 1);
}

TEST(ShiftFile, ReadsEveryFieldInTheKernelsUnits) {
    const auto kitchen = must(hostile_with({}));
    const ShiftRules& shift = kitchen->level.shift;
    EXPECT_THAT((std::array{shift.first_step, shift.step_growth, shift.haste_percent, shift.pick_ticks,
                            shift.rerolls, shift.banishes, shift.banquet_interval_ticks,
                            shift.banquet_deadline_ticks, shift.banquet_size, shift.banquet_bonus}),
                ElementsAre(30, 10, 5, 120, 2, 1, 1000, 800, 3, 25));
    EXPECT_TRUE(shift.perks[0] == Perk(8, PerkStat::wash_ticks, 3));
    EXPECT_EQ(shift.perks[1].tiers, 1);
    EXPECT_TRUE(kitchen->perk_names[0] == PerkName("suds", "Suds", "Quicker washing."));
}

TEST(HazardFile, NamesEachBreach) {
    const std::vector<std::pair<Edits, std::string>> cases{
        {{{"W=@#", "W==#"}}, "[portals] row 1, column 9: pair 0 has 1 portal;"},
        {{{"#=TB", "#@TB"}}, "[portals] row 1, column 2: pair 0 has 3 portals;"},
        {{{"W=@#", "W.@#"}}, "[portals] row 5, column 9: a portal needs an alcove"},
        {{{"#=TB=S=P@#", "@@TB=S=P=#"}, {"#.1", "##1"}, {"W=@#", "W==#"}}, "cannot open onto its own twin"},
        {{{"2...#", "2=..#"}, {"|..#", "|==#"}}, "must open onto at least 4 tiles of floor"},
        {{{R"("open_s": 3)", R"("open_s": 1)"}}, "[gates] hazards.gates[0].open_s: must be above 1"},
        {{{R"("closed_s": 2)", R"("closed_s": 31)"}}, "[gates] row 3, column 7: this gate stays closed"},
        {{{R"("gate")", R"("gate", "schedule": 1)"}}, "[gates] legend.|: hazards.gates has no schedule 1"},
        {{{R"("ice")", R"("ice", "pair": 1)"}}, "[references] legend.~.pair: only a portal has a pair"},
        {{{R"("ice")", R"("ice", "solid": true)"}}, "[ranges] legend.~.solid"},
        {{{R"("left")", R"("lefft")"}}, R"(did you mean "left"?)"},
        {{{R"("throw")", R"("trow")"}}, R"(did you mean "throw"?)"},
        {{{"[3, 5]", "[5, 3]"}}, "[ranges] hazards.spill_interval_s: the shorter time comes first"},
        {{{"#=TB", "S=TB"}}, "[stoves] row 1, column 1: food can be thrown onto this stove"},
        {{{"3.9", "4.5"}}, "[ranges] tuning.top_speed: must be from 3 to 4, not 4.5"},
        {{{R"("deadline_s": 40)", R"("deadline_s": 51)"}}, "[ranges] shift.banquet.deadline_s"},
        {{{R"("size": 3)", R"("size": 5)"}}, "[ranges] shift.banquet.size"},
        {{{R"("tips")", R"("suds")"}},
         R"([references] shift.perks[1].id: "suds" is the id of an earlier perk)"},
        {{{"wash_ticks", "wash_tick"}}, R"(did you mean "wash_ticks"?)"}};
    for (const auto& [edits, message] : cases) {
        EXPECT_THAT(refusal_of(hostile_with(edits)), HasSubstr(message));
    }
}

TEST(HazardFile, RefusesMoreThanTheKernelHolds) {
    const auto with_rows_of = [](char tile) {
        const std::string row = "\"" + std::string(10, tile) + "\", ";
        return refusal_of(hostile_with({{R"("grid": [)", R"("grid": [)" + row + row + row + row}}));
    };
    EXPECT_THAT(with_rows_of('|'), HasSubstr("row 4, column 3: more than the limit of 32 gates"));
    EXPECT_THAT(with_rows_of('@'), HasSubstr("row 2, column 7: more than the limit of 16 portals"));
    std::string schedules = R"("gates": [)";
    for (int count = 0; count < max_gates; ++count) {
        schedules += R"({"open_s": 2, "closed_s": 2},)";
    }
    EXPECT_THAT(refusal_of(hostile_with({{R"("gates": [)", schedules}})),
                HasSubstr("0 to 32 schedules, not 33"));
}

TEST(ShiftFile, RefusesAShiftWhoseScoreCouldOverflow) {
    const Edits rich{{R"("plates": 3,)", R"("plates": 3, "recipes": )" + sample_book + ","},
                     {R"("base_score": 30)", R"("base_score": 100000)"}};
    const std::string level = edited(hostile_level, rich);
    EXPECT_EQ(refusal_of(read_level(level, "f", {})), "");
    EXPECT_THAT(refusal_of(read_level(edited(level, {{"[12, 18]", "[1, 18]"}}), "f", {})),
                HasSubstr("[ranges] shift: a perfect crew could pass the highest score"));
}

TEST(HazardFile, FreshnessFollowsPortalsAndBeltsAndCountsTheWaitAtGates) {
    const auto joined_by = [](const std::string& top, const std::string& middle, const Edits& more = {}) {
        std::string level = edited(hostile_level, more);
        const std::size_t start = level.find(R"("grid")");
        return read_level(level.replace(start, level.find(R"("legend")") - start,
                                        R"("grid": [")" + top + R"(", ")" + middle +
                                            R"(", "X...###...X", "#TBS###PWK#"],)"),
                          "f", shipped().book);
    };
    EXPECT_LT(pace_of(must(joined_by("#@######@##", "#1.####2..#"))->level).walk_tiles, 20);
    EXPECT_LT(pace_of(must(joined_by("###########", "#1.}}}=2..#"))->level).walk_tiles, 20);
    const auto walk_by = [&](const std::string& middle) {
        return pace_of(must(joined_by("###########", middle))->level).walk_tiles;
    };
    EXPECT_EQ(walk_by("#1.<<<.2..#"), walk_by("#1.....2..#") + 2);
    EXPECT_EQ(refusal_of(joined_by("###########", "#1.|..|2..#")), "");
    EXPECT_THAT(
        refusal_of(joined_by("###########", "#1.|..|2..#", {{R"("closed_s": 2)", R"("closed_s": 20)"}})),
        HasSubstr("it would spoil before the window"));
}

}  // namespace
}  // namespace undercooked
