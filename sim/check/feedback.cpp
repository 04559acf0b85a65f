// `feedback`: every press gives exactly one primary event, and a round ends exactly once.
#include <bit>

#include "sim/check/inspection.hpp"

namespace undercooked::check {

/// Each press of `dash` or `throw` does its work, or fizzles.
static void check_other_buttons(const Inspection& seen, Seat seat) {
    const int pressed = seen.input.buttons[seat] & ~seen.before.buttons[seat] & seen.level.buttons;
    const int presses = ((pressed & dash_button) != 0 ? 1 : 0) + ((pressed & throw_button) != 0 ? 1 : 0);
    const auto answers = std::ranges::count_if(seen.events, [&](const Event& event) {
        using enum EventType;
        return event.cook == seat && (event.type == dashed || event.type == thrown || event.type == fizzled);
    });
    if (answers != presses) {
        seen.fail("button", {seat}, "cook {} pressed dash or throw {} time(s), and got {} answer(s)",
                  {seat, presses, answers});
    }
}

void check_feedback(const Inspection& seen) {
    const auto word = [](PerCook<Buttons> buttons) { return std::bit_cast<std::uint32_t>(buttons); };
    const std::uint32_t presses_of_all = word(seen.input.buttons) & ~word(seen.before.buttons);
    if (presses_of_all == 0 && seen.events.empty() && seen.state.verdict == Verdict::playing) {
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
    const std::uint32_t others = (seen.level.buttons & ~act_button) * 0x01010101U;
    for (Seat seat = 0; (presses_of_all & others) != 0 && seat < seen.state.crew; ++seat) {
        check_other_buttons(seen, seat);
    }
    const int verdicts = seen.state.verdict == Verdict::playing ? 0 : 1;
    if (endings != verdicts) {
        seen.fail("round_end", {}, "{} round_end event(s) for {} verdict(s)", {endings, verdicts});
    }
}

}  // namespace undercooked::check
