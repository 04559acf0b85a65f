#include "sim/bot/bookings.hpp"

namespace undercooked::bot {
namespace {

constexpr Tick brief_order_ticks = 15 * ticks_per_second;

}  // namespace

Bookings::Bookings(Scene& scene, const Needs& needs) : scene_(scene), needs_(needs) {
    for (std::size_t index = 0; index < needs.size(); ++index) {
        if (needs[index].kind == NeedKind::carry && needs[index].at != no_fixture) {
            slots_[needs[index].at].owner = static_cast<std::uint8_t>(index + 1);
        }
    }
}

const Need* Bookings::owner(FixtureId id) const {
    return slots_[id].owner == 0 ? nullptr : &needs_[slots_[id].owner - 1];
}

int Bookings::cost(Seat seat, FixtureId id) {
    const Errand& errand = scene_.errands[seat];
    const int loyalty = errand.fixture == id ? 2 + (scene_.state->tick - errand.since) / 8 : 0;
    return scene_.steps(scene_.nodes[seat], id) - loyalty;
}

bool Bookings::has_room(const Need& need, FixtureId id) const {
    const Fixture& fixture = scene_.fixture(id);
    const Slot& slot = slots_[id];
    if (scene_.kind(id) != FixtureKind::stove) {
        const bool overwrites =
            scene_.kind(id) == FixtureKind::chop_board && fixture.food.quality_at(scene_.state->tick) == 0;
        return slot.arrivals == 0 && (fixture.food.empty() || overwrites);
    }
    const bool ours = fixture.food.empty() || (owner(id) != nullptr && owner(id)->project == need.project);
    return ours && (slot.arrivals == 0 || slot.project == need.project) &&
           count_of(fixture.food.portions) + slot.arrivals < stove_portions;
}

bool Bookings::can_clear(const Need& need, FixtureId id) const {
    return slots_[id].arrivals == 0 && (owner(id) == nullptr || owner(id) > &need);
}

/// Whether some other food is already being carried there, so that booking it would turn that cook round.
bool Bookings::expects_other(const Need& need, FixtureId id) const {
    if (need.holder != no_seat && scene_.errands[need.holder].fixture == id) {
        return false;
    }
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if (scene_.errands[seat].fixture == id && !scene_.hand(seat).empty()) {
            return true;
        }
    }
    return false;
}

/// An order that will not last long is best met at the window. A dish that keeps where it lies sets off late.
bool Bookings::expects_order(const Need& need, Seat carrier, FixtureId window) {
    const Tick walk = scene_.steps(scene_.nodes[carrier], window) * scene_.ticks_per_step();
    const Tick lead = walk + (need.holder == no_seat ? 3 : 6) * ticks_per_second;
    return scene_.level.orders.deadline_ticks < brief_order_ticks + walk &&
           scene_.state->next_order_at - scene_.state->tick < lead;
}

Bookings::Stop Bookings::book(const Need& need, Seat carrier) {
    const Leg& leg = need.leg;
    const int passes = leg.passes[carrier];
    if (passes == 0 && leg.station == FixtureKind::prep) {
        return {need.prep, need.prep != no_fixture};
    }
    if (passes == 0 && leg.station == FixtureKind::serve) {
        const FixtureId window = nearest(carrier, leg.station, [](FixtureId) { return true; });
        return need.ordered || expects_order(need, carrier, window) ? Stop{window, true} : Stop{};
    }
    Seats onward = passes == 0 ? leg.onward : 0;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        onward |= leg.passes[seat] < passes ? seat_bit(seat) : 0;
    }
    const FixtureKind kind = passes == 0 ? leg.station : FixtureKind::counter;
    const auto best = [&](auto accept) {
        return nearest(carrier, kind, [&](FixtureId id) {
            return (scene_.access.receivers(id) & onward) != 0 && accept(id);
        });
    };
    // Portions that share a stove share the trip to the prep, and leave the other stoves to other dishes.
    const auto begun = [&](FixtureId id) { return slots_[id].arrivals > 0 || owner(id) != nullptr; };
    Stop stop{.ready = true};
    if (kind == FixtureKind::stove) {
        stop.fixture = best([&](FixtureId id) { return begun(id) && has_room(need, id); });
    }
    if (stop.fixture == no_fixture) {
        stop.fixture = best([&](FixtureId id) { return has_room(need, id) && !expects_other(need, id); });
    }
    if (stop.fixture == no_fixture) {
        stop.fixture = best([&](FixtureId id) { return has_room(need, id); });
    }
    if (stop.fixture == no_fixture) {
        stop = {best([&](FixtureId id) { return can_clear(need, id); }), false};
    }
    if (stop.fixture != no_fixture) {
        slots_[stop.fixture].arrivals += stop.ready ? 1 : stove_portions;
        slots_[stop.fixture].project = need.project;
    }
    return stop;
}

void Bookings::book_conveyor(FixtureId id) {
    for (id = scene_.level.fixtures[id].feeds; id != no_fixture; id = scene_.level.fixtures[id].feeds) {
        slots_[id].arrivals = 1;
    }
}

FixtureId Bookings::parking(Seat seat) {
    const auto free = [&](FixtureId id) {
        return scene_.fixture(id).food.empty() && slots_[id].arrivals == 0;
    };
    const FixtureId counter = nearest(seat, FixtureKind::counter,
                                      [&](FixtureId id) { return free(id) && !scene_.access.bridges(id); });
    // With no order to cook for, the preps are not needed, and a dish keeps on one as well.
    const bool idle = scene_.state->orders.empty() && std::ranges::all_of(needs_, [](const Need& need) {
                          return need.leg.station == FixtureKind::serve;
                      });
    return counter == no_fixture && idle && scene_.hand(seat).plated && !needs_.empty()
               ? nearest(seat, FixtureKind::prep, free)
               : counter;
}

}  // namespace undercooked::bot
