#include <gmock/gmock.h>

#include "properties/sim/content/hostile_sample.hpp"
#include "sim/content/drawing.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/content/report.hpp"
#include "sim/plan/pace.hpp"

namespace undercooked {
namespace {

using testing::AllOf;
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

/// Every hazard is live, a perk is held, a card is on the table and a banquet waits.
State troubled_state(const Level& level) {
    State state = start_state(level, 1, 2);
    state.tick = 100;
    state.hazards.spills.push_back({{4, 1}, 90, 330});
    state.hazards.fires.push_back({.lit_at = 80, .spreads_at = 150, .fixture = level.tile({5, 0}).fixture});
    state.hazards.closed_gates = 1;
    state.hazards.flights[1] = {.food = {.portions = {Portion{0, Form::raw}}, .quality = 800},
                                .position = {7500, 3500}};
    state.hazards.dashes[0] = {.cool_at = 180, .stalled_until = 180};
    state.shift = {.step = 2, .picks_at = 200, .tiers = {1}, .rerolls_used = 1, .endless = true};
    state.shift.offer.push_back(1);
    state.orders.push_back({.number = 1, .added_at = 30, .expires_at = 830, .banquet = 1});
    return state;
}

TEST(Report, GivesHazardsAndTheShift) {
    const auto kitchen = must(hostile_with({}));
    JsonObject object;
    EXPECT_THAT(add_state(object, *kitchen, troubled_state(kitchen->level)).line(),
                AllOf(HasSubstr(R"("heat_s": 4, "overheated": true)"),
                      HasSubstr(R"("expires_at": 830, "banquet": true)"),
                      HasSubstr(R"("spills": [{"x": 4, "y": 1, "wet_at": 90, "dry_at": 330}])"),
                      HasSubstr(R"("fires": [{"x": 5, "y": 0, "lit": true, "lit_at": 80, "progress_s": 0}])"),
                      HasSubstr(R"("gates": [{"x": 6, "y": 2, "closed": true}])"),
                      HasSubstr(R"("flights": [{"x": 7.5, "y": 3.5, "from": 1, "food": {)"),
                      HasSubstr(R"("shift": {"step": 2, "next_step_score": 120, "perks": {"suds": 1}, )"
                                R"("offer": ["tips"], "picks_at": 200, "rerolls": 1, "banishes": 1})")));
    const std::array events{Event{.tick = 1, .type = EventType::spilled, .subject = subject_of({4, 1})},
                            Event{.tick = 2, .type = EventType::perk_picked, .subject = 1},
                            Event{.tick = 3, .type = EventType::overtime}};
    EXPECT_EQ(events_json(*kitchen, events),
              R"([{"tick": 1, "type": "spilled", "x": 4, "y": 1}, )"
              R"({"tick": 2, "type": "perk_picked", "perk": "tips"}, {"tick": 3, "type": "overtime"}])");
}

TEST(Drawing, MarksHazardsAndTellsOfTheShift) {
    const auto kitchen = must(hostile_with({}));
    EXPECT_THAT(draw_kitchen(*kitchen, troubled_state(kitchen->level)),
                AllOf(HasSubstr("!S"), HasSubstr("!|"), HasSubstr("< conveyor left"), HasSubstr("! hazard"),
                      HasSubstr("spill at (4, 1), wet from tick 90 to 330"), HasSubstr("fire at (5, 0)"),
                      HasSubstr("throw at (7, 3) by cook 1: raw tomato"),
                      HasSubstr("overheated until tick 180"), HasSubstr("a banquet's tomato_soup"),
                      HasSubstr("shift step 2, suds at tier 1; card 1 is tips")));
}

}  // namespace
}  // namespace undercooked
