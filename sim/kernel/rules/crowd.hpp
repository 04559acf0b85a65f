// Cooks against each other: they push apart by position alone, and drop a move only for lack of room.
#pragma once

#include <cstdlib>

#include "sim/kernel/rules/terrain.hpp"

namespace undercooked::rules {

inline constexpr int max_push_passes = 8;

/// Added to positions, this sets the empty seats, which lie at the origin, off the map and apart.
inline constexpr std::array<Lanes, max_cooks + 1> parking{Lanes{}, Lanes{0, 0, -700, 0, 0, -700, -700, -700},
                                                          Lanes{0, 0, 0, 0, 0, -700, -700, -700},
                                                          Lanes{0, 0, 0, 0, 0, 0, -700, -700}, Lanes{}};

/// A mask of the cooks who overlap the one that is `gap` away. The offset wraps the gaps that are too small
/// round to the top of a lane's range, so that one comparison tests both ends.
inline Lanes too_near(Lanes gap) {
    constexpr std::uint16_t offset = INT16_MAX - (cook_size - 1);
    return as_lanes(as_unsigned(gap) + offset) > std::int16_t{INT16_MAX - (2 * cook_size - 1)};
}

inline Lanes overlap(Lanes gap) {
    return as_lanes(std::bit_cast<CookLanes>(too_near(gap)) == -1);
}

/// Each cook meets the next and the one opposite, which makes all six pairs.
inline bool anyone_overlaps(Lanes position) {
    return any(overlap(other_cook<1>(position) - position) | overlap(other_cook<2>(position) - position));
}

/// Each cook and the one `Seats` further on, pushed along the axis that separated them when the tick began.
template <int Seats>
class Pairs {
public:
    explicit Pairs(Lanes start) {
        const Lanes gap = start - other_cook<Seats>(start);
        axis_ = abs(gap) - x_lanes > other_axis(abs(gap));  // A tie goes to x.
        behind_ = gap < 0;
    }

    /// How far, and which way, each cook must go to clear the other alone; or half of that, rounded up.
    [[nodiscard]] Lanes push(Lanes position, bool half) const {
        const Lanes gap = position - other_cook<Seats>(position);
        const Lanes depth = (std::int16_t{cook_size} - negate_where(behind_, gap)) & overlap(gap) & axis_;
        return negate_where(behind_, half ? (depth + 1) >> 1 : depth);
    }

private:
    Lanes axis_;
    Lanes behind_;
};

/// While a pair overlaps, puts the later arrival back, or the other if it is back already. This ends,
/// because nobody overlapped at the start.
[[gnu::noinline]] inline Lanes drop_moves(Lanes start, Lanes moved, const PerCook<Seat>& arrival) {
    const PerCook<Point> before = as_points(start);
    PerCook<Point> after = as_points(moved);
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (int later = max_cooks - 1; later > 0; --later) {
            for (int earlier = later - 1; earlier >= 0; --earlier) {
                const Seat late = arrival[later];
                const Seat early = arrival[earlier];
                if (std::abs(after[late].x - after[early].x) < cook_size &&
                    std::abs(after[late].y - after[early].y) < cook_size) {
                    const Seat loser = after[late] == before[late] ? early : late;
                    dropped |= after[loser] != before[loser];
                    after[loser] = before[loser];
                }
            }
        }
    }
    return as_lanes(after);
}

/// Separates cooks who overlap at `moved`. Sharing the depth settles a bump in the open; the later passes
/// push by the whole of it, for when terrain or a stun holds one of the two.
[[gnu::noinline, gnu::flatten]] inline Lanes push_apart(Surroundings around, Lanes start, Lanes moved,
                                                        Lanes mobile, Lanes parked,
                                                        const PerCook<Seat>& arrival) {
    const Pairs<1> next(start + parked);
    const Pairs<2> opposite(start + parked);
    for (int pass = 0; pass < max_push_passes; ++pass) {
        const Lanes from_next = next.push(moved + parked, pass == 0);
        const Lanes push = from_next - other_cook<3>(from_next) + opposite.push(moved + parked, pass == 0);
        moved = around.sweep(moved, push & mobile);
        if (!anyone_overlaps(moved + parked)) {
            return moved;
        }
    }
    return drop_moves(start + parked, moved + parked, arrival) - parked;
}

}  // namespace undercooked::rules
