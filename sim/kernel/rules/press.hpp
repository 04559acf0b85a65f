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

[[gnu::noinline]] inline void use_fixture(const Use& use) {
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

/// The fixtures that earlier arrivals of this tick used, by seat, and how they stood before that.
struct Claims {
    PerCook<FixtureId> ids{no_fixture, no_fixture, no_fixture, no_fixture};
    /// As bytes, which need no clearing on the many ticks that claim nothing.
    PerCook<std::array<std::byte, sizeof(Fixture)>> before;
};

/// A contest is lost by a press that would have worked, had it arrived first.
[[gnu::noinline]] inline bool lost_contest(const Use& use, const Claims& claims,
                                           const PerCook<Seat>& arrival) {
    for (const Seat seat : arrival) {
        if (claims.ids[seat] == use.id) {
            return refusal(use, std::bit_cast<Fixture>(claims.before[seat])) == Denial::none;
        }
    }
    return false;
}

template <bool Plain>
void press(Substep now, Seat seat, Claims& claims, const PerCook<Seat>& arrival) {
    const auto deny = [&](Denial reason, FixtureId id) {
        now.emit({.type = EventType::denied, .reason = reason, .cook = seat, .fixture = id});
    };
    if (is_stunned(now.state, seat)) {
        return deny(Denial::stunned, no_fixture);
    }
    const Outlook outlook = outlook_of(now.level, now.state, seat);
    const FixtureId id = target_from(outlook, now.state.position[seat]);
    if (id == no_fixture) {
        const bool near = (outlook.here + outlook.front + outlook.front)->fixture != no_fixture;
        return deny(near ? Denial::out_of_reach : Denial::nothing_here, no_fixture);
    }
    if (!Plain && fire_on(now.state, id) != nullptr) {
        return Use(now, seat, id).start_work();
    }
    const Denial reason = refusal(Use(now, seat, id), now.state.fixtures[id]);
    if (reason == Denial::none) {
        claims.ids[seat] = id;
        claims.before[seat] = std::bit_cast<std::array<std::byte, sizeof(Fixture)>>(now.state.fixtures[id]);
        return use_fixture(Use(now, seat, id));
    }
    const bool lost =
        as_word(claims.ids) != for_all_cooks(no_fixture) && lost_contest(Use(now, seat, id), claims, arrival);
    deny(lost ? Denial::contested_lost : reason, id);
}

}  // namespace undercooked::rules
