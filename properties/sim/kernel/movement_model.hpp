// Movement in plain scalar arithmetic, one cook at a time, read straight from a drawing. The kernel's
// vector code must agree with it exactly.
#pragma once

#include <cstdlib>

#include "properties/support/drawn_kitchen.hpp"
#include "sim/kernel/input.hpp"

namespace undercooked::drawn {

class MovementModel {
public:
    /// An x and a y, so that each rule is written once for both axes.
    using Pair = std::array<int, 2>;
    struct Body {
        Pair at{};
        Pair velocity{};
        Pair intent{};
        int stun_left = 0;
    };

    Rows rows;
    Tuning tuning;
    std::vector<Body> bodies;
    /// How often the rarer rules came into play.
    int sidesteps = 0;
    int dropped_moves = 0;

    void tick(const std::vector<int>& arrival) {
        before_ = bodies;
        for (int seat = 0; seat < std::ssize(bodies); ++seat) {
            if (bodies[seat].stun_left == 0) {
                walk(seat);
            }
        }
        for (int pass = 0; pass < 8 && crowded(); ++pass) {
            push(pass == 0);
        }
        while (crowded()) {
            drop(arrival);
        }
        for (Body& body : bodies) {
            body.stun_left = std::max(0, body.stun_left - 1);
        }
    }

private:
    static int sign(int value) { return value < 0 ? -1 : int{value > 0}; }
    static int tile_of(int at) { return (at + 2000) / 1000 - 2; }

    [[nodiscard]] bool solid(Pair point) const {
        const int x = tile_of(point[0]);
        const int y = tile_of(point[1]);
        return y < 0 || y >= std::ssize(rows) || x < 0 || x >= std::ssize(rows[y]) || rows[y][x] == '#';
    }

    [[nodiscard]] bool blocked(Pair at) const {
        return solid({at[0] - 300, at[1] - 300}) || solid({at[0] + 299, at[1] - 300}) ||
               solid({at[0] - 300, at[1] + 299}) || solid({at[0] + 299, at[1] + 299});
    }

    /// Within a tick, a body stays on the four tiles around the grid vertex that it began nearest to.
    void sweep(int seat, Pair move) {
        Pair& at = bodies[seat].at;
        for (const int axis : {0, 1}) {
            const int vertex = tile_of(before_[seat].at[axis] + 500) * 1000;
            at[axis] = std::clamp(at[axis] + move[axis], vertex - 700, vertex + 700);
            if (blocked(at)) {
                at[axis] = move[axis] > 0 ? tile_of(at[axis] + 299) * 1000 - 300
                                          : tile_of(at[axis] - 300) * 1000 + 1300;
            }
        }
    }

    void steer(Body& body) const {
        Pair gap{};
        for (const int axis : {0, 1}) {
            gap[axis] = body.intent[axis] * tuning.top_speed / 100 - body.velocity[axis];
        }
        const int longer = std::max(std::abs(gap[0]), std::abs(gap[1]));
        const int shorter = std::min(std::abs(gap[0]), std::abs(gap[1]));
        const int length = std::max({1, longer, (28 * longer + 17 * shorter) / 32});
        for (const int axis : {0, 1}) {
            const int share = 1 + std::abs(gap[axis]) * tuning.acceleration * (65'535 / length) / 65'536;
            body.velocity[axis] += std::clamp(gap[axis], -share, share);
        }
    }

    Pair eased(const Body& body) {
        for (const int axis : {0, 1}) {
            const int across = 1 - axis;
            const int way = sign(body.intent[axis]);
            Pair nudged = body.at;
            nudged[axis] += way;
            Pair next_tile = body.at;
            next_tile[axis] += 1000 * way;
            if (std::abs(body.intent[axis]) > 2 * std::abs(body.intent[across]) &&
                sign(body.velocity[axis]) == way && blocked(nudged) && !solid(next_tile)) {
                const int lane = tile_of(body.at[across]) * 1000;
                const int clear = std::clamp(body.at[across], lane + 300, lane + 700);
                Pair sidestep{};
                sidestep[across] = std::clamp(clear - body.at[across], -100, 100);
                ++sidesteps;
                return sidestep;
            }
        }
        return body.velocity;
    }

    void walk(int seat) {
        Body& body = bodies[seat];
        steer(body);
        sweep(seat, eased(body));
        for (const int axis : {0, 1}) {
            if (body.at[axis] != before_[seat].at[axis] + body.velocity[axis]) {
                body.velocity[axis] = 0;
            }
        }
    }

    [[nodiscard]] bool overlap(int one, int other) const {
        return one != other && std::abs(bodies[one].at[0] - bodies[other].at[0]) < 600 &&
               std::abs(bodies[one].at[1] - bodies[other].at[1]) < 600;
    }

    [[nodiscard]] bool crowded() const {
        for (int one = 0; one < std::ssize(bodies); ++one) {
            for (int other = 0; other < one; ++other) {
                if (overlap(one, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    void push(bool half) {
        PerCook<Pair> pushes{};
        for (int one = 0; one < std::ssize(bodies); ++one) {
            for (int other = 0; other < std::ssize(bodies); ++other) {
                if (overlap(one, other) && bodies[one].stun_left == 0) {
                    const auto began = [&](int axis) {
                        return before_[one].at[axis] - before_[other].at[axis];
                    };
                    const int axis = std::abs(began(0)) >= std::abs(began(1)) ? 0 : 1;
                    const int way = sign(began(axis));
                    const int depth = 600 - way * (bodies[one].at[axis] - bodies[other].at[axis]);
                    pushes[one][axis] += way * (half ? (depth + 1) / 2 : depth);
                }
            }
        }
        for (int seat = 0; seat < std::ssize(bodies); ++seat) {
            sweep(seat, pushes[seat]);
        }
    }

    void drop(const std::vector<int>& arrival) {
        for (auto late = arrival.rbegin(); late != arrival.rend(); ++late) {
            for (auto early = late + 1; early != arrival.rend(); ++early) {
                if (overlap(*late, *early)) {
                    const int loser = bodies[*late].at == before_[*late].at ? *early : *late;
                    bodies[loser].at = before_[loser].at;
                    ++dropped_moves;
                }
            }
        }
    }

    std::vector<Body> before_;
};

}  // namespace undercooked::drawn
