#include "fuzz/rig/drivers/crew.hpp"

#include "sim/generate/draws.hpp"

namespace undercooked {

Crew::Crew(Trial& trial)
    : trial_(&trial),
      level_(&trial.round().level()),
      random_(trial.state().seed, "crew"),
      errands_(*level_),
      extra_buttons_(level_->buttons & ~act_button),
      corner_{any_of(random_, {-1, 1}), any_of(random_, {-1, 1})},
      patience_(any_of(random_, {30, 200, 200, 850})),
      neglects_(one_in(random_, 3)),
      frantic_(one_in(random_, 4)) {
    for (FixtureId id = 0; id < static_cast<FixtureId>(level_->fixtures.size()); ++id) {
        const auto kind = static_cast<std::size_t>(level_->fixtures[id].kind);
        by_kind_.resize(std::max(by_kind_.size(), kind + 1));
        by_kind_[kind].push_back(id);
    }
    std::vector<FixtureId>& conveying = by_kind_.emplace_back();
    for (const FixtureId id : level_->conveyors) {
        conveying.insert(conveying.end(), {id, level_->fixtures[id].feeds});
    }
    std::erase(by_kind_, std::vector<FixtureId>());
    if (!level_->conveyors.empty() && !one_in(random_, 3)) {
        focus_ = &by_kind_.back();
    } else if (one_in(random_, 3)) {
        focus_ = &by_kind_[random_.below(by_kind_.size())];
    }
}

const std::vector<FixtureId>& Crew::fixtures_of(FixtureKind kind) const {
    const auto found =
        std::ranges::find(by_kind_, kind, [&](const auto& ids) { return level_->fixtures[ids[0]].kind; });
    return found == by_kind_.end() ? by_kind_.front() : *found;
}

void Crew::set_habit(Seat seat, Habit habit) {
    cooks_[seat].habit = habit;
    bot_seats_ &= ~seat_bit(seat);
    if (habit >= Habit::bot) {
        bot_seats_ |= seat_bit(seat);
        if (!bot_) {
            bot_.emplace(*level_);
        }
    }
}

void Crew::hold(Seat seat, Control control) {
    set_habit(seat, Habit::steady);
    errands_.cancel(seat);
    cooks_[seat].control = control;
}

Control Crew::act_on_habit(Seat seat, Control planned, PerCook<FixtureId>& goals) {
    Cook& cook = cooks_[seat];
    switch (cook.habit) {
        case Habit::steady:
            return cook.control;
        case Habit::random:
            return any_control();
        case Habit::masher:
            return mash(cook);
        case Habit::crowder:
            return crowd(cook);
        case Habit::tinker:
            tinker(seat);
            break;
        case Habit::rival:
            contest(seat, goals);
            break;
        case Habit::clumsy:
            return slip(seat, planned);
        case Habit::sniper:
            if ((planned.buttons & ~state().buttons[seat] & act_button) != 0 && goals[seat] != no_fixture) {
                snipe(seat, goals[seat]);
            }
            break;
        case Habit::idle:
        case Habit::bot:
            break;
    }
    return planned;
}

// Flattened, as a tick is many small steps for each cook. Those that are rare stay out of line.
[[gnu::flatten]] void Crew::drive() {
    const Seat crew = state().crew;
    PerCook<Control> controls{};
    PerCook<FixtureId> goals{};
    Seats at_liberty = 0;
    for (Seat seat = 0; seat < crew; ++seat) {
        at_liberty |= errands_.busy(seat) ? 0 : seat_bit(seat);
    }
    const Seats planned = bot_seats_ & at_liberty;
    if (bot_) {
        controls = bot_->controls(state(), trial_->round().events(), planned);
    }
    for (Seat seat = 0; seat < crew; ++seat) {
        goals[seat] = (planned & seat_bit(seat)) != 0 ? bot_->goal(seat) : errands_.goal(seat);
    }
    for (Seat seat = 0; seat < crew; ++seat) {
        if ((at_liberty & seat_bit(seat)) != 0) {
            controls[seat] = act_on_habit(seat, controls[seat], goals);
        }
    }
    errands_.steer(state(), controls, goals);
    for (Seat seat = 0; (extra_buttons_ != 0 || frantic_) && seat < crew; ++seat) {
        const Habit habit = cooks_[seat].habit;
        if (habit == Habit::tinker || habit == Habit::rival || habit == Habit::clumsy ||
            habit == Habit::crowder) {
            controls[seat].buttons ^= stray_buttons(seat);
        }
    }

    // One draw gives any of the 24 orders.
    PerCook<Seat> arrival{0, 1, 2, 3};
    std::uint32_t draw = random_.below(24);
    for (std::uint32_t rest = crew; rest > 0; draw /= rest--) {
        std::swap(arrival[draw % rest], arrival[rest - 1]);
        trial_->set(arrival[rest - 1], controls[arrival[rest - 1]]);
    }
}

}  // namespace undercooked
