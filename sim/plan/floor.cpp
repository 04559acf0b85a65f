#include "sim/plan/floor.hpp"

#include <utility>

namespace undercooked {

bool has_landing(const Level& level, Cell portal) {
    std::vector<Cell> found{portal};
    for (std::size_t next = 0; next < found.size() && found.size() <= max_cooks; ++next) {
        for (const Cell way : four_ways) {
            const Cell cell = found[next] + way;
            const Tile& tile = level.tile(cell);
            if (!tile.blocks && tile.surface != Surface::portal && !std::ranges::contains(found, cell)) {
                found.push_back(cell);
            }
        }
    }
    return found.size() > max_cooks;
}

Floor::Floor(const Level& level) : level_(&level), row_of_(level.fixtures.size(), -1) {
    node_at_.fill(no_node);
    nodes_.reserve(static_cast<std::size_t>(level.width) * level.height);
    for (const Cell start : level.starts) {
        if (at(start) != no_node) {
            continue;
        }
        const int room = size();
        explore(start, static_cast<Node>(room));
        for (FloorNode& node : std::span(nodes_).subspan(room)) {
            const auto& sizes = node.side_size;
            node.side_size[rest_side] =
                static_cast<std::int16_t>(size() - room - 1 - sizes[0] - sizes[1] - sizes[2] - sizes[3]);
        }
    }
    steps_.reserve(nodes_.size() * level.fixtures.size());
    queue_.reserve(nodes_.size());
    came_from_.resize(nodes_.size());
}

/// Tarjan's search for cut vertices. Nodes are numbered as they are found, so a side that is cut off is a
/// run of numbers. Returns the lowest node that this one and those found from it touch.
int Floor::explore(Cell cell, Node room) {
    const auto node = static_cast<Node>(size());
    node_at_[Level::index_of(cell)] = node;
    nodes_.push_back({.cell = cell, .room = room});
    int lowest = node;
    Cell twin = level_->twin_of(cell);
    for (int way = 0; way < 4; ++way) {
        Cell next = cell + four_ways[way];
        if (level_->tile(next).blocks) {
            next = std::exchange(twin, cell);
        }
        if (next == cell) {
            continue;
        }
        int touched = at(next);
        if (touched == no_node) {
            touched = explore(next, room);
            nodes_[node].side_size[way] = static_cast<std::int16_t>(touched >= node ? size() - at(next) : 0);
        }
        nodes_[node].next[way] = at(next);
        lowest = std::min(lowest, touched);
    }
    return lowest;
}

int Floor::side_of(Node node, Node other) const {
    const FloorNode& here = nodes_[node];
    for (int way = 0; way < 4; ++way) {
        if (other >= here.next[way] && other < here.next[way] + here.side_size[way]) {
            return way;
        }
    }
    return rest_side;
}

void Floor::count_steps_to(FixtureId id) {
    row_of_[id] = static_cast<int>(steps_.size());
    steps_.resize(steps_.size() + nodes_.size(), unreachable);
    const std::span steps = std::span(steps_).last(nodes_.size());
    queue_.resize(nodes_.size());
    Node* tail = queue_.data();
    const auto visit = [&](Node node, int count) {
        if (node != no_node && steps[node] == unreachable) {
            steps[node] = static_cast<std::int16_t>(count);
            *tail++ = node;
        }
    };
    for (const Cell way : four_ways) {
        const Cell beside = level_->fixtures[id].cell + way;
        visit(steady(*level_, beside) ? at(beside) : no_node, 0);
    }
    for (const Node* head = queue_.data(); head != tail; ++head) {
        const int count = steps[*head] + 1;
#pragma GCC unroll 4
        for (const Node next : nodes_[*head].next) {
            visit(next, count);
        }
    }
}

}  // namespace undercooked
