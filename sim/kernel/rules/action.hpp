// The action button's stage: presses in arrival order, then held work.
#pragma once

#include <bit>

#include "sim/kernel/rules/work.hpp"

namespace undercooked::rules {

inline constexpr Worked no_work{no_fixture, no_fixture, no_fixture, no_fixture};

/// The four cooks' bytes as one word, so that the usual tick, with nothing to do, is one test.
constexpr std::uint32_t as_word(PerCook<std::uint8_t> bytes) {
    return std::bit_cast<std::uint32_t>(bytes);
}

[[gnu::noinline]] inline void run_presses(Substep now, const PerCook<Seat>& arrival,
                                          PerCook<Buttons> pressed) {
    Claims claims;
    for (const Seat seat : arrival) {
        if (pressed[seat] != 0) {
            press(now, seat, claims);
        }
    }
}

[[gnu::noinline]] inline void run_work(Substep now, const PerCook<Seat>& arrival) {
    Worked worked = no_work;
    for (const Seat seat : arrival) {
        FixtureId& id = now.state.working_at[seat];
        if (id != no_fixture && !keep_working(Use(now, seat, id), worked)) {
            id = no_fixture;
            now.state.cooks[seat].trash_progress = 0;
        }
    }
}

inline void work_buttons(Substep now, const Input& input) {
    constexpr Buttons act = act_button;
    static constexpr std::array<std::uint32_t, max_cooks + 1> seated{
        0, as_word({act}), as_word({act, act}), as_word({act, act, act}), as_word({act, act, act, act})};
    State& state = now.state;
    const std::uint32_t down = as_word(input.buttons) & seated[state.crew];
    const std::uint32_t pressed = down & ~as_word(state.buttons);
    state.buttons = std::bit_cast<PerCook<Buttons>>(down);
    if (pressed != 0) {
        run_presses(now, input.arrival, std::bit_cast<PerCook<Buttons>>(pressed));
    }
    if (as_word(state.working_at) != as_word(no_work)) {
        run_work(now, input.arrival);
    }
}

}  // namespace undercooked::rules
