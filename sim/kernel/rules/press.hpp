// A press is never silent: it uses the fixture in reach, or is denied with a reason.
#pragma once

#include "sim/kernel/rules/chop_board.hpp"
#include "sim/kernel/rules/counter.hpp"
#include "sim/kernel/rules/prep.hpp"
#include "sim/kernel/rules/reach.hpp"
#include "sim/kernel/rules/sink.hpp"
#include "sim/kernel/rules/spawn_shelf.hpp"
#include "sim/kernel/rules/stove.hpp"
#include "sim/kernel/rules/stun.hpp"
#include "sim/kernel/rules/trash.hpp"
#include "sim/kernel/rules/window.hpp"

namespace undercooked::rules {

/// Why the press would be refused if the fixture stood as `fixture` does.
inline Denial refusal(const Use& use, const Fixture& fixture) {
    switch (use.level.fixtures[use.id].kind) {
        case FixtureKind::spawn_shelf:
            return shelf_refusal(use, fixture);
        case FixtureKind::counter:
            return counter_refusal(use, fixture);
        case FixtureKind::chop_board:
            return board_refusal(use, fixture);
        case FixtureKind::stove:
            return stove_refusal(use, fixture);
        case FixtureKind::prep:
            return prep_refusal(use, fixture);
        case FixtureKind::sink:
            return sink_refusal(use);
        case FixtureKind::trash:
            return trash_refusal(use);
        default:
            return window_refusal(use);
    }
}

inline void use_fixture(const Use& use) {
    switch (use.level.fixtures[use.id].kind) {
        case FixtureKind::spawn_shelf:
            return use_shelf(use);
        case FixtureKind::counter:
            return use_counter(use);
        case FixtureKind::chop_board:
            return use_board(use);
        case FixtureKind::stove:
            return use_stove(use);
        case FixtureKind::prep:
            return use_prep(use);
        case FixtureKind::serve:
            return use_window(use);
        default:
            return use.start_work();
    }
}

/// A fixture as it stood before an earlier arrival of this tick used it.
struct Claim {
    FixtureId id = no_fixture;
    Fixture before;
};
using Claims = FixedVector<Claim, max_cooks>;

inline Denial nothing_in_reach(Substep now, Seat seat) {
    const Cell facing = facing_of(now.state.aim[seat]);
    const Cell two_ahead = cell_of(now.state.position[seat]) + facing + facing;
    return now.level.tile(two_ahead).fixture == no_fixture ? Denial::nothing_here : Denial::out_of_reach;
}

inline void press(Substep now, Seat seat, Claims& claims) {
    const auto deny = [&](Denial reason, FixtureId id) {
        now.emit({.type = EventType::denied, .reason = reason, .cook = seat, .fixture = id});
    };
    if (is_stunned(now.state, seat)) {
        return deny(Denial::stunned, no_fixture);
    }
    const FixtureId id = target_of(now.level, now.state, seat);
    if (id == no_fixture) {
        return deny(nothing_in_reach(now, seat), no_fixture);
    }
    const Use use(now, seat, id);
    const Denial reason = refusal(use, use.fixture);
    if (reason == Denial::none) {
        claims.push_back({id, use.fixture});
        return use_fixture(use);
    }
    // A contest is lost by a press that would have worked, had it arrived first.
    const Claim* claim = std::ranges::find(claims, id, &Claim::id);
    const bool lost = claim != claims.end() && refusal(use, claim->before) == Denial::none;
    deny(lost ? Denial::contested_lost : reason, id);
}

}  // namespace undercooked::rules
