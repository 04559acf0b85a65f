#include "sim/plan/passing.hpp"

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

void Passing::offer(Stance stance, int cost, int came_from, int estimate) {
    int index = visit_at_[stance.node];
    while (index != no_visit && visits_[index].stance != stance) {
        index = visits_[index].sibling;
    }
    if (index == no_visit) {
        index = static_cast<int>(visits_.size());
        visits_.push_back({stance, cost, came_from, visit_at_[stance.node]});
        visit_at_[stance.node] = index;
    } else if (cost < visits_[index].cost) {
        visits_[index].cost = cost;
        visits_[index].came_from = came_from;
    } else {
        return;
    }
    // No two entries are equal, so every standard library pops them in the same order.
    open_.emplace_back(-(cost + estimate), index);
    std::ranges::push_heap(open_);
}

/// A* over stances. With no `steps` it visits them all. Returns the visit that arrived.
int Passing::search(const Floor& floor, const Places& places, Seat seat,
                    std::span<const std::int16_t> steps) {
    visits_.clear();
    open_.clear();
    std::ranges::fill(visit_at_, no_visit);
    offer({places[seat], spread_around(floor, places, seat, places[seat])}, 0, no_visit, 0);
    while (!open_.empty()) {
        std::ranges::pop_heap(open_);
        const int index = open_.back().second;
        open_.pop_back();
        const Visit visit = visits_[index];
        if (!steps.empty() && steps[visit.stance.node] == 0) {
            return index;
        }
        for (const Node next : floor[visit.stance.node].next) {
            if (next == no_node) {
                continue;
            }
            if (steps.empty()) {
                for_each_spread(floor, visit.stance, next,
                                [&](Spread spread) { offer({next, spread}, 0, index, 0); });
                continue;
            }
            const Spread now = spread_around(floor, places, seat, next);
            for_each_spread(floor, visit.stance, next, [&](Spread spread) {
                const int cost = visit.cost + 1 + disturbance_cost * cooks_disturbed(now, spread);
                offer({next, spread}, cost, index, steps[next]);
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
    search(floor, places, seat, {});
    std::vector<bool> reached(visit_at_.size());
    for (const Visit& visit : visits_) {
        reached[visit.stance.node] = true;
    }
    return reached;
}

}  // namespace undercooked
