// Part of `no_deadlock`: every timer is bounded and none is overdue.
#include "sim/check/deadlines.hpp"

namespace undercooked::check {
namespace {

void check_spoiling(const Inspection& seen, const Food& food, Involved where) {
    if (food.decay == 0) {
        return;
    }
    recheck_by(seen, std::int64_t{food.since} + food.quality / food.decay);
    const std::int64_t age = std::int64_t{seen.state.tick} - food.since;
    if (age < 0 || age * food.decay >= food.quality) {
        seen.fail("spoiling", where, "food that had quality {} at tick {} should have spoiled by now",
                  {food.quality, food.since});
    }
}

void check_stove(const Inspection& seen, FixtureId id) {
    const Fixture& stove = seen.state.fixtures[id];
    const Involved where{.fixture = id};
    const Tick burn_after = seen.state.tuning.burn_after_ticks;
    const std::int64_t burns_at = std::int64_t{stove.cooked_at} + burn_after;
    std::int64_t cook_ticks = 0;
    bool all_cooked = true;
    for (const Portion portion : used(stove.food.portions)) {
        cook_ticks += portion.form == Form::cooked ? 0 : seen.level.items[portion.item].cook_ticks;
        all_cooked &= portion.form == Form::cooked;
    }
    if (stove.food.empty() || stove.phase == StovePhase::idle) {
        seen.fail("stove_idle", where, "{fixture} holds food while idle, or is busy without any");
    } else if (stove.phase == StovePhase::cooking) {
        if (!pending(seen, stove.cooked_at, cook_ticks)) {
            seen.fail("cooking", where, "{fixture} is cooking until tick {}, with {} ticks' worth of food",
                      {stove.cooked_at, cook_ticks});
        }
    } else if (!all_cooked) {
        seen.fail("uncooked", where, "{fixture} has stopped cooking, with a portion that is not cooked");
    } else if (stove.phase == StovePhase::cooked
                   ? !pending(seen, burns_at, burn_after)
                   : stove.cooked_at > seen.state.tick - seen.level.tuning.burn_after_ticks) {
        seen.fail("burning", where, "{fixture} was done at tick {}, so it burns at {}, not sooner or later",
                  {stove.cooked_at, burns_at});
    }
}

void check_work_left(const Inspection& seen, FixtureId id) {
    const Fixture& fixture = seen.state.fixtures[id];
    const bool chopping = seen.level.fixtures[id].kind == FixtureKind::chop_board && fixture.food.lone_raw();
    const bool washing =
        seen.level.fixtures[id].kind == FixtureKind::sink || fixture.phase == StovePhase::dirty;
    Tick needed = 1;
    if (chopping) {
        needed =
            (seen.level.items[fixture.food.portions[0].item].chop_ticks * seen.state.tuning.chop_percent +
             99) /
            100;
    } else if (washing) {
        needed = seen.state.tuning.wash_ticks;
    }
    if (fixture.progress < 0 || fixture.progress >= needed) {
        seen.fail("work_overdue", {.fixture = id},
                  "{fixture} has had {} ticks of work, and can hold at most {}",
                  {fixture.progress, needed - 1});
    }
}

void check_trashing(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const int most = state.working_at[seat] == no_fixture ? 0 : state.tuning.trash_ticks - 1;
    if (state.cooks[seat].trash_progress > most) {
        seen.fail("trash", {seat}, "cook {} has held food over a trash for {} ticks, and can have at most {}",
                  {seat, state.cooks[seat].trash_progress, most});
    }
}

void check_cook_timers(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    check_spoiling(seen, state.cooks[seat].hand, {seat});
    if (state.stunned_until[seat] > state.tick + seen.level.tuning.stun_ticks) {
        seen.fail("stun", {seat}, "cook {} is stunned until tick {}", {seat, state.stunned_until[seat]});
    }
    check_trashing(seen, seat);
}

void check_order_timers(const Inspection& seen) {
    const State& state = seen.state;
    const OrderRules& rules = seen.level.orders;
    for (const Order& order : state.orders) {
        const std::int64_t longest =
            order.banquet != 0
                ? seen.level.shift.banquet_deadline_ticks
                : (std::int64_t{rules.deadline_ticks} * state.tuning.deadline_percent + 99) / 100;
        if (!pending(seen, order.expires_at, longest)) {
            seen.fail("order_expiry", {}, "order {} is live, and expires at tick {}",
                      {order.number, order.expires_at});
        }
    }
    const Tick longest = std::max({rules.max_interval_ticks, full_rail_retry_ticks, first_order_tick});
    if (!pending(seen, state.next_order_at, longest)) {
        seen.fail("order_due", {}, "the next order is due at tick {}, which is past or over {} ticks away",
                  {state.next_order_at, longest});
    }
}

void check_stock_timers(const Inspection& seen) {
    const State& state = seen.state;
    seen.memory.recheck_at = never;
    for (Seat seat = 0; seat < state.crew; ++seat) {
        check_cook_timers(seen, seat);
    }
    for (const FixtureId id : seen.memory.in_use) {
        check_spoiling(seen, state.fixtures[id].food, {.fixture = id});
        check_work_left(seen, id);
        if (seen.level.fixtures[id].kind == FixtureKind::stove) {
            check_stove(seen, id);
        }
    }
    check_order_timers(seen);
    if (!seen.level.plain) {
        check_hazard_timers(seen);
    }
}

}  // namespace

void check_timers(const Inspection& seen) {
    const State& state = seen.state;
    if (!seen.quiet) {
        check_stock_timers(seen);
    } else if (!nobody_works(state)) {
        for (Seat seat = 0; seat < state.crew; ++seat) {
            if (state.working_at[seat] != no_fixture) {
                check_trashing(seen, seat);
                check_work_left(seen, state.working_at[seat]);
            }
        }
    }
    const bool due = state.tick >= state.ends_at &&
                     (!seen.level.shift.endless() || state.tick - state.ends_at >= most_overtime_ticks ||
                      (state.tick > state.ends_at && state.missed > seen.before.missed));
    if (state.verdict == Verdict::playing && (due || seen.input.command == Command::abort)) {
        seen.fail("round_ends", {}, "the round goes on after an abort, or after its buzzer at tick {}",
                  {state.ends_at});
    }
}

}  // namespace undercooked::check
