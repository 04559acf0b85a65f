// Where one cook can get to when the others make way, a tile each, and how.
//
// Two cooks cannot pass in a one-tile corridor. But the others are interchangeable, and within one side of
// the cook they can take up any tiles; so all that matters is the cook's node and how many of them are on
// each side of it. Searching those stances is exact, and costs little more than searching the tiles.
#pragma once

#include "sim/plan/floor.hpp"

namespace undercooked {

/// Each seated cook's own node.
using Places = FixedVector<Node, max_cooks>;

/// How many other cooks are on each side.
using Spread = std::array<std::uint8_t, side_count>;

struct Stance {
    Node node = no_node;
    Spread others{};
    bool operator==(const Stance&) const = default;
};

/// The spread that the cooks other than `seat` have around `node`, leaving out any who stands on it.
Spread spread_around(const Floor& floor, const Places& places, Seat seat, Node node);

class Passing {
public:
    explicit Passing(const Floor& floor);

    /// Fills `route`, last step first, with a way for `seat` to a node whose `steps` are 0, disturbing the
    /// others as little as it can. Returns false if there is none.
    bool find_route(const Floor& floor, const Places& places, Seat seat, std::span<const std::int16_t> steps,
                    std::vector<Stance>& route);

    /// By node, whether `seat` can get there.
    std::vector<bool> reachable(const Floor& floor, const Places& places, Seat seat);

private:
    struct Visit {
        Stance stance;
        int cost = 0;
        int came_from = 0;
        /// The next visit to the same node.
        int sibling = 0;
    };

    void start(const Floor& floor, const Places& places, Seat seat);
    /// The stance's visit, which is made if there is none yet.
    int visit_of(Stance stance);
    int search(const Floor& floor, const Places& places, Seat seat, std::span<const std::int16_t> steps);

    std::vector<Visit> visits_;
    /// By node, its latest visit.
    std::vector<int> visit_at_;
    /// A heap of estimates and their visits.
    std::vector<std::pair<int, int>> open_;
};

}  // namespace undercooked
