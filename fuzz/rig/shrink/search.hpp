// What the shrinker's passes share: the best replay so far, and the budget.
#pragma once

#include "fuzz/rig/shrink/shrink.hpp"

namespace undercooked::shrinking {

class Search {
public:
    Search(Replay replay, const Goal& goal);

    [[nodiscard]] const Replay& best() const { return best_; }
    [[nodiscard]] bool spent() const;

    /// The candidate, tidied and cut where it meets the goal, if it does and the budget allows.
    std::optional<Replay> test(Replay candidate);
    /// Keeps the candidate if it meets the goal and is smaller, or with `or_equal` no larger.
    bool offer(Replay candidate, bool or_equal = false);
    /// The same for one that has passed `test`.
    bool keep(const Replay& tested, bool or_equal = false);

private:
    const Goal* goal_;
    Replay best_;
    int smallest_crew_;
    std::int64_t substeps_left_;
    /// In `cpu_seconds`, so that a busy machine gets the same result.
    double stop_at_;
};

/// Calls `try_without(first, count)` for ever shorter runs of a list, from its end backward. It returns
/// whether it took the run out.
void cut_runs(const std::function<bool()>& spent, const std::function<std::size_t()>& size,
              const std::function<bool(std::size_t, std::size_t)>& try_without);
inline void cut_runs(Search& search, const std::function<std::size_t()>& size,
                     const std::function<bool(std::size_t, std::size_t)>& try_without) {
    cut_runs([&] { return search.spent(); }, size, try_without);
}

// The passes, in `lines.cpp`...
void cut_cooks(Search& search);
void cut_lines(Search& search);
void cut_ticks(Search& search);
void simplify_moves(Search& search);
/// Random edits that take a line out and adjust its neighbours to make up for it.
void improvise(Search& search);

/// ...and in `presses.cpp`: keeps only the presses that matter, and walks to them afresh.
void cut_presses(Search& search);

}  // namespace undercooked::shrinking
