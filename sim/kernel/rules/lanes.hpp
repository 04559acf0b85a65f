// All four cooks in one vector, x0 y0 x1 y1 x2 y2 x3 y3, through the compilers' portable extensions.
// A comparison gives a mask: all ones in the lanes where it holds.
#pragma once

#include <bit>

#include "sim/kernel/units.hpp"

namespace undercooked::rules {

using Lanes = std::int16_t __attribute__((vector_size(16)));
using UnsignedLanes = std::uint16_t __attribute__((vector_size(16)));
/// The same bits, one lane for each cook.
using CookLanes = std::int32_t __attribute__((vector_size(16)));

inline constexpr Lanes x_lanes{-1, 0, -1, 0, -1, 0, -1, 0};

template <class T>
Lanes as_lanes(const T& bits) {
    return std::bit_cast<Lanes>(bits);
}

inline PerCook<Point> as_points(Lanes lanes) {
    return std::bit_cast<PerCook<Point>>(lanes);
}

inline Lanes all_lanes(std::int16_t value) {
    return Lanes{} + value;
}

inline Lanes all_cooks(Point value) {
    return as_lanes(CookLanes{} + std::bit_cast<std::int32_t>(value));
}

/// A mask of one cook.
inline Lanes lanes_of(int seat) {
    return as_lanes(CookLanes{0, 1, 2, 3} == seat);
}

inline Lanes min(Lanes a, Lanes b) {
    return a < b ? a : b;
}

inline Lanes max(Lanes a, Lanes b) {
    return a > b ? a : b;
}

inline Lanes abs(Lanes a) {
    return max(a, -a);
}

inline Lanes select(Lanes mask, Lanes yes, Lanes no) {
    return (mask & yes) | (~mask & no);
}

inline Lanes negate_where(Lanes mask, Lanes a) {
    return (a ^ mask) - mask;
}

inline bool any(Lanes a) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(a);
    return (halves[0] | halves[1]) != 0;
}

/// Gives each x lane its cook's y, and each y lane its x.
inline Lanes other_axis(Lanes a) {
    return __builtin_shufflevector(a, a, 1, 0, 3, 2, 5, 4, 7, 6);
}

/// Gives each cook the lanes of the one `Seats` further round the table.
template <int Seats>
Lanes other_cook(Lanes a) {
    const auto cooks = std::bit_cast<CookLanes>(a);
    return as_lanes(
        __builtin_shufflevector(cooks, cooks, Seats % 4, (Seats + 1) % 4, (Seats + 2) % 4, (Seats + 3) % 4));
}

/// A mask of the cooks whose two lanes are both zero.
inline Lanes both_zero(Lanes a) {
    return as_lanes(std::bit_cast<CookLanes>(a) == 0);
}

/// Looks up each cook's two lanes in `table`, at the index in its x lane.
template <class Entry, std::size_t Size>
Lanes gather(const std::array<Entry, Size>& table, Lanes indices) {
    const auto at = [&](std::uint16_t index) { return std::bit_cast<std::int32_t>(table[index]); };
    return as_lanes(CookLanes{at(indices[0]), at(indices[2]), at(indices[4]), at(indices[6])});
}

/// Gives each x lane x + y × `Stride`, a power of two above x. Within a cook's 32 bits, that is one shift.
template <unsigned Stride>
Lanes index_of(Lanes cells) {
    const auto pair = std::bit_cast<CookLanes>(cells);
    return as_lanes(pair | pair >> (16 - std::countr_zero(Stride)));
}

/// a × b / 65,536, unsigned. The extensions cannot say this, but compilers make one instruction of the loop.
inline Lanes multiply_high(UnsignedLanes a, UnsignedLanes b) {
    auto left = std::bit_cast<std::array<std::uint16_t, 8>>(a);
    const auto right = std::bit_cast<std::array<std::uint16_t, 8>>(b);
#pragma GCC unroll 1
    for (int lane = 0; lane < 8; ++lane) {
        left[lane] = static_cast<std::uint16_t>(std::uint32_t{left[lane]} * right[lane] >> 16);
    }
    return as_lanes(left);
}

inline UnsignedLanes as_unsigned(Lanes a) {
    return std::bit_cast<UnsignedLanes>(a);
}

/// Each cook's column and row.
inline Lanes cells_of(Lanes position) {
    return as_lanes(as_unsigned(position) / std::uint16_t{tile_size});
}

inline Lanes all_cooks(Cell cell) {
    return all_cooks(Point{static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y)});
}

}  // namespace undercooked::rules
