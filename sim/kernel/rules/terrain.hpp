// Cooks against terrain. A cook's body and a move of `max_stride` fit in the 2 × 2 tiles around the
// nearest grid vertex, so one look-up there serves both axes and every push of the tick.
#pragma once

#include "sim/kernel/level.hpp"
#include "sim/kernel/rules/lanes.hpp"

namespace undercooked::rules {

/// How fast a cook who just misses a gap is moved sideways into it.
inline constexpr std::int16_t ease_speed = 100;

class Surroundings {
public:
    /// Cooks outside `mobile` must be given no move, and meet no terrain.
    Surroundings(const Level& level, Lanes position, Lanes mobile) {
        constexpr std::uint16_t half = tile_size / 2;
        const Lanes vertex = as_lanes((as_unsigned(position) + half) / std::uint16_t{tile_size});
        const Lanes index = vertex + other_axis(vertex) * std::int16_t{vertex_stride};
        origin_ = vertex * std::int16_t{tile_size};
        blocks_ = gather(level.corners, index) & mobile;
    }

    /// Moves along x and then along y, stopping flush against whatever blocks.
    [[nodiscard]] Lanes sweep(Lanes position, Lanes move) const {
        const Lanes along_x = slide(position - origin_, move & x_lanes);
        return slide(along_x, move & ~x_lanes) + origin_;
    }

    /// Turns the move of a cook who leans on a corner, with open floor straight ahead of its centre,
    /// into a sidestep that clears the corner. `intent` must point mainly at the gap.
    [[nodiscard]] Lanes ease(Lanes position, Lanes move, Lanes intent) const {
        const Lanes offset = position - origin_;
        const Lanes flank = other_axis(offset);
        const Lanes side_ahead = ((offset == radius) & (move < 0) & (intent < 0) & low_side) |
                                 ((offset == -radius) & (move > 0) & (intent > 0) & high_side);
        const Lanes own_flank = ((flank < 0) & (low_flank ^ high_flank)) ^ high_flank;
        const Lanes ahead = blocks_ & side_ahead;
        const Lanes missed = ((ahead & own_flank) == 0) & ((ahead & flanks_touched(offset)) != 0) &
                             (abs(intent) > 2 * other_axis(abs(intent)));
        const Lanes sidestep = negate_where(offset < 0, min(radius - abs(offset), all_lanes(ease_speed)));
        return select(other_axis(missed), sidestep, move & ~missed);
    }

    /// A mask of the lanes in which a body reaches across the vertex, so that it may catch a corner, and
    /// has open floor on that flank. Cheap, and true wherever `ease` would change a move.
    [[nodiscard]] Lanes near_corner(Lanes position) const {
        const Lanes size = abs(position - origin_);
        const Lanes one_flank = (blocks_ ^ (blocks_ >> 1)) & low_flank;
        return (size == radius) & (other_axis(size) < radius) & (one_flank != 0);
    }

private:
    // The bits of a `Corner`.
    static constexpr std::int16_t low_side = 0b0011;
    static constexpr std::int16_t high_side = 0b1100;
    static constexpr std::int16_t low_flank = 0b0101;
    static constexpr std::int16_t high_flank = 0b1010;
    static constexpr std::int16_t radius = cook_radius;
    static constexpr std::int16_t tile = tile_size;

    static Lanes flanks_touched(Lanes offset) {
        const Lanes flank = other_axis(offset);
        return ((flank < radius) & low_flank) | ((flank > -radius) & high_flank);
    }

    /// `move` lies along one axis. An open side lets the body go as far as the edge of the 2 × 2 tiles.
    [[nodiscard]] Lanes slide(Lanes offset, Lanes move) const {
        const Lanes in_the_way = blocks_ & flanks_touched(offset);
        const Lanes lowest = radius - (((in_the_way & low_side) == 0) & tile);
        const Lanes highest = (((in_the_way & high_side) == 0) & tile) - radius;
        return min(max(offset + move, lowest), highest);
    }

    Lanes origin_;
    Lanes blocks_;
};

}  // namespace undercooked::rules
