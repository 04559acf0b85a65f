// What each habit does. Those that aim at a fixture only hand out errands.
#include "fuzz/rig/drivers/crew.hpp"
#include "fuzz/rig/drivers/deadlines.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked {

/// A timer this near is worth waiting for in any round.
constexpr Tick soon_ticks = 30;

Control Crew::any_control() {
    return {{random_.between(-full_move, full_move), random_.between(-full_move, full_move)},
            static_cast<Buttons>(random_.next() & (act_button | extra_buttons_))};
}

Buttons Crew::stray_buttons(Seat seat) {
    if (frantic_ && cooks_[seat].habit != Habit::clumsy) {
        return static_cast<Buttons>(random_.next() & (act_button | (extra_buttons_ & throw_button)));
    }
    const Buttons dash = one_in(random_, 20) ? dash_button : 0;
    const Buttons toss = !state().cooks[seat].hand.empty() && one_in(random_, 30) ? throw_button : 0;
    return (dash | toss) & extra_buttons_;
}

Control Crew::mash(Cook& cook) {
    if (state().tick >= cook.until) {
        cook.until = state().tick + 1 + random_.below(any_of(random_, {2, 8, 8, 40}));
        const Control any = any_control();
        const Move keys = move_along({random_.between(-1, 1), random_.between(-1, 1)});
        const Move faint(any.move.x() / 30, any.move.y() / 30);
        cook.control = {any_of(random_, {cook.control.move, keys, keys, any.move, faint}), any.buttons};
    }
    return cook.control;
}

Control Crew::crowd(Cook& cook) {
    if (state().tick >= cook.until) {
        cook.until = state().tick + random_.between(1, 25);
        if (one_in(random_, 30)) {
            corner_ = {-corner_.y, corner_.x};
        }
        cook.control = {
            {corner_.x * random_.between(-10, full_move), corner_.y * random_.between(-10, full_move)},
            one_in(random_, 6) ? act_button : Buttons{}};
    }
    return cook.control;
}

/// The best of a few draws: near, and with something to take or room for what is in the hand.
FixtureId Crew::tempting_fixture(Seat seat) {
    const bool empty_handed = state().cooks[seat].hand.empty();
    FixtureId best = 0;
    int least_cost = never;
    for (int draws = random_.between(1, 4); draws > 0; --draws) {
        const std::vector<FixtureId>& of_a_kind = by_kind_[random_.below(by_kind_.size())];
        const FixtureId id = any_of(random_, of_a_kind);
        const FixtureKind kind = level_->fixtures[id].kind;
        const bool stocked = !state().fixtures[id].food.empty();
        const bool afire = std::ranges::contains(state().hazards.fires, id, &Fire::fixture);
        const bool promising = empty_handed ? stocked || kind == FixtureKind::spawn_shelf
                                            : kind != FixtureKind::spawn_shelf && kind != FixtureKind::trash;
        const int cost = errands_.distance(state(), seat, id) / 3 + (promising || afire ? 0 : 5);
        if (cost < least_cost) {
            best = id;
            least_cost = cost;
        }
    }
    return best;
}

std::optional<Errand> Crew::on_a_timer(Seat seat, FixtureId id, Tick patience) {
    const Deadlines deadlines =
        one_in(random_, 5) ? round_deadlines(*level_, state()) : near_deadlines(*level_, state(), seat, id);
    for (std::size_t tries = 0; tries < deadlines.size(); ++tries) {
        Tick tick = any_of(random_, deadlines) + any_of(random_, {-1, 0, 0, 0, 1});
        // Half the time it is the end of the work that meets the timer.
        tick -= one_in(random_, 2) ? std::max(0, work_ticks(*level_, state(), seat, id) - 1) : 0;
        if (tick > state().tick && tick <= state().tick + patience) {
            return Errand{.fixture = id, .press_at = tick};
        }
    }
    return std::nullopt;
}

/// Costs no waiting, unlike a timer at a fixture that was chosen first, and comes with whatever is in the
/// hand.
std::optional<Errand> Crew::next_timer(Seat seat) {
    const std::size_t count = state().fixtures.size();
    for (std::size_t turn = random_.below(count), end = turn + count; turn < end; ++turn) {
        const auto id = static_cast<FixtureId>(turn < count ? turn : turn - count);
        const Fixture& fixture = state().fixtures[id];
        if (fixture.food.decay == 0 && fixture.phase == StovePhase::idle) {
            continue;
        }
        if (const std::optional<Errand> errand = on_a_timer(seat, id, soon_ticks)) {
            return errand;
        }
    }
    return std::nullopt;
}

bool Crew::meddles(Seat seat, FixtureId id) const {
    const FixtureKind kind = level_->fixtures[id].kind;
    return neglects_ && state().cooks[seat].hand.empty() &&
           (kind == FixtureKind::chop_board || kind == FixtureKind::stove ||
            std::ranges::contains(state().hazards.fires, id, &Fire::fixture));
}

Errand Crew::choose_errand(Seat seat) {
    // Fires are rare and brief, so one draws a crowd.
    if (const auto& fires = state().hazards.fires; !fires.empty() && one_in(random_, 2)) {
        return {.fixture = any_of(random_, fires).fixture};
    }
    if (focus_ != nullptr && !state().cooks[seat].hand.empty() && !one_in(random_, 3)) {
        const FixtureId id = any_of(random_, *focus_);
        return on_a_timer(seat, id, soon_ticks).value_or(Errand{.fixture = id});
    }
    Errand errand{.fixture = tempting_fixture(seat)};
    if (const std::optional<Errand> timely = one_in(random_, 2) ? next_timer(seat) : std::nullopt) {
        errand = *timely;
    } else if (one_in(random_, 8)) {
        errand = on_a_timer(seat, errand.fixture, patience_).value_or(errand);
    } else if (one_in(random_, 8)) {
        errand.cue = Cue::anyone;
        errand.press_at = state().tick + 40;
    }
    return errand;
}

[[gnu::noinline]] void Crew::tinker(Seat seat) {
    Errand errand = choose_errand(seat);
    if (meddles(seat, errand.fixture)) {
        // Shelves are the first kind, and every kitchen has one.
        errand = {.fixture = any_of(random_, by_kind_.front())};
    }
    if (one_in(random_, 4)) {
        const Tick work = work_ticks(*level_, state(), seat, errand.fixture);
        errand.hold_ticks = any_of(random_, {1, work / 2, work - 1, work, work + 1});
    }
    errand.from_the_side = one_in(random_, 6);
    if (level_->hazards.throwing && !state().cooks[seat].hand.empty() && one_in(random_, neglects_ ? 2 : 4)) {
        errand.button = throw_button;
    }
    errands_.give(state(), seat, errand);
}

[[gnu::noinline]] void Crew::contest(Seat seat, const PerCook<FixtureId>& goals) {
    const FixtureId theirs = goals[random_.below(state().crew)];
    if (theirs == no_fixture || one_in(random_, 4)) {
        return tinker(seat);
    }
    errands_.give(state(), seat,
                  {.fixture = theirs,
                   .cue = Cue::rival,
                   .press_at = state().tick + random_.between(10, 60),
                   .from_the_side = !one_in(random_, 4)});
}

Control Crew::slip(Seat seat, Control planned) {
    Cook& cook = cooks_[seat];
    if (state().tick >= cook.until && one_in(random_, 30)) {
        if (one_in(random_, 2)) {
            tinker(seat);
        } else {
            // The button that was down may stay down while the cook walks off.
            const Control any = any_control();
            cook.control = {any.move, any_of(random_, {planned.buttons, any.buttons})};
            cook.until = state().tick + random_.between(1, 6);
        }
    }
    return state().tick < cook.until ? cook.control : planned;
}

[[gnu::noinline]] void Crew::snipe(Seat seat, FixtureId id) {
    // Later steps of a recipe come up less often, so they get more of the waiting.
    const FixtureKind kind = level_->fixtures[id].kind;
    if (!one_in(random_, kind == FixtureKind::serve ? 1 : kind == FixtureKind::spawn_shelf ? 8 : 3)) {
        return;
    }
    if (one_in(random_, 3)) {
        const Cue cue = kind == FixtureKind::serve || one_in(random_, 2) ? Cue::rival : Cue::anyone;
        errands_.give(state(), seat,
                      {.fixture = id,
                       .cue = cue,
                       .press_at = state().tick + std::min(patience_, 80),
                       .from_the_side = true});
    } else if (const std::optional<Errand> timed = on_a_timer(seat, id, patience_)) {
        errands_.give(state(), seat, *timed);
    }
}

}  // namespace undercooked
