#include "sim/plan/passing.hpp"

#include <limits>
#include <numeric>

namespace undercooked {
namespace {

constexpr int no_visit = -1;
/// In steps: what it is worth to leave a cook where it stands.
constexpr int disturbance_cost = 3;

/// Calls `visit(spread)` for each way to move up to `movers` cooks from side `back` to sides from `side` on.
template <class Visit>
void share_out(const FloorNode& node, int back, int side, int movers, Spread spread, Visit& visit) {
    while (side < side_count && (side == back || node.side_size[side] == 0)) {
        ++side;
    }
    if (side == side_count) {
        return visit(spread, movers);
    }
    for (; movers >= 0 && spread[side] <= node.side_size[side]; --movers, ++spread[side], --spread[back]) {
        share_out(node, back, side + 1, movers, spread, visit);
    }
}

/// Calls `visit(spread)` for each spread that the others can have once the cook has stepped to `next`.
template <class Visit>
void for_each_spread(const Floor& floor, Stance from, Node next, Visit visit) {
    const int ahead = floor.side_of(from.node, next);
    const int back = floor.side_of(next, from.node);
    const auto& sizes = floor[next].side_size;
    const int beyond = std::accumulate(sizes.begin(), sizes.end(), 0) - sizes[back];
    // Those ahead who do not go beyond `next` must fit where the way ahead loops back.
    const int room_in_loop = floor[from.node].side_size[ahead] - 1 - beyond;
    Spread all_behind{};
    all_behind[back] = static_cast<std::uint8_t>(std::accumulate(from.others.begin(), from.others.end(), 0));
    auto keep = [&](Spread spread, int left_in_loop) {
        if (left_in_loop <= room_in_loop) {
            visit(spread);
        }
    };
    share_out(floor[next], back, 0, from.others[ahead], all_behind, keep);
}

/// How many cooks must change sides, or leave the node, to get from one spread to the other.
int cooks_disturbed(Spread now, Spread wanted) {
    int count = 0;
    for (int side = 0; side < side_count; ++side) {
        count += std::max(0, wanted[side] - now[side]);
    }
    return count;
}

}  // namespace

Spread spread_around(const Floor& floor, const Places& places, Seat seat, Node node) {
    Spread spread{};
    for (Seat other = 0; other < static_cast<Seat>(places.size()); ++other) {
        const Node there = places[other];
        if (other != seat && there != node && floor[there].room == floor[node].room) {
            ++spread[floor.side_of(node, there)];
        }
    }
    return spread;
}

Passing::Passing(const Floor& floor) : visit_at_(floor.size()) {
    visits_.reserve(4 * visit_at_.size());
    open_.reserve(4 * visit_at_.size());
}

void Passing::start(const Floor& floor, const Places& places, Seat seat) {
    visits_.clear();
    std::ranges::fill(visit_at_, no_visit);
    visit_of({places[seat], spread_around(floor, places, seat, places[seat])});
    visits_[0].cost = 0;
}

int Passing::visit_of(Stance stance) {
    for (int index = visit_at_[stance.node]; index != no_visit; index = visits_[index].sibling) {
        if (visits_[index].stance == stance) {
            return index;
        }
    }
    visits_.push_back({stance, std::numeric_limits<int>::max(), no_visit, visit_at_[stance.node]});
    return visit_at_[stance.node] = static_cast<int>(visits_.size()) - 1;
}

/// A* over stances. Returns the visit that arrived.
int Passing::search(const Floor& floor, const Places& places, Seat seat,
                    std::span<const std::int16_t> steps) {
    start(floor, places, seat);
    open_.assign(1, {0, 0});
    while (!open_.empty()) {
        std::ranges::pop_heap(open_);
        const int index = open_.back().second;
        open_.pop_back();
        const Visit from = visits_[index];
        if (steps[from.stance.node] == 0) {
            return index;
        }
        for (const Node next : floor[from.stance.node].next) {
            if (next == no_node) {
                continue;
            }
            const Spread now = spread_around(floor, places, seat, next);
            for_each_spread(floor, from.stance, next, [&](Spread spread) {
                const int cost = from.cost + 1 + disturbance_cost * cooks_disturbed(now, spread);
                if (const int to = visit_of({next, spread}); cost < visits_[to].cost) {
                    visits_[to].cost = cost;
                    visits_[to].came_from = index;
                    // No two entries are equal, so every standard library pops them in the same order.
                    open_.emplace_back(-(cost + steps[next]), to);
                    std::ranges::push_heap(open_);
                }
            });
        }
    }
    return no_visit;
}

bool Passing::find_route(const Floor& floor, const Places& places, Seat seat,
                         std::span<const std::int16_t> steps, std::vector<Stance>& route) {
    route.clear();
    for (int index = search(floor, places, seat, steps); index != no_visit;
         index = visits_[index].came_from) {
        route.push_back(visits_[index].stance);
    }
    return !route.empty();
}

std::vector<bool> Passing::reachable(const Floor& floor, const Places& places, Seat seat) {
    start(floor, places, seat);
    const auto& sides = floor[places[seat]].side_size;
    int unreached = std::accumulate(sides.begin(), sides.end(), 0);
    std::vector<bool> reached(visit_at_.size());
    reached[places[seat]] = true;
    for (std::size_t index = 0; index < visits_.size() && unreached > 0; ++index) {
        const Stance from = visits_[index].stance;
        for (const Node next : floor[from.node].next) {
            if (next == no_node) {
                continue;
            }
            const bool known = visit_at_[next] != no_visit;
            // Where no side is cut off, there is only one stance to find.
            if (known && !floor[next].cuts()) {
                continue;
            }
            for_each_spread(floor, from, next, [&](Spread spread) { visit_of({next, spread}); });
            if (!known && visit_at_[next] != no_visit) {
                reached[next] = true;
                --unreached;
            }
        }
    }
    return reached;
}

}  // namespace undercooked
