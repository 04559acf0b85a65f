#include "sim/wasm/viewer/takeover.hpp"

#include "sim/content/replay_file.hpp"

namespace undercooked {
namespace {

Replay cut_at(const Timeline& source, Tick tick) {
    Replay replay = source.round().replay();
    replay.ticks = tick;
    return replay;
}

}  // namespace

Takeover::Takeover(const Timeline& source, Tick tick, Seat seat, Others others)
    : forked_at_(std::clamp(tick, 0, source.last_tick() - (source.round().failure() ? 1 : 0))),
      timeline_(cut_at(source, forked_at_)),
      seat_(seat) {
    if (others == Others::bot) {
        bot_.emplace(timeline_.round().level());
        return;
    }
    std::ranges::copy_if(later_than(source.round().lines(), forked_at_), std::back_inserter(script_),
                         [&](const InputChange& line) {
                             return line.command == Command::none ? line.cook != seat
                                                                  : line.command != Command::abort;
                         });
    for (Seat other = 0; other < source.round().state().crew; ++other) {
        if (other != seat) {
            script_.push_back({.tick = source.last_tick() + 1, .cook = other});
        }
    }
}

void Takeover::steer(Control control) {
    tapped_ |= control.buttons & ~control_.buttons;
    control_ = control;
}

bool Takeover::can_go_on() const {
    const Round& round = timeline_.round();
    return !round.failure() && round.state().verdict == Verdict::playing &&
           round.state().tick < longest_replay_ticks;
}

void Takeover::drive_others() {
    const State& state = timeline_.round().state();
    if (bot_) {
        const auto seats = static_cast<Seats>(first_seats(state.crew) & ~seat_bit(seat_));
        bot_->drive(state, timeline_.round().events(), seats, timeline_.inputs());
    } else {
        InputPlayer(later_than<InputChange>(script_, state.tick)).feed(state.tick + 1, timeline_.inputs());
    }
}

bool Takeover::play_to(Tick tick) {
    while (can_go_on() && timeline_.last_tick() < tick) {
        drive_others();
        const auto buttons = static_cast<Buttons>(control_.buttons | std::exchange(tapped_, 0));
        timeline_.inputs().set(seat_, {control_.move, buttons});
        timeline_.advance();
    }
    return can_go_on();
}

}  // namespace undercooked
