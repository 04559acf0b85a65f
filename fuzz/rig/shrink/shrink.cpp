#include "fuzz/rig/shrink/shrink.hpp"

#include "fuzz/rig/play/black_box.hpp"
#include "fuzz/rig/play/determinism.hpp"
#include "fuzz/rig/shrink/search.hpp"
#include "fuzz/rig/sweep/sweep.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace shrinking {
namespace {

constexpr std::int64_t budget_substeps = 4'000'000;
/// Setting up a round costs about as much as this many substeps.
constexpr Tick setup_substeps = 20;
constexpr double budget_seconds = 4;

auto size_of(const Replay& replay) {
    return std::tuple(replay.inputs.size(), replay.cooks, replay.ticks);
}

/// Puts the lines in order, and drops those that change nothing or come too late.
void tidy(Replay& replay) {
    // An insertion sort, as at most a line or two are out of place.
    for (auto line = replay.inputs.begin(); line != replay.inputs.end(); ++line) {
        if (line != replay.inputs.begin() && line->tick < (line - 1)->tick) {
            std::rotate(
                std::ranges::upper_bound(replay.inputs.begin(), line, line->tick, {}, &InputChange::tick),
                line, line + 1);
        }
    }
    PerCook<Control> controls{};
    std::erase_if(replay.inputs, [&](const InputChange& line) {
        return line.tick > replay.ticks || (line.command == Command::none &&
                                            std::exchange(controls[line.cook], line.control) == line.control);
    });
    for (InputChange& line : replay.inputs) {
        line.tick = std::max(line.tick, 1);
    }
}

}  // namespace

Search::Search(Replay replay, const Goal& goal)
    : goal_(&goal),
      best_(std::move(replay)),
      smallest_crew_(std::clamp(smallest_crew(best_.kitchen->level), 1, best_.cooks)),
      substeps_left_(budget_substeps),
      stop_at_(cpu_seconds() + budget_seconds) {}

bool Search::spent() const {
    return substeps_left_ <= 0;
}

std::optional<Replay> Search::test(Replay candidate) {
    if (spent() || candidate.cooks < smallest_crew_) {
        return std::nullopt;
    }
    tidy(candidate);
    const std::optional<Tick> met_at = goal_->met_by(candidate);
    substeps_left_ -= met_at.value_or(candidate.ticks) + setup_substeps;
    if (cpu_seconds() >= stop_at_) {
        substeps_left_ = 0;
    }
    if (!met_at) {
        return std::nullopt;
    }
    candidate.ticks = *met_at;
    tidy(candidate);
    return candidate;
}

bool Search::keep(const Replay& tested, bool or_equal) {
    const bool better = or_equal ? size_of(tested) <= size_of(best_) : size_of(tested) < size_of(best_);
    if (better) {
        best_ = tested;
    }
    return better;
}

bool Search::offer(Replay candidate, bool or_equal) {
    const std::optional<Replay> tested = test(std::move(candidate));
    return tested && keep(*tested, or_equal);
}

void cut_runs(const std::function<bool()>& spent, const std::function<std::size_t()>& size,
              const std::function<bool(std::size_t, std::size_t)>& try_without) {
    // Runs of two and three catch a press with its release, at every offset.
    for (std::size_t count = size(); count > 0;
         count = count > 3 ? std::max<std::size_t>(count / 2, 3) : count - 1) {
        for (std::size_t end = size(); end >= count && !spent();) {
            const bool cut = try_without(end - count, count);
            end = std::min(size(), end - (cut || count > 3 ? count : 1));
        }
    }
}

}  // namespace shrinking

Goal fails_like(const Failure& failure) {
    const auto tick_if_same = [failure](const Failure& found) {
        return found.check == failure.check && found.clause == failure.clause ? std::optional(found.tick)
                                                                              : std::nullopt;
    };
    if (is_fatal(failure)) {
        return {[=](const Replay& replay) {
                    note_activity(Activity::setup, 0);
                    const Watch hasty{.patience = std::chrono::milliseconds(10), .quiet = true};
                    const std::optional<Finding> finding = try_round(rounds_of(replay), 0, hasty);
                    return finding ? tick_if_same(finding->failure) : std::nullopt;
                },
                true};
    }
    // The costly checks come last in a round, so they cannot change whether an earlier one fails.
    return {[=](const Replay& replay) {
        Trial trial(replay);
        trial.follow(replay);
        if (failure.check == "determinism") {
            check_determinism(trial);
        } else if (failure.check == "witness") {
            trial.call_witness();
        }
        return trial.failure() ? tick_if_same(*trial.failure()) : std::nullopt;
    }};
}

Goal reaches_mark(std::size_t mark) {
    return {[=](const Replay& replay) {
        Trial trial(replay);
        std::optional<Tick> reached_at;
        trial.follow(replay, [&] {
            if (!reached_at && trial.marks()[mark] > 0) {
                reached_at = trial.state().tick;
            }
        });
        return reached_at;
    }};
}

std::optional<Replay> shrink(const Replay& replay, const Goal& goal) {
    using namespace shrinking;
    Search search(replay, goal);
    if (!search.offer(replay, true)) {
        return std::nullopt;
    }
    for (bool smaller = true; smaller && !search.spent();) {
        const auto before = size_of(search.best());
        cut_cooks(search);
        if (!goal.fatal) {
            cut_presses(search);
        }
        cut_lines(search);
        cut_cooks(search);
        cut_ticks(search);
        smaller = size_of(search.best()) < before;
        if (!smaller) {
            improvise(search);
            smaller = search.best().inputs.size() < std::get<0>(before);
        }
    }
    cut_ticks(search);
    simplify_moves(search);
    return search.best();
}

}  // namespace undercooked
