#include "properties/support/scene.hpp"

#include <gtest/gtest.h>

#include "sim/kernel/step.hpp"

namespace undercooked::drawn {
namespace {

Food as_it_stands(const Food& food, Tick now) {
    return {.portions = food.portions,
            .quality = static_cast<std::int16_t>(food.quality_at(now)),
            .plated = food.plated};
}

}  // namespace

Scene::Scene(const Rows& rows, const Tweak& tweak, std::uint64_t seed)
    : kitchen_(kitchen_from(rows, tweak)),
      state_(start_state(level(), seed, static_cast<int>(level().starts.size()))) {}

Scene& Scene::edit(const std::function<void(State&)>& change) {
    change(state_);
    state_.caches = {};
    checker_.reset();
    return *this;
}

Food Scene::issue(Food made, std::uint8_t decay) {
    for (const Portion portion : used(made.portions)) {
        ++state_.ledger[portion.item].taken;
    }
    if (decay > 0 && made.quality > 0) {
        made.decay = decay;
        made.since = state_.tick;
    }
    return made;
}

Scene& Scene::holding(Food held, Seat seat) {
    const bool prepared =
        std::ranges::any_of(held.portions, [](Portion one) { return one.form > Form::raw; });
    return edit(
        [&](State& state) { state.cooks[seat].hand = issue(held, prepared ? state.tuning.hand_decay : 0); });
}

Scene& Scene::with(Food lying, Cell cell) {
    const bool board = level().fixtures[id_at(cell)].kind == FixtureKind::chop_board;
    return edit([&](State& state) {
        state.fixtures[id_at(cell)].food = issue(lying, board ? state.tuning.board_decay : 0);
    });
}

Scene& Scene::with_cooked_batch(Cell cell) {
    return edit([&](State& state) {
        state.fixtures[id_at(cell)] = {
            .food = issue(food({cooked(rice)}), 0), .cooked_at = state.tick, .phase = StovePhase::cooked};
    });
}

Scene& Scene::with_order(RecipeId recipe) {
    return edit([&](State& state) {
        state.orders.push_back(
            {++state.orders_added, state.tick, state.tick + level().orders.deadline_ticks, recipe});
    });
}

Scene& Scene::with_dirty_plates(int count) {
    return edit([&](State& state) {
        state.dirty_plates = count;
        state.clean_plates = level().plates - count;
    });
}

Scene& Scene::with_score(int score) {
    return edit([&](State& state) { state.score = state.cooks[0].score = score; });
}

Scene& Scene::with_flames(Cell cell) {
    const FixtureId id = id_at(cell);
    return edit([&](State& state) {
        state.hazards.fires.push_back({state.tick, state.tick + 50, id, id, fire_generations});
    });
}

Scene& Scene::standing_at(int x, int y, Seat seat) {
    return edit([&](State& state) {
        state.position[seat] = {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
    });
}

Scene& Scene::facing(Cell way, Seat seat) {
    return edit([&](State& state) {
        state.aim[seat] = {static_cast<std::int16_t>(way.x), static_cast<std::int16_t>(way.y)};
    });
}

Scene& Scene::stunned_for(Tick ticks, Seat seat) {
    return edit([&](State& state) { state.stunned_until[seat] = state.tick + ticks; });
}

Scene& Scene::move(int x, int y, Seat seat) {
    inputs_.set(seat, {Move(x, y), inputs_.control(seat).buttons});
    return *this;
}

Scene& Scene::hold(Seat seat) {
    inputs_.set(seat, {inputs_.control(seat).move, act_button});
    return *this;
}

Scene& Scene::release(Seat seat) {
    inputs_.set(seat, {inputs_.control(seat).move, 0});
    return *this;
}

Scene& Scene::abort() {
    return command(Command::abort);
}

Scene& Scene::command(Command command) {
    inputs_.command(command);
    return *this;
}

Scene& Scene::tap(Buttons buttons, Seat seat) {
    inputs_.set(seat, {inputs_.control(seat).move, buttons});
    return wait(1).release(seat);
}

Scene& Scene::wait(Tick ticks) {
    if (!checker_) {
        checker_.emplace(level(), state_);
    }
    Events events;
    for (; ticks > 0; --ticks) {
        const Input& input = inputs_.next();
        step(level(), state_, input, events);
        log_.insert(log_.end(), events.begin(), events.end());
        const std::optional<Failure> failure = checker_->after_step(input, state_, events);
        if (failure && failure->clause != "no_trash" && failure->clause != "no_sink") {
            ADD_FAILURE() << failure->check << " at tick " << failure->tick << ": " << failure->message;
            break;
        }
    }
    return *this;
}

Event Scene::press(Seat seat) {
    if (state_.buttons[seat] != 0) {
        release(seat).wait(1);
    }
    return hold(seat).wait(1).release(seat).answer(seat);
}

Food Scene::hand(Seat seat) const {
    return as_it_stands(state_.cooks[seat].hand, state_.tick);
}

Food Scene::food_at(Cell cell) const {
    return as_it_stands(fixture(cell).food, state_.tick);
}

std::vector<Event> Scene::events(EventType type) const {
    std::vector<Event> found = log_;
    std::erase_if(found, [&](const Event& event) { return event.type != type; });
    return found;
}

std::vector<Tick> Scene::ticks_of(EventType type) const {
    std::vector<Tick> ticks;
    for (const Event& event : events(type)) {
        ticks.push_back(event.tick);
    }
    return ticks;
}

Event Scene::answer(Seat seat) const {
    const auto found = std::find_if(log_.rbegin(), log_.rend(), [&](const Event& event) {
        return event.cook == seat && is_primary(event.type);
    });
    if (found == log_.rend()) {
        ADD_FAILURE() << "cook " << int{seat} << " has had no primary event";
        return {};
    }
    return *found;
}

}  // namespace undercooked::drawn
