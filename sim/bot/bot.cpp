#include "sim/bot/bot.hpp"

#include "sim/bot/dispatch.hpp"
#include "sim/bot/footwork.hpp"
#include "sim/bot/traffic.hpp"
#include "sim/bot/tricks.hpp"

namespace undercooked {

/// All but those that only move a cook or change the floor, which are for the feet to deal with.
static bool changes_plans(EventType type) {
    using enum EventType;
    return type != dashed && type != overheated && type != fizzled && type != stunned &&
           (type < spill_warned || type > spill_dried) && (type < gate_warned || type > gate_opened);
}

struct Bot::Mind {
    /// Events prompt most thinking; this catches what only time changes, such as a batch nearly done.
    static constexpr Tick rethink_ticks = 16;

    Mind(const Level& level, Tick pause) : scene(level), hesitation(pause) {}

    void observe(const State& state, const Events& events, Seats seats) {
        scene.state = &state;
        scene.nodes.resize(state.crew);
        for (Seat seat = 0; seat < state.crew; ++seat) {
            scene.nodes[seat] = scene.floor.at(cell_of(state.position[seat]));
        }
        if (seats != scene.bots) {
            scene.bots = seats;
            think_at = 0;
        }
        for (const Event& event : events) {
            note(event);
        }
    }

    void note(const Event& event) {
        const bool ours = event.cook != no_seat && scene.is_bot(event.cook);
        if (event.type == EventType::thrown && ours) {
            // Food in the air is in nobody's stock, so plans made now would go and fetch another.
            thinks_after = scene.state->hazards.flights[event.cook].lands_at;
        }
        if (ours && event.type != EventType::work_started && event.tick < thinks_after) {
            scene.errands[event.cook] = {};
        }
        if (ours && is_primary(event.type)) {
            rests_until[event.cook] = event.tick + hesitation;
        }
        if (event.type == EventType::plated) {
            bot::finish_project(scene, projects, event);
        }
        const bool ruined = event.type == EventType::burnt || event.type == EventType::spoiled;
        habits.wary = ruined || (habits.wary && event.type != EventType::served);
        if (event.type == EventType::spoiled && ours) {
            scene.fussiness = 2 * max_portions;
        } else if (event.type == EventType::trashed || event.type == EventType::served) {
            scene.fussiness = event.type == EventType::served ? 0 : std::max(0, scene.fussiness - 1);
        }
        if (event.type == EventType::denied ? ours : changes_plans(event.type)) {
            think_at = 0;
        }
    }

    [[gnu::noinline]] void think() {
        if (!knows_access) {
            scene.access = Access(scene.level, scene.floor, scene.passing, scene.distinct_places());
            knows_access = true;
        }
        bot::list_needs(scene, projects, stocks, needs);
        bot::dispatch(scene, needs, habits);
        think_at = scene.state->tick + rethink_ticks;
    }

    Control control(Seat seat) {
        const State& state = *scene.state;
        const bot::Errand& errand = scene.errands[seat];
        const Node next = traffic.next(seat);
        if (traffic.must_mill_about(seat)) {
            return bot::stray(seat, state.tick - state.tick % bot::Wriggle::stray_ticks);
        }
        if (state.tick < rests_until[seat] && state.working_at[seat] == no_fixture) {
            return {};
        }
        if (errand.press && errand.fixture != no_fixture && next == scene.nodes[seat] &&
            !traffic.giving_way(seat) && scene.steps(next, errand.fixture) == 0) {
            return bot::use(scene.level, state, seat, errand.fixture);
        }
        Control walk = bot::walk_to(scene.level, state, seat, scene.floor[next].cell);
        if (!scene.level.plain && next != scene.nodes[seat] && !traffic.giving_way(seat)) {
            walk.buttons = bot::trick(scene, seat, walk.move);
        }
        return walk;
    }

    bot::Scene scene;
    bot::Traffic traffic{scene};
    bot::Projects projects;
    bot::Stocks stocks;
    bot::Needs needs;
    bot::Habits habits;
    PerCook<bot::Wriggle> wriggles{};
    Tick hesitation;
    PerCook<Tick> rests_until{};
    Tick think_at = 0;
    Tick thinks_after = 0;
    bool knows_access = false;
};

Bot::Bot(const Level& level, Tick hesitation) : mind_(std::make_unique<Mind>(level, hesitation)) {}
Bot::Bot(Bot&&) noexcept = default;
Bot& Bot::operator=(Bot&&) noexcept = default;
Bot::~Bot() = default;

// Flattened, as a tick is many small steps for each cook. Those that are rare stay out of line.
[[gnu::flatten]] PerCook<Control> Bot::controls(const State& state, const Events& events, Seats seats) {
    Mind& mind = *mind_;
    PerCook<Control> controls{};
    mind.observe(state, events, seats & first_seats(state.crew));
    if (mind.scene.bots == 0 || state.verdict != Verdict::playing) {
        return controls;
    }
    if (state.tick >= std::max(mind.think_at, mind.thinks_after)) {
        mind.think();
    }
    if (!mind.traffic.steer(mind.habits.wary)) {
        mind.knows_access = false;
        mind.think_at = 0;
    }
    for (Seat seat = 0; seat < state.crew; ++seat) {
        if (mind.scene.is_bot(seat)) {
            controls[seat] = mind.wriggles[seat].adjust(state, seat, mind.control(seat));
        }
    }
    return controls;
}

void Bot::drive(const State& state, const Events& events, Seats seats, InputBuilder& inputs) {
    const PerCook<Control> wanted = controls(state, events, seats);
    for (Seat seat = 0; seat < state.crew; ++seat) {
        if ((seats & seat_bit(seat)) != 0) {
            inputs.set(seat, wanted[seat]);
        }
    }
}

void Bot::leave_plating_to_people(bool leave) {
    mind_->habits.leaves_plating = leave;
}

FixtureId Bot::goal(Seat seat) const {
    return mind_->scene.errands[seat].fixture;
}

}  // namespace undercooked
