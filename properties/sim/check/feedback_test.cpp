// `feedback` fires unless each press has one primary event, and each verdict one round_end.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

void answer_a_press(Substep& s, int answers, Event event = {.tick = 10, .cook = 1}) {
    s.input.buttons[1] = act_button;
    for (; answers > 0; --answers) {
        s.events.push_back(event);
    }
}

TEST(Feedback, FiresOnEachClause) {
    const std::vector<Corruption> table{
        {"press", "cook 1 pressed 1 time(s), and got 0", [](Substep& s) { answer_a_press(s, s.below(1)); }},
        {"press", "cook 1 pressed 1 time(s), and got 2", [](Substep& s) { answer_a_press(s, s.above(1)); }},
        {"press", "and got 0",
         [](Substep& s) { answer_a_press(s, 1, {.tick = 10, .type = EventType::handed_off, .cook = 1}); }},
        {"press", "cook 0 pressed 0 time(s), and got 1",
         [](Substep& s) { s.events.push_back({.tick = 10, .cook = 0}); }},
        {"event", "of tick 9", [](Substep& s) { answer_a_press(s, 1, {.tick = s.below(10), .cook = 1}); }},
        {"event", "wrong", [](Substep& s) { answer_a_press(s, 1, {.tick = 10, .cook = Seat(s.above(1))}); }},
        {"event", "wrong",
         [](Substep& s) { answer_a_press(s, 1, {.tick = 10, .type = EventType::denied, .cook = 1}); }},
        {"event", "wrong",
         [](Substep& s) { answer_a_press(s, 1, {.tick = 10, .reason = Denial::burnt, .cook = 1}); }},
        {"round_end", "0 round_end event(s) for 1", [](Substep& s) { s.state.verdict = Verdict::aborted; }},
        {"round_end", "1 round_end event(s) for 0", [](Substep& s) { s.decide(Verdict::playing); }},
        {"round_end", "2 round_end event(s) for 1",
         [](Substep& s) {
             s.decide(Verdict::aborted);
             s.decide(Verdict::aborted);
         }},
    };
    expect_each_to_fire("feedback", busy_scene(), table);
}

}  // namespace
}  // namespace undercooked::drawn
