// `feedback`: every press gives exactly one primary event, and a round ends exactly once.
#include <bit>

#include "sim/check/inspection.hpp"

namespace undercooked::check {

void check_feedback(const Inspection& seen) {
    const auto word = [](PerCook<Buttons> buttons) { return std::bit_cast<std::uint32_t>(buttons); };
    const bool any_press = (word(seen.input.buttons) & ~word(seen.before.buttons)) != 0;
    if (!any_press && seen.events.empty() && seen.state.verdict == Verdict::playing) {
        return;
    }
    PerCook<int> answers{};
    int endings = 0;
    for (const Event& event : seen.events) {
        const bool primary = is_primary(event.type);
        if (event.tick != seen.state.tick || (primary && event.cook >= seen.state.crew) ||
            (event.type == EventType::denied) != (event.reason != Denial::none)) {
            return seen.fail("event", {}, "an event of tick {} has the wrong tick, cook or reason",
                             {event.tick});
        }
        if (primary) {
            ++answers[event.cook];
        }
        endings += event.type == EventType::round_end ? 1 : 0;
    }
    for (Seat seat = 0; seat < seen.state.crew; ++seat) {
        const int presses = seen.input.buttons[seat] & ~seen.before.buttons[seat] & act_button;
        if (answers[seat] != presses) {
            seen.fail("press", {seat}, "cook {} pressed {} time(s), and got {} primary event(s)",
                      {seat, presses, answers[seat]});
        }
    }
    const int verdicts = seen.state.verdict == Verdict::playing ? 0 : 1;
    if (endings != verdicts) {
        seen.fail("round_end", {}, "{} round_end event(s) for {} verdict(s)", {endings, verdicts});
    }
}

}  // namespace undercooked::check
