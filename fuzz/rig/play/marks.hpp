// Marks: situations that must sometimes happen, or the search is not testing what it claims to.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"

namespace undercooked {

inline constexpr std::size_t max_marks = 256;

/// By place in `mark_names()`.
using MarkCounts = std::array<std::uint64_t, max_marks>;

/// Every event, then every denial as `denied_REASON`, then the situations of `situations.cpp`.
std::span<const std::string> mark_names();

std::optional<std::size_t> find_mark(std::string_view name);

/// Counts the marks of one round.
class Marker {
public:
    /// `level` must outlive the marker.
    Marker(const Level& level, const State& start) : level_(&level), before_(start) {}

    /// Call it after each substep that passed its checks.
    void observe(const State& state, const Events& events);
    [[nodiscard]] const MarkCounts& counts() const { return counts_; }

private:
    const Level* level_;
    /// As of the last substep in which an event changed something.
    State before_;
    MarkCounts counts_{};
};

}  // namespace undercooked
