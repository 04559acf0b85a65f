// `bounds`: speed, score, streak, quality and rail size are in range, and a decided round is frozen.
#include <tuple>

#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

/// Rounding a turn to whole thousandths may overshoot the top speed by less than this.
constexpr int speed_rounding = 2;

void check_speed(const Inspection& seen, Seat seat) {
    const State& state = seen.state;
    const Point velocity = state.velocity[seat];
    const std::int64_t limit = state.tuning.top_speed + speed_rounding;
    if (std::int64_t{velocity.x} * velocity.x + std::int64_t{velocity.y} * velocity.y > limit * limit) {
        seen.fail("speed", {seat}, "cook {} has velocity ({}, {}), above the top speed of {}",
                  {seat, velocity.x, velocity.y, state.tuning.top_speed});
    }
    if (state.tick <= seen.before.stunned_until[seat] && state.position[seat] != seen.before.position[seat]) {
        seen.fail("pinned", {seat}, "cook {} moved while stunned", {seat});
    }
}

void check_quality(const Inspection& seen, const Food& food, int decay, Involved where) {
    if (food.quality < 0 || food.quality > full_quality) {
        seen.fail("quality", where, "food has quality {}, outside 0 to {}", {food.quality, full_quality});
    }
    const int expected = food.quality > 0 ? decay : 0;
    if (food.decay != expected) {
        seen.fail("decay", where, "food loses {} quality a tick, where it should lose {}",
                  {food.decay, expected});
    }
}

void check_hand(const Inspection& seen, Seat seat) {
    const Food& hand = seen.state.cooks[seat].hand;
    bool prepared = false;
    for (const Portion portion : hand.portions) {
        prepared |= portion.form == Form::chopped || portion.form == Form::cooked;
    }
    check_quality(seen, hand, prepared ? seen.state.tuning.hand_decay : 0, {seat});
}

int capacity_of(FixtureKind kind) {
    switch (kind) {
        case FixtureKind::chop_board:
            return 1;
        case FixtureKind::stove:
            return stove_portions;
        case FixtureKind::spawn_shelf:
        case FixtureKind::counter:
        case FixtureKind::prep:
            return max_portions;
        default:
            return 0;
    }
}

void check_load(const Inspection& seen, FixtureId id) {
    const Food& food = seen.state.fixtures[id].food;
    const FixtureKind kind = seen.level.fixtures[id].kind;
    check_quality(seen, food, kind == FixtureKind::chop_board ? seen.state.tuning.board_decay : 0,
                  {.fixture = id});
    if (count_of(food.portions) > capacity_of(kind)) {
        seen.fail("capacity", {.fixture = id}, "{fixture} holds {} portions, and has room for {}",
                  {count_of(food.portions), capacity_of(kind)});
    }
}

void check_tallies(const Inspection& seen) {
    const State& state = seen.state;
    std::int64_t earned = 0;
    for (const Cook& cook : state.cooks) {
        earned += cook.score;
    }
    if (state.score < 0 || state.score > earned) {
        seen.fail("score", {}, "the score is {}, and the dishes served earned {}", {state.score, earned});
    }
    if (state.streak < 0 || state.streak > state.longest_streak || state.longest_streak > state.served) {
        seen.fail("streak", {}, "the streak is {} and the longest {}, with {} served",
                  {state.streak, state.longest_streak, state.served});
    }
    const std::int64_t on_rail = std::ranges::count(state.orders, 0, &Order::banquet);
    if (on_rail > seen.level.orders.max) {
        seen.fail("rail", {}, "the rail holds {} orders, and has room for {}",
                  {on_rail, seen.level.orders.max});
    }
    if (std::ssize(state.orders) - on_rail > seen.level.shift.banquet_size) {
        seen.fail("banquet", {}, "{} banquet dishes are ordered, and a banquet has {}",
                  {std::ssize(state.orders) - on_rail, seen.level.shift.banquet_size});
    }
}

void check_verdict(const Inspection& seen) {
    const State& state = seen.state;
    if (state.tick != seen.before.tick + 1) {
        seen.fail("tick", {}, "tick {} followed tick {}", {state.tick, seen.before.tick});
    }
    const bool endless = seen.level.shift.endless();
    const bool judged = !endless || state.verdict == Verdict::won || state.verdict == Verdict::lost;
    if (judged && (state.verdict == Verdict::won) != (state.score >= state.target)) {
        seen.fail("verdict", {}, "the verdict does not fit a score of {} against a target of {}",
                  {state.score, state.target});
    }
    if (state.verdict == Verdict::lost &&
        (endless ? state.decided_at <= state.ends_at : state.decided_at != state.ends_at)) {
        seen.fail("verdict", {}, "the round was lost at tick {}, and the buzzer is at {}",
                  {state.decided_at, state.ends_at});
    }
}

bool only_the_tick_changed(const Inspection& seen) {
    const auto motion = [](const State& state) {
        return std::tie(state.position, state.velocity, state.aim, state.buttons);
    };
    if (seen.state.tick != seen.before.tick + 1 || motion(seen.state) != motion(seen.before)) {
        return false;
    }
    if (same_stock(seen.level, seen.state, seen.before)) {
        return true;
    }
    State expected = seen.before;
    ++expected.tick;
    return seen.state == expected;
}

}  // namespace

void check_bounds(const Inspection& seen) {
    for (Seat seat = 0; seat < seen.state.crew; ++seat) {
        check_speed(seen, seat);
    }
    if (!seen.quiet) {
        for (Seat seat = 0; seat < seen.state.crew; ++seat) {
            check_hand(seen, seat);
            check_quality(seen, seen.state.hazards.flights[seat].food, 0, {seat});
        }
        for (const FixtureId id : seen.memory.in_use) {
            check_load(seen, id);
        }
        check_tallies(seen);
    }
    check_verdict(seen);
}

void check_frozen(const Inspection& seen) {
    if (!only_the_tick_changed(seen) || !seen.events.empty()) {
        seen.fail("frozen", {}, "the round was decided at tick {}, yet more than the tick changed",
                  {seen.before.decided_at});
    }
}

}  // namespace undercooked::check
