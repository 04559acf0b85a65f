// Ordinary walking, and making way for people. `right_of_way.cpp` has the rest of `Traffic`.
#include "sim/bot/traffic.hpp"

#include <bit>
#include <cstdlib>
#include <utility>

namespace undercooked::bot {
namespace {

/// A detour may be this many steps longer than the straight way.
constexpr int detour_slack = 6;
/// How long a cook waits behind a person before pushing on.
constexpr Tick politeness_ticks = 10;
/// How long somebody's work may hold up a leader whose food is at risk.
constexpr Tick hurry_ticks = 40;
/// A jam is shaken up for the last `milling_ticks` of every `jam_ticks` that it lasts.
constexpr Tick jam_ticks = 400;
constexpr Tick milling_ticks = 16;

/// Of two cooks on one tile, whether `a` has the freer way to the next: ahead, or else more in line.
bool leaves_first(Point a, Point b, Cell next) {
    const Cell way = next - cell_of(a);
    const int ahead = (a.x - b.x) * way.x + (a.y - b.y) * way.y;
    const auto off_line = [&](Point at) {
        return std::abs(way.x != 0 ? at.y - centre_of(next).y : at.x - centre_of(next).x);
    };
    return std::abs(ahead) >= cook_size ? ahead > 0 : off_line(a) < off_line(b);
}

}  // namespace

Traffic::Traffic(Scene& scene) : scene_(scene), on_route_(scene.floor.size()) {
    route_.reserve(on_route_.size());
}

Seats Traffic::on(Node node) const {
    Seats seats = 0;
#pragma GCC unroll 4
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        seats |= static_cast<Seats>(int{scene_.nodes[seat] == node} << seat);
    }
    return seats & first_seats(scene_.state->crew);
}

/// Whether one of the bot's cooks is on the node, or on its way there.
bool Traffic::claimed(Node node) const {
    for (Seat seat = 0; seat < scene_.state->crew; ++seat) {
        if ((scene_.nodes[seat] == node && scene_.is_bot(seat)) ||
            (walkers_[seat].next == node && (settled_ & seat_bit(seat)) != 0)) {
            return true;
        }
    }
    return false;
}

/// A cook in the middle of some work finishes it first, unless the leader's food would spoil or burn.
void Traffic::order(Seat seat, Node to) {
    const bool urgent =
        leader_ != no_seat && trouble_ > hurry_ticks &&
        (scene_.hand(leader_).decay > 0 || scene_.kind(walkers_[leader_].fixture) == FixtureKind::stove);
    if ((settled_ & seat_bit(seat)) != 0 || (scene_.mid_work(seat) && !urgent)) {
        return;
    }
    walkers_[seat].next = claimed(to) ? scene_.nodes[seat] : to;
    walkers_[seat].detour.clear();
    settled_ |= seat_bit(seat);
    ordered_ |= seat_bit(seat);
}

/// Moves the cooks on the floor's last search path one node toward `hole`. Returns whether there were any.
[[gnu::noinline]] bool Traffic::file_toward(Node hole, Node from) {
    bool any = false;
    for (Node to = hole; to != no_node && to != from; to = scene_.floor.came_from(to)) {
        int front = no_seat;
        for (unsigned seats = on(scene_.floor.came_from(to)) & scene_.bots; seats != 0; seats &= seats - 1) {
            const int seat = std::countr_zero(seats);
            const auto& position = scene_.state->position;
            if (front == no_seat || leaves_first(position[seat], position[front], scene_.floor[to].cell)) {
                front = seat;
            }
        }
        if (front != no_seat) {
            order(static_cast<Seat>(front), to);
            any = true;
        }
    }
    return any;
}

void Traffic::unstack() {
    // The last cook can only share a node with one before it.
    for (const Node node : std::span(scene_.nodes).first(scene_.nodes.size() - 1)) {
        const unsigned here = on(node) & scene_.bots;
        if ((here & (here - 1)) != 0) {
            const auto free = [&](Node other) { return (on(other) & scene_.bots) == 0; };
            // A portal needs elbow room, which is just what these two lack.
            const auto on_foot = [&](Node other) {
                return scene_.level.tile(scene_.floor[other].cell).surface != Surface::portal;
            };
            file_toward(scene_.floor.nearest(node, on_foot, free), node);
            return;
        }
    }
}

/// A cook backs away from a person who walks at it, and into a side turning if there is one.
void Traffic::yield_to_people() {
    for (Seat person = 0; person < scene_.state->crew; ++person) {
        if (scene_.is_bot(person) || scene_.state->velocity[person] == Point{}) {
            continue;
        }
        const Node from = scene_.nodes[person];
        const Cell facing = facing_of(scene_.state->aim[person]);
        const Node ahead = scene_.floor.at(scene_.floor[from].cell + facing);
        if (ahead == no_node || (on(ahead) & scene_.bots) == 0) {
            continue;
        }
        const Node behind = scene_.floor.at(scene_.floor[ahead].cell + facing);
        const auto open = [&](Node node) { return node != from; };
        Node hole =
            scene_.floor.nearest(ahead, open, [&](Node node) { return on(node) == 0 && node != behind; }, 1);
        if (hole == no_node) {
            hole = scene_.floor.nearest(ahead, open, [&](Node node) { return on(node) == 0; }, max_cooks);
        }
        file_toward(hole, ahead);
    }
}

[[gnu::noinline]] bool Traffic::find_detour(Seat seat) {
    Walker& walker = walkers_[seat];
    const Node here = scene_.nodes[seat];
    const std::span<const std::int16_t> steps = scene_.floor.steps_to(walker.fixture);
    const int most = std::min<int>(steps[here] + detour_slack, decltype(walker.detour)::capacity);
    const int past_the_jam = std::max(0, steps[here] - 4);
    const Node end = scene_.floor.nearest(
        here, [&](Node node) { return on(node) == 0 && may_enter(seat, node); },
        [&](Node node) { return steps[node] <= past_the_jam; }, most);
    for (Node node = end; node != no_node && node != here; node = scene_.floor.came_from(node)) {
        walker.detour.push_back(node);
    }
    return end != no_node;
}

void Traffic::walk(Seat seat) {
    Walker& walker = walkers_[seat];
    const Node here = scene_.nodes[seat];
    const Node heading = std::exchange(walker.next, here);
    const std::span<const std::int16_t> steps = scene_.floor.steps_to(walker.fixture);
    if (steps[here] == 0) {
        walker.blocked = 0;
        return;
    }
    const auto& ways = scene_.floor[here].next;
    auto& detour = walker.detour;
    if (!detour.empty() && detour[detour.size() - 1] == here) {
        detour.resize(detour.size() - 1);
    }
    if (!detour.empty()) {
        const Node next = detour[detour.size() - 1];
        if (std::ranges::contains(ways, next) && on(next) == 0 && may_enter(seat, next)) {
            walker.next = next;
            return;
        }
        detour.clear();
    }
    const bool pushy = walker.blocked > politeness_ticks;
    for (const Node next : ways) {
        if (next != no_node && steps[next] < steps[here] && (walker.next == here || next == heading) &&
            (pushy || on(next) == 0) && may_enter(seat, next)) {
            walker.next = next;
        }
    }
    if (walker.next != here) {
        walker.blocked = on(walker.next) == 0 ? 0 : walker.blocked;
    } else if (++walker.blocked % 4 == 2 && find_detour(seat)) {
        walker.next = detour[detour.size() - 1];
        walker.blocked = 0;
    }
}

bool Traffic::must_mill_about(Seat seat) const {
    const auto& position = scene_.state->position;
    for (Seat other = 0; other < scene_.state->crew; ++other) {
        const Tick stalled = walkers_[other].stalled;
        if (stalled >= jam_ticks - milling_ticks && stalled % jam_ticks >= jam_ticks - milling_ticks &&
            std::abs(position[other].x - position[seat].x) < 2 * tile_size &&
            std::abs(position[other].y - position[seat].y) < 2 * tile_size) {
            return !scene_.mid_work(seat);
        }
    }
    return false;
}

bool Traffic::steer(bool wary) {
    settled_ = 0;
    ordered_ = 0;
    for (Seat seat = 0; seat < scene_.state->crew; ++seat) {
        Walker& walker = walkers_[seat];
        const FixtureId fixture = scene_.errands[seat].fixture;
        const int steps = fixture == no_fixture ? 0 : scene_.steps(scene_.nodes[seat], fixture);
        if (fixture != walker.fixture) {
            walker = {.fixture = fixture, .fewest_steps = steps};
            if (seat == leader_) {
                end_right_of_way();
            }
        }
        walker.stalled = steps == 0 || steps < walker.fewest_steps ? 0 : walker.stalled + 1;
        walker.fewest_steps = std::min(walker.fewest_steps, steps);
    }
    unstack();
    const bool stacked = ordered_ != 0;
    if (scene_.bots != first_seats(scene_.state->crew)) {
        yield_to_people();
    }
    const bool routed = stacked || (leader_ == no_seat ? grant_right_of_way() : review_right_of_way(wary));
    for (Seat seat = 0; seat < scene_.state->crew; ++seat) {
        if ((settled_ & seat_bit(seat)) != 0) {
            continue;
        }
        if (walkers_[seat].fixture == no_fixture || (stacked && seat == leader_)) {
            walkers_[seat].next = scene_.nodes[seat];
        } else {
            walk(seat);
        }
        settled_ |= scene_.bots & seat_bit(seat);
    }
    return routed;
}

}  // namespace undercooked::bot
