// The walkable tiles as a graph: neighbours, distances to fixtures, and the tiles that cut a room in two.
#pragma once

#include <vector>

#include "sim/kernel/level.hpp"

namespace undercooked {

/// A walkable tile that some start leads to. The nodes of one room are numbered in a row.
using Node = std::int16_t;
inline constexpr Node no_node = -1;

/// A cook standing on a node splits its room into sides. Sides 0 to 3 are cut off in that one of
/// `four_ways`; the last is the rest of the room.
inline constexpr int side_count = 5;
inline constexpr int rest_side = 4;

/// Whether a cook can stay on this tile to work: a conveyor would carry it off, and a portal take it.
constexpr bool steady(const Level& level, Cell cell) {
    const Surface surface = level.tile(cell).surface;
    return surface != Surface::conveyor && surface != Surface::portal;
}

/// Whether the floor in front of a portal has a tile for every cook. In less, those who came through first
/// can pin the last one in the portal's middle, from where it takes nobody back.
bool has_landing(const Level& level, Cell portal);

struct FloorNode {
    Cell cell;
    /// By `four_ways`. A portal, which stands in an alcove, has its twin in the first way that is blocked.
    std::array<Node, 4> next{no_node, no_node, no_node, no_node};
    /// How many tiles each side has.
    std::array<std::int16_t, side_count> side_size{};
    /// The room's first node.
    Node room = 0;

    /// Whether a cook who stands here may split the room.
    [[nodiscard]] bool cuts() const {
        return (side_size[0] | side_size[1] | side_size[2] | side_size[3]) != 0;
    }
};

class Floor {
public:
    static constexpr int unreachable = 30'000;

    /// `level` must outlive the floor.
    explicit Floor(const Level& level);

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    const FloorNode& operator[](Node node) const { return nodes_[node]; }
    [[nodiscard]] Node at(Cell cell) const { return node_at_[Level::index_of(cell)]; }

    /// The side of `node` on which `other`, another node of its room, lies.
    [[nodiscard]] int side_of(Node node, Node other) const;

    /// By node, the steps to the nearest tile beside the fixture. Worked out on first use.
    std::span<const std::int16_t> steps_to(FixtureId id) {
        if (row_of_[id] < 0) [[unlikely]] {
            count_steps_to(id);
        }
        return {steps_.data() + row_of_[id], came_from_.size()};
    }

    /// Visits nodes by distance from `from`, going only where `open(node)`, until `wanted(node)`.
    /// Returns that node, if there is one within `most_steps`; `came_from` leads back from it.
    template <class Open, class Wanted>
    Node nearest(Node from, Open open, Wanted wanted, int most_steps = unreachable);
    [[nodiscard]] Node came_from(Node node) const { return came_from_[node]; }

private:
    int explore(Cell cell, Node room);
    void count_steps_to(FixtureId id);

    const Level* level_;
    std::vector<FloorNode> nodes_;
    std::array<Node, std::size_t{tile_stride} * tile_stride> node_at_{};
    std::vector<std::int16_t> steps_;
    /// Where each fixture's row of `steps_` starts, once it has one.
    std::vector<int> row_of_;
    std::vector<Node> queue_;
    std::vector<Node> came_from_;
};

template <class Open, class Wanted>
Node Floor::nearest(Node from, Open open, Wanted wanted, int most_steps) {
    std::ranges::fill(came_from_, no_node);
    came_from_[from] = from;
    queue_.assign(1, from);
    for (std::size_t head = 0, ring_end = 1; head < queue_.size(); ++head) {
        if (head == ring_end) {
            ring_end = queue_.size();
            if (--most_steps < 0) {
                break;
            }
        }
        const Node node = queue_[head];
        if (wanted(node)) {
            return node;
        }
        for (const Node next : nodes_[node].next) {
            if (next != no_node && came_from_[next] == no_node && open(next)) {
                came_from_[next] = node;
                queue_.push_back(next);
            }
        }
    }
    return no_node;
}

}  // namespace undercooked
