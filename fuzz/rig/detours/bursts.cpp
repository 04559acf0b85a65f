// The few ticks of input with which a detour ends, each played on a fresh copy.
#include "fuzz/rig/detours/detours.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

template <class NextControl>
void Detours::burst(const Trial& from, Tick length, NextControl next_control) {
    if (trial_->failure()) {
        return;
    }
    burst_.become(from);
    const Seat crew = from.state().crew;
    const Tick command_at = random_.below(length);
    for (Tick tick = 0; tick < length; ++tick) {
        for (int turn = random_.below(crew), end = turn + crew; turn < end; ++turn) {
            const auto seat = static_cast<Seat>(turn < crew ? turn : turn - crew);
            burst_.set(seat, next_control(tick, seat, burst_.control(seat)));
        }
        if (tick == command_at && !burst_.state().shift.offer.empty()) {
            burst_.command(any_card_command(random_));
        } else if (tick == command_at && one_in(random_, 8)) {
            burst_.command(Command::abort);
        }
        if (!advance(burst_)) {
            return;
        }
    }
}

void Detours::volley(const Trial& from) {
    const Buttons other = from.round().level().hazards.throwing ? throw_button : act_button;
    for (int bursts = 4; bursts > 0; --bursts) {
        PerCook<Tick> press_at{};
        std::ranges::generate(press_at, [&] { return any_of(random_, {0, 1, 1, 2, never}); });
        burst(from, volley_lead_ticks + 1, [&](Tick tick, Seat seat, Control control) {
            control.buttons ^= tick == press_at[seat] ? any_of(random_, {act_button, act_button, other}) : 0;
            return control;
        });
    }
}

void Detours::scrum(const Trial& from, Point focus, Tick length) {
    const Cell twin = from.round().level().twin_of(cell_of(focus));
    const std::array goals{focus, twin == cell_of(focus) ? focus : centre_of(twin)};
    burst(from, length, [&](Tick tick, Seat seat, Control control) {
        if (tick > 0 && one_in(random_, 2)) {
            return control;
        }
        const Control any = crew_.any_control();
        const Move inward = move_toward(burst_.state().position[seat], goals[seat % 2]);
        return Control{any_of(random_, {any.move, inward, tick == 0 ? inward : control.move}), any.buttons};
    });
}

void Detours::converge(const Trial& from, Point focus, Tick length) {
    burst(from, length, [&](Tick, Seat seat, Control) {
        return Control{move_toward(burst_.state().position[seat], focus)};
    });
}

void Detours::creep(const Trial& from) {
    constexpr Tick creep_ticks = 40;
    const int speed = any_of(random_, {5, 10, 25});
    const bool presses = one_in(random_, 4);
    burst(from, creep_ticks, [&](Tick tick, Seat, Control control) {
        if (tick == 0) {
            const Cell way = any_of(random_, four_ways);
            control.move = Move(way.x * speed, way.y * speed);
        }
        return Control{control.move, presses && tick % 2 == 1 ? act_button : Buttons{}};
    });
}

}  // namespace undercooked
