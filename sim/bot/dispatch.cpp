#include "sim/bot/dispatch.hpp"

#include <bit>
#include <bitset>

#include "sim/bot/bookings.hpp"

namespace undercooked::bot {
namespace {

/// How long a cook whose hand is wanted waits for somewhere to put its food, before throwing it away.
constexpr Tick patience_ticks = 40;
/// Allows for turning, pressing and being in each other's way.
constexpr Tick spare_ticks = 30;

class Dispatcher {
public:
    Dispatcher(Scene& scene, const Needs& needs, Habits& habits)
        : scene_(scene), state_(*scene.state), needs_(needs), habits_(habits), bookings_(scene, needs) {}

    void run() {
        keep_work_going();
        fight_fires();
        for (const Need& need : needs_) {
            meet(need);
        }
        for (Seat seat = 0; seat < state_.crew; ++seat) {
            if (stuck_[seat].need != nullptr) {
                wait_with_food(seat);
            } else if (scene_.is_bot(seat) && !scene_.hand(seat).empty() &&
                       errands_[seat].fixture == no_fixture) {
                get_rid_of_food(seat);
            }
        }
        tidy_up();
        for (Seat seat = 0; seat < max_cooks; ++seat) {
            const Errand& old = scene_.errands[seat];
            errands_[seat].since = errands_[seat].fixture == old.fixture ? old.since : state_.tick;
            Tick& stuck_since = habits_.stuck_since[seat];
            stuck_since = stuck_[seat].need == nullptr ? 0 : (stuck_since == 0 ? state_.tick : stuck_since);
        }
        scene_.errands = errands_;
    }

private:
    /// A cook whose food has nowhere to go, and whether a more urgent need wants its hand.
    struct Stuck {
        const Need* need = nullptr;
        bool hand_wanted = false;
    };

    /// Whether a batch that the cook could fetch would burn before this chop is done.
    bool chops_too_long(Seat seat, FixtureId id) {
        const Fixture& board = scene_.fixture(id);
        if (scene_.kind(id) != FixtureKind::chop_board || board.food.empty()) {
            return false;
        }
        const Tick left = scene_.level.items[board.food.portions[0].item].chop_ticks - board.progress;
        return std::ranges::any_of(scene_.access.all(FixtureKind::stove), [&](FixtureId stove) {
            return scene_.fixture(stove).phase == StovePhase::cooked &&
                   (scene_.access.users(stove) & seat_bit(seat)) != 0 &&
                   ticks_to_burn(stove) < left + ticks_to(seat_bit(seat), stove) + spare_ticks;
        });
    }

    void keep_work_going() {
        for (Seat seat = 0; seat < state_.crew; ++seat) {
            const FixtureId id = state_.working_at[seat];
            if (scene_.mid_work(seat) &&
                (!scene_.is_bot(seat) || (scene_.errands[seat].fixture == id && !chops_too_long(seat, id)))) {
                attended_.set(id);
                errands_[seat] = {scene_.is_bot(seat) ? id : no_fixture, true};
            } else if (scene_.is_bot(seat) && scene_.hand(seat).empty()) {
                free_ |= seat_bit(seat);
            }
        }
    }

    /// Washing a stove that only smokes keeps it from catching fire.
    void fight_fires() {
        for (const Fire& fire : state_.hazards.fires) {
            if (fire.lit() || fire.source == fire.fixture) {
                send(scene_.access.users(fire.fixture), fire.fixture);
            }
        }
    }

    /// The free cook among `able` who is nearest to the fixture.
    Seat nearest_free(Seats able, FixtureId id) {
        Seat best = no_seat;
        for (Seat seat = 0; seat < state_.crew; ++seat) {
            if ((able & free_ & seat_bit(seat)) != 0 &&
                (best == no_seat || bookings_.cost(seat, id) < bookings_.cost(best, id))) {
                best = seat;
            }
        }
        return best;
    }

    /// Sends one of `able` to use the fixture with an empty hand.
    void send(Seats able, FixtureId id) {
        if (attended_.test(id)) {
            return;
        }
        const Seat seat = nearest_free(able, id);
        if (seat == no_seat) {
            hands_wanted_ |= able;
            return;
        }
        const Fixture& fixture = scene_.fixture(id);
        errands_[seat] = {id, fixture.phase != StovePhase::cooking};
        free_ &= ~seat_bit(seat);
        attended_.set(id, scene_.kind(id) != FixtureKind::spawn_shelf || !fixture.food.empty());
    }

    /// Books the food's next stop. Returns it if it is ready, and otherwise has it cleared.
    FixtureId next_stop(const Need& need, Seat carrier) {
        const Bookings::Stop stop = bookings_.book(need, carrier);
        if (stop.ready) {
            return stop.fixture;
        }
        if (stop.fixture != no_fixture && scene_.fixture(stop.fixture).phase != StovePhase::cooking) {
            clear(stop.fixture);
        }
        return no_fixture;
    }

    /// Has the fixture's food taken off, by a cook who can carry it on if one is free.
    void clear(FixtureId id) {
        const Need* owner = bookings_.owner(id);
        const Seats users = scene_.access.users(id);
        const Seats onward = owner != nullptr ? takers(scene_, id, owner->leg) & users : 0;
        send((onward & free_) != 0 ? onward : users, id);
    }

    void meet(const Need& need) {
        switch (need.kind) {
            case NeedKind::carry:
                return need.holder != no_seat ? carry_on(need) : collect(need, need.at);
            case NeedKind::fetch:
                return fetch(need);
            case NeedKind::plate: {
                const Seats servers = takers(scene_, need.at, leg_to_window(scene_.access));
                return send(habits_.leaves_plating ? 0 : servers, need.at);
            }
            case NeedKind::wash:
                return wash();
        }
    }

    void carry_on(const Need& need) {
        const Seat seat = need.holder;
        if (!scene_.is_bot(seat) || errands_[seat].fixture != no_fixture) {
            return;
        }
        const FixtureId stop = next_stop(need, seat);
        if (stop == no_fixture) {
            stuck_[seat] = {&need, (hands_wanted_ & seat_bit(seat)) != 0};
        } else {
            errands_[seat] = {stop, need.ordered || scene_.kind(stop) != FixtureKind::serve};
        }
    }

    /// Foods that are alike can swap needs. Without this, a cook would pick one up for a need that can go
    /// on, find it matched to an earlier one that cannot, and put it down again.
    bool swap_with_stuck(const Need& need, Seat taker) {
        for (Seat seat = 0; seat < state_.crew; ++seat) {
            if (stuck_[seat].need != nullptr && scene_.hand(seat).portions == need.portions &&
                !scene_.hand(seat).plated && need.leg.passes[seat] <= need.leg.passes[taker]) {
                errands_[seat] = {next_stop(need, seat), true};
                if (errands_[seat].fixture != no_fixture) {
                    stuck_[seat] = {};
                }
                return true;
            }
        }
        return false;
    }

    /// Parks food that has nowhere to go; failing that, holds it until the hand is wanted.
    void wait_with_food(Seat seat) {
        const Tick since = habits_.stuck_since[seat];
        const Leg& leg = stuck_[seat].need->leg;
        errands_[seat] = {park(seat), true};
        if (errands_[seat].fixture != no_fixture) {
            stuck_[seat] = {};
        } else if (stuck_[seat].hand_wanted && since != 0 && state_.tick - since >= patience_ticks) {
            get_rid_of_food(seat);
        } else if (leg.station == FixtureKind::serve && leg.passes[seat] == 0) {
            errands_[seat] = {any(seat, FixtureKind::serve), false};
        }
    }

    /// Has the food picked up from where it lies, but only if it has somewhere to go.
    void collect(const Need& need, FixtureId at) {
        const FixtureKind kind = scene_.kind(at);
        if (const FixtureId end = scene_.access.end_of(at); end != at) {
            if (!scene_.fixture(end).food.empty() && bookings_.can_clear(need, end)) {
                clear(end);
            }
            return bookings_.book_conveyor(at);
        }
        if (kind == FixtureKind::chop_board && scene_.fixture(at).food.lone_raw()) {
            return send(scene_.access.users(at), at);
        }
        const Seats able = takers(scene_, at, need.leg) & scene_.bots;
        if (able == 0 || (kind == FixtureKind::stove && !batch_is_due(need, able))) {
            return;
        }
        const Seat nearest = nearest_free(able, at);
        const Seat carrier = nearest != no_seat ? nearest : static_cast<Seat>(std::countr_zero(able));
        const bool perishes = kind == FixtureKind::stove || kind == FixtureKind::chop_board;
        if (!perishes && swap_with_stuck(need, carrier)) {
            return;
        }
        // Once a batch has burnt, saving one comes before clearing its way, which may take the only free
        // cook.
        if (kind == FixtureKind::stove && habits_.wary) {
            send(able, at);
        }
        if (next_stop(need, carrier) != no_fixture ||
            (perishes && bookings_.parking(carrier) != no_fixture) ||
            (kind == FixtureKind::stove && ticks_to_burn(at) < ticks_to(able, at) + spare_ticks)) {
            send(able, at);
        }
    }

    /// The shelf that leaves the fewest passes, and of those the nearest to a cook who can use it.
    void fetch(const Need& need) {
        FixtureId best = no_fixture;
        int best_cost = 0;
        for (const FixtureId shelf : scene_.access.all(FixtureKind::spawn_shelf)) {
            const Seats able = scene_.level.fixtures[shelf].item == need.portions[0].item
                                   ? takers(scene_, shelf, need.leg)
                                   : 0;
            if (able == 0) {
                continue;
            }
            const Seat seat = nearest_free(able, shelf);
            const int cost = 2000 * need.leg.passes[std::countr_zero(able)] +
                             ((able & scene_.bots) == 0 ? 10'000 : 0) +
                             (seat == no_seat ? 1000 : bookings_.cost(seat, shelf));
            if (best == no_fixture || cost < best_cost) {
                best = shelf;
                best_cost = cost;
            }
        }
        if (best != no_fixture) {
            collect(need, best);
        }
    }

    Tick ticks_to(Seats able, FixtureId id) {
        int steps = Floor::unreachable;
        for (Seat seat = 0; seat < state_.crew; ++seat) {
            steps =
                (able & seat_bit(seat)) != 0 ? std::min(steps, scene_.steps(scene_.nodes[seat], id)) : steps;
        }
        return steps * scene_.ticks_per_step();
    }

    [[nodiscard]] Tick ticks_to_burn(FixtureId stove) const {
        return scene_.fixture(stove).cooked_at + state_.tuning.burn_after_ticks - state_.tick;
    }

    /// Whether to set off for a batch: it is about to be done, and no other portion can join it in time.
    bool batch_is_due(const Need& need, Seats able) {
        const Fixture& stove = scene_.fixture(need.at);
        const Tick walk = ticks_to(able, need.at);
        if (habits_.wary) {
            return true;
        }
        if (need.more_to_cook && count_of(stove.food.portions) < stove_portions) {
            return ticks_to_burn(need.at) < walk + 2 * spare_ticks;
        }
        return stove.cooked_at - state_.tick <= walk + spare_ticks / 2;
    }

    void wash() {
        const std::span<const FixtureId> sinks = scene_.access.all(FixtureKind::sink);
        if (state_.dirty_plates == 0 ||
            std::ranges::any_of(sinks, [&](FixtureId id) { return attended_.test(id); })) {
            return;
        }
        FixtureId best = no_fixture;
        int best_cost = 0;
        for (const FixtureId sink : sinks) {
            const Seat seat = nearest_free(scene_.access.users(sink), sink);
            if (seat != no_seat && (best == no_fixture || bookings_.cost(seat, sink) < best_cost)) {
                best = sink;
                best_cost = bookings_.cost(seat, sink);
            }
        }
        if (best == no_fixture) {
            hands_wanted_ |= scene_.access.users(FixtureKind::sink);
        } else {
            send(scene_.access.users(best), best);
        }
    }

    FixtureId any(Seat seat, FixtureKind kind) {
        return bookings_.nearest(seat, kind, [](FixtureId) { return true; });
    }

    FixtureId park(Seat seat) {
        const FixtureId counter = bookings_.parking(seat);
        if (counter != no_fixture) {
            bookings_.book_parking(counter);
        }
        return counter;
    }

    /// Back on its shelf or on a spare counter if it can, for the trash costs points.
    void get_rid_of_food(Seat seat) {
        const Food& food = scene_.hand(seat);
        FixtureId stop = bookings_.nearest(seat, FixtureKind::spawn_shelf, [&](FixtureId id) {
            return food.lone_raw() && scene_.level.fixtures[id].item == food.portions[0].item;
        });
        if (stop == no_fixture && scene_.usable(food)) {
            stop = park(seat);
        }
        errands_[seat] = {stop != no_fixture ? stop : any(seat, FixtureKind::trash), true};
    }

    void tidy_up() {
        for (const FixtureId stove : scene_.access.all(FixtureKind::stove)) {
            if (scene_.fixture(stove).phase == StovePhase::dirty) {
                send(scene_.access.users(stove), stove);
            }
        }
        wash();
    }

    Scene& scene_;
    const State& state_;
    const Needs& needs_;
    Habits& habits_;
    Bookings bookings_;
    PerCook<Errand> errands_{};
    /// The bot's cooks with an empty hand and no errand yet.
    Seats free_ = 0;
    /// Those who could meet a need that is still unmet, if their hands were empty.
    Seats hands_wanted_ = 0;
    PerCook<Stuck> stuck_{};
    std::bitset<max_fixtures> attended_;
};

}  // namespace

void dispatch(Scene& scene, const Needs& needs, Habits& habits) {
    Dispatcher(scene, needs, habits).run();
}

}  // namespace undercooked::bot
