// The action button's stage: presses in arrival order, then held work.
#pragma once

#include "sim/kernel/rules/work.hpp"

namespace undercooked::rules {

template <bool Plain>
void run_presses(Substep now, const PerCook<Seat>& arrival, std::uint32_t pressed) {
    Claims claims;
    const Seat* seat = arrival.data();
    do {
        const std::uint32_t bit = std::uint32_t{act_button} << (8 * *seat);
        if ((pressed & bit) != 0) {
            press<Plain>(now, *seat, claims, arrival);
            pressed ^= bit;
        }
        ++seat;
    } while (pressed != 0);
}

template <bool Plain>
[[gnu::noinline, gnu::flatten]] void run_work(const Level& level, State& state, Events& events,
                                              const PerCook<Seat>& arrival) {
    Worked worked{no_fixture, no_fixture, no_fixture, no_fixture};
    for (const Seat seat : arrival) {
        FixtureId& id = state.working_at[seat];
        if (id == no_fixture) {
            continue;
        }
        const Use use({level, state, events}, seat, id);
        const bool held = (state.buttons[seat] & act_button) != 0;
        if (Fire* fire = Plain ? nullptr : fire_on(state, id); held && fire != nullptr) {
            keep_dousing(use, *fire, worked);
        } else if (!held || !keep_working(use, worked)) {
            id = no_fixture;
            state.cooks[seat].trash_progress = 0;
        }
    }
}

/// Returns the buttons that went down on this tick, of those that the level has.
template <bool Plain>
PerCook<Buttons> work_buttons(Substep now, const Input& input) {
    static_assert(std::endian::native == std::endian::little, "seat 0 must be the low byte of a word");
    static constexpr std::array<std::uint32_t, max_cooks + 1> seated{0, 0x1, 0x101, 0x10101, 0x1010101};
    State& state = now.state;
    const std::uint32_t down =
        as_word(input.buttons) & seated[state.crew] * (Plain ? act_button : now.level.buttons);
    const std::uint32_t pressed = down & ~as_word(state.buttons);
    state.buttons = std::bit_cast<PerCook<Buttons>>(down);
    if (const std::uint32_t acts = pressed & for_all_cooks(act_button); acts != 0) {
        run_presses<Plain>(now, input.arrival, acts);
    }
    if (as_word(state.working_at) != for_all_cooks(no_fixture)) {
        run_work<Plain>(now.level, state, now.events, input.arrival);
    }
    return std::bit_cast<PerCook<Buttons>>(pressed);
}

}  // namespace undercooked::rules
