// The part of `Traffic` that clears a jam: one cook leads, and the others make room.
#include "sim/bot/traffic.hpp"

namespace undercooked::bot {
namespace {

/// A cook gets the right of way after standing this long, or after getting no nearer for that long.
constexpr Tick blocked_ticks = 4;
constexpr Tick stalled_ticks = 40;
/// Rerouting counts as this many ticks of trouble; with too much, the leader keeps to its route.
constexpr int reroute_trouble = 15;
constexpr int most_trouble = 80;

}  // namespace

bool Traffic::may_enter(Seat seat, Node node) const {
    if (claimed(node) || gate_closed_at(scene_.level, *scene_.state, scene_.floor[node].cell)) {
        return false;
    }
    if (leader_ == no_seat || scene_.floor[node].room != scene_.floor[scene_.nodes[leader_]].room) {
        return true;
    }
    if (trouble_ > most_trouble) {
        return false;
    }
    // The route may be crossed well ahead of the leader where it is wide, and followed anywhere.
    const int place = on_route_[node];
    const bool narrow = std::ranges::count(scene_.floor[node].next, no_node) >= 2;
    return place == 0 || place < on_route_[scene_.nodes[seat]] || (!narrow && place + 2 < std::ssize(route_));
}

void Traffic::end_right_of_way() {
    leader_ = no_seat;
    trouble_ = 0;
}

[[gnu::noinline]] bool Traffic::find_route() {
    const bool found = scene_.passing.find_route(scene_.floor, scene_.distinct_places(), leader_,
                                                 scene_.floor.steps_to(walkers_[leader_].fixture), route_);
    if (!found) {
        walkers_[leader_].stalled = 0;
        walkers_[leader_].blocked = 0;
        end_right_of_way();
        return false;
    }
    routed_at_ = route_.back().node;
    std::ranges::fill(on_route_, 0);
    for (std::size_t place = 0; place < route_.size(); ++place) {
        on_route_[route_[place].node] = static_cast<std::int16_t>(place + 1);
    }
    return true;
}

/// The leader, unless another cook is fetching a cooked batch and it is not.
Seat Traffic::batch_saver() const {
    const auto saves = [&](Seat seat) {
        const FixtureId id = walkers_[seat].fixture;
        return id != no_fixture && scene_.fixture(id).phase == StovePhase::cooked &&
               scene_.hand(seat).empty();
    };
    for (Seat seat = 0; !saves(leader_) && seat < scene_.state->crew; ++seat) {
        if (saves(seat)) {
            return seat;
        }
    }
    return leader_;
}

bool Traffic::give_lead(Seat seat) {
    leader_ = seat;
    trouble_ = 0;
    walkers_[seat].blocked = 0;
    walkers_[seat].detour.clear();
    return find_route() && lead();
}

bool Traffic::review_right_of_way(bool wary) {
    const Seat seat = wary ? batch_saver() : leader_;
    return seat == leader_ ? lead() : give_lead(seat);
}

bool Traffic::grant_right_of_way() {
    for (Seat seat = 0; seat < scene_.state->crew; ++seat) {
        const Walker& walker = walkers_[seat];
        if ((walker.blocked >= blocked_ticks || walker.stalled >= stalled_ticks) &&
            (leader_ == no_seat || walker.stalled > walkers_[leader_].stalled)) {
            leader_ = seat;
        }
    }
    return leader_ == no_seat || give_lead(leader_);
}

/// Starts to move one cook from a side of the next node that has too many to one that has too few.
/// Returns false if that is up to a person, whom the leader can only push.
bool Traffic::make_room(const Places& places, Stance wanted, Spread now) {
    Floor& floor = scene_.floor;
    const auto open = [&](Node node) { return node != places[leader_]; };
    const auto taken = [&](Node node) { return std::ranges::contains(places, node); };
    const auto excess = [&](Node node) {
        const int side = floor.side_of(wanted.node, node);
        return node == wanted.node ? 1 : now[side] - wanted.others[side];
    };
    const Node from =
        floor.nearest(wanted.node, open, [&](Node node) { return taken(node) && excess(node) > 0; });
    if (from == no_node) {
        return false;
    }
    const auto is_hole = [&](Node node) { return !taken(node) && excess(node) < 0; };
    Node hole =
        floor.nearest(from, open, [&](Node node) { return is_hole(node) && on_route_[node] == 0; }, 2);
    if (hole == no_node) {
        hole = floor.nearest(from, open, is_hole);
    }
    return file_toward(hole, from);
}

[[gnu::noinline]] bool Traffic::lead() {
    const Places places = scene_.distinct_places();
    const Node here = places[leader_];
    if (route_.size() > 1 && route_[route_.size() - 2].node == here) {
        on_route_[route_.back().node] = 0;
        route_.pop_back();
    }
    if (scene_.steps(scene_.nodes[leader_], walkers_[leader_].fixture) == 0) {
        // It keeps the right of way until it has pressed, so that nobody shoves it off first.
        if (!scene_.errands[leader_].press || scene_.mid_work(leader_) || ++trouble_ > 2 * most_trouble) {
            end_right_of_way();
        }
        return true;
    }
    const auto next_spread = [&] {
        return spread_around(scene_.floor, places, leader_, route_[route_.size() - 2].node);
    };
    const bool strayed = route_.back() != Stance{here, spread_around(scene_.floor, places, leader_, here)};
    if (strayed || (route_.size() > 1 && routed_at_ != here && trouble_ <= most_trouble &&
                    next_spread() != route_[route_.size() - 2].others)) {
        trouble_ += reroute_trouble;
        if (!find_route()) {
            return false;
        }
    }
    const Stance wanted = route_[route_.size() > 1 ? route_.size() - 2 : 0];
    const bool waits =
        route_.size() > 1 && next_spread() != wanted.others && make_room(places, wanted, next_spread());
    trouble_ += waits ? 1 : 0;
    if ((settled_ & seat_bit(leader_)) == 0) {
        walkers_[leader_].next = waits ? here : wanted.node;
        settled_ |= seat_bit(leader_);
    }
    return true;
}

}  // namespace undercooked::bot
