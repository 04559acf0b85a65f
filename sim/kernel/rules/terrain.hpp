// Cooks against terrain. A cook's body and a move of `max_stride` fit in the 2 × 2 tiles around the
// nearest grid vertex, so one look-up there serves both axes and every push of the move.
#pragma once

#include "sim/kernel/level.hpp"
#include "sim/kernel/rules/lanes.hpp"

namespace undercooked::rules {

/// How fast a cook who just misses a gap is moved sideways into it.
inline constexpr std::int16_t ease_speed = 100;

/// Each cook's entry in `Level::floors`.
inline Lanes floor_under(const Level& level, Lanes position) {
    return gather(level.floors, index_of<max_side>(cells_of(position)));
}

/// An offset in it is from the lowest place that a centre can have in the 2 × 2 tiles.
class Surroundings {
public:
    /// Cooks outside `mobile` must be given no move, and meet no terrain.
    Surroundings(const Level& level, Lanes position, Lanes mobile) {
        constexpr std::uint16_t half = tile_size / 2;
        const Lanes vertex = as_lanes((as_unsigned(position) + half) / std::uint16_t{tile_size});
        blocks_ = gather(level.corners, index_of<vertex_stride>(vertex)) & mobile;
        origin_ = vertex * tile - middle;
    }

    /// Adds a tile that blocks for now.
    void block(Cell cell, Lanes mobile) {
        const Lanes away = all_cooks(centre_of(cell)) - (origin_ + middle);
        const Lanes side = select(away > 0, all_lanes(high_side), all_lanes(low_side));
        const Lanes flank = select(other_axis(away) > 0, all_lanes(high_flank), all_lanes(low_flank));
        blocks_ |= side & flank & both_zero(abs(away) > tile) & mobile;
    }

    /// Moves along x and then along y, stopping flush against whatever blocks.
    [[nodiscard]] Lanes sweep(Lanes position, Lanes move) const {
        const Lanes offset = position - origin_;
        return then_along_y(offset, slide(offset, move), move);
    }

    /// The same for a cook's own move, which is eased into a gap that it just misses.
    [[nodiscard]] Lanes walk(Lanes position, Lanes move, Lanes intent) const {
        const Lanes offset = position - origin_;
        const Lanes slid = slide(offset, move);
        const Lanes own_flank =
            ((other_axis(offset) > std::int16_t{middle - 1}) & (low_flank ^ high_flank)) ^ low_flank;
        // Stopped, though the tile ahead of the cook's centre is open.
        const Lanes caught = ((blocks_ & own_flank) == 0) & (slid ^ (offset + move));
        if (any(caught)) [[unlikely]] {
            return sweep(position, ease(offset, move, intent, (caught != 0) & (slid == offset)));
        }
        return then_along_y(offset, slid, move);
    }

private:
    static constexpr std::int16_t low_side = corner_bit(false, false) | corner_bit(false, true);
    static constexpr std::int16_t high_side = corner_bit(true, false) | corner_bit(true, true);
    static constexpr std::int16_t low_flank = corner_bit(false, false) | corner_bit(true, false);
    static constexpr std::int16_t high_flank = corner_bit(false, true) | corner_bit(true, true);
    static constexpr std::int16_t radius = cook_radius;
    static constexpr std::int16_t tile = tile_size;
    /// The vertex's offset.
    static constexpr std::int16_t middle = tile - radius;

    /// Where each lane's move would end if the cook did not move along the other axis.
    [[nodiscard]] Lanes slide(Lanes offset, Lanes move) const {
        const Lanes flank = other_axis(offset);
        const Lanes clear_of = ((flank > std::int16_t{middle + radius - 1}) & low_flank) |
                               (~(flank > std::int16_t{middle - radius}) & high_flank);
        const Lanes in_the_way = blocks_ & ~clear_of;
        const Lanes lowest = min(in_the_way & low_side, all_lanes(tile));
        const Lanes highest = std::int16_t{2 * middle} - min(in_the_way & high_side, all_lanes(tile));
        return min(max(offset + move, lowest), highest);
    }

    [[nodiscard]] Lanes then_along_y(Lanes offset, Lanes slid, Lanes move) const {
        return slide(select(x_lanes, slid, offset), move & ~x_lanes) + origin_;
    }

    /// Turns the move of a cook who leans on a corner into a sidestep that clears it, if the intent points
    /// mainly at the gap.
    static Lanes ease(Lanes offset, Lanes move, Lanes intent, Lanes leaning) {
        const Lanes missed = leaning & (negate_where(move < 0, intent) > 2 * other_axis(abs(intent)));
        const Lanes off_vertex = offset - middle;
        const Lanes sidestep =
            negate_where(off_vertex < 0, min(radius - abs(off_vertex), all_lanes(ease_speed)));
        return select(other_axis(missed), sidestep, move & ~missed);
    }

    Lanes origin_;
    Lanes blocks_;
};

}  // namespace undercooked::rules
