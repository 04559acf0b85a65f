#include "sim/content/report.hpp"

#include <gmock/gmock.h>

#include "properties/sim/content/hostile_sample.hpp"
#include "properties/sim/content/samples.hpp"
#include "sim/content/drawing.hpp"

namespace undercooked {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Cook 0 holds a plated soup at half quality, a batch is cooking, a chop is under way and an order waits.
State busy_state(const Kitchen& kitchen) {
    State state = start_state(kitchen.level, 1, 2);
    state.tick = 100;
    state.position[0] = {2500, 1300};
    state.aim[0] = {-100, 0};
    state.stunned_until[1] = 105;
    const Portion cooked{0, Form::cooked};
    state.cooks[0].hand = {.portions = {cooked, cooked}, .quality = 400, .plated = true};
    const FixtureId board = kitchen.level.tile({3, 0}).fixture;
    state.working_at[1] = board;
    state.fixtures[board] = {.food = {.portions = {Portion{0, Form::raw}}}, .progress = 5};
    state.fixtures[kitchen.level.tile({5, 0}).fixture] = {
        .food = {.portions = {Portion{0, Form::chopped}}, .quality = 800},
        .cooked_at = 130,
        .phase = StovePhase::cooking};
    state.orders.push_back({.number = 1, .added_at = 30, .expires_at = 1230});
    return state;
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

TEST(Report, GivesTheStateInTilesSecondsAndIds) {
    const auto kitchen = must(sample_with({}));
    JsonObject object;
    EXPECT_EQ(
        add_state(object, *kitchen, busy_state(*kitchen)).line(),
        R"({"result": "playing", "score": 0, "target": 150, "stars": 0, "time_left": 145, "served": 0, )"
        R"("missed": 0, "wasted": 0, "longest_streak": 0, "cooks": [{"x": 2.5, "y": 1.3, "facing": "left", )"
        R"("holding": {"plated": true, "parts": [{"item": "tomato", "form": "cooked"}, {"item": "tomato", )"
        R"("form": "cooked"}], "quality": 0.5}, "score": 0, "dishes": 0}, {"x": 5.5, "y": 1.5, "facing": )"
        R"("down", "holding": null, "score": 0, "dishes": 0, )"
        R"("stunned_until": 105}], "streak": 0, "clean_plates": 3, )"
        R"("dirty_plates": 0, "orders": [{"recipe": "tomato_soup", "added_at": 30, "expires_at": 1230}], )"
        R"("fixtures": [{"x": 3, "y": 0, "kind": "chop_board", "holding": {"plated": false, "parts": )"
        R"([{"item": "tomato", "form": "raw"}], "quality": 0}, "progress_s": 0.25}, {"x": 5, "y": 0, )"
        R"("kind": "stove", "holding": {"plated": false, "parts": [{"item": "tomato", "form": "chopped"}], )"
        R"("quality": 1}, "progress_s": 0, "phase": "cooking", "cooked_at": 130}]})");
}

TEST(Report, GivesEachEventOnlyTheFieldsThatItUses) {
    const std::vector<Event> events{
        {.tick = 1, .type = EventType::denied, .reason = Denial::hands_full, .cook = 0},
        {.tick = 2, .type = EventType::handed_off, .cook = 1, .from = 0, .fixture = 0},
        {.tick = 3, .type = EventType::served, .cook = 1, .recipe = 0},
        {.tick = 4, .points = -10, .type = EventType::order_missed}};
    EXPECT_EQ(events_json(*must(sample_with({})), events),
              R"([{"tick": 1, "type": "denied", "cook": 0, "reason": "hands_full"}, )"
              R"({"tick": 2, "type": "handed_off", "cook": 1, "from": 0, "x": 1, "y": 0}, )"
              R"({"tick": 3, "type": "served", "cook": 1, "points": 0, "recipe": "tomato_soup"}, )"
              R"({"tick": 4, "type": "order_missed", "points": -10}])");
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

TEST(Drawing, ShowsCooksFixturesAndOrders) {
    const auto kitchen = must(sample_with({}));
    EXPECT_EQ("\n" + draw_kitchen(*kitchen, busy_state(*kitchen)), R"(
 y\x  0  1  2  3  4  5  6  7
  0   #  =  T  B* =  S* =  #
  1   #  . <0  .  .  1v .  #
  2   #  .  .  .  .  .  .  #
  3   #  X  K  =  P  =  W  #
  = counter  B chop_board  K sink  P prep  S stove  T tomato  W serve  X trash  0-3 cooks  * in use

  tick 100: playing, 145 s left, score 0 of 150, streak 0, served 0, missed 0, plates 3 clean and 0 dirty
  cook 0 at (2.500, 1.300) facing left, holding 2 cooked tomato on a plate (quality 50%)
  cook 1 at (5.500, 1.500) facing down, holding nothing, working at fixture 2, stunned until tick 105
  fixture 2, chop_board at (3, 0): raw tomato (spoiled), 5 ticks of work done
  fixture 4, stove at (5, 0): chopped tomato (quality 100%), cooking, done at tick 130
  order 1: tomato_soup, due at tick 1230
)");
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

TEST(Drawing, SurvivesAStateThatFailedItsChecks) {
    const auto kitchen = must(sample_with({}));
    State state = busy_state(*kitchen);
    state.crew = 200;
    state.position[0] = {-5000, 32'000};
    state.cooks[0].hand.portions[0].item = 200;
    state.orders[0].recipe = -1;
    EXPECT_THAT(draw_kitchen(*kitchen, state),
                AllOf(HasSubstr("(-5.000, 32.000)"), HasSubstr("cooked ?"), HasSubstr("order 1: ?")));
}

TEST(Drawing, OverlaysWhoReachesWhat) {
    const auto kitchen =
        must(sample_with({{"#.1..2.#", "X.1.=2.X"}, {"#.3..4.#", "#...=..#"}, {"#XK=P=W#", "#=K==PW#"}}));
    EXPECT_THAT("\n" + draw_reach(*kitchen), testing::StartsWith(R"(
 y\x  0  1  2  3  4  5  6  7
  0   #  =  T  B  =! S  =  #
  1   X  a  a  a  =+ b  b  X
  2   #  a  a  a  =+ b  b  #
  3   #  =  K  =  =! P  W  #
  a floor in reach from start 1
  b floor in reach from start 2
)"));
}

}  // namespace
}  // namespace undercooked
