// `selfplay`: how the bot fares on each level with each crew, for setting targets and judging difficulty.
#include <fmt/format.h>

#include <numeric>
#include <sstream>

#include "fuzz/cli/settings.hpp"
#include "fuzz/rig/report/finding_file.hpp"
#include "sim/bot/bot.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/content/text.hpp"
#include "sim/kernel/result.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked::rig {
namespace {

constexpr std::uint64_t usual_selfplay_seeds = 20;
constexpr int longest_hesitation = 200;

struct Standing {
    std::shared_ptr<const Kitchen> kitchen;
    int cooks = 0;
    /// Sorted.
    std::vector<int> scores;
    /// How many rounds ended with no, one, two and three stars.
    std::array<int, 4> stars{};
    double served = 0;
    double missed = 0;
    double seconds = 0;
    std::vector<Finding> findings;

    [[nodiscard]] double mean(double total) const {
        return total / static_cast<double>(std::max<std::size_t>(scores.size(), 1));
    }
    [[nodiscard]] double win_rate() const { return mean(stars[1] + stars[2] + stars[3]); }
    [[nodiscard]] int percentile(std::size_t percent) const {
        return scores.empty() ? 0 : scores[(scores.size() - 1) * percent / 100];
    }
    [[nodiscard]] int target() const { return kitchen->level.target_score[cooks - 1]; }
};

/// Returns false if the user interrupted.
bool play_out(Standing& standing, const Options& options, const Sweep& sweep) {
    auto kitchen = std::make_shared<Kitchen>(*standing.kitchen);
    if (options.no_target) {
        kitchen->level.target_score.fill(lifted_target);
    }
    const Notes results;
    const Rounds rounds{[&](std::uint64_t seed) { return Replay{kitchen, seed, standing.cooks}; },
                        [&](std::uint64_t, const Replay&, Trial& trial) {
                            Bot bot(kitchen->level, options.hesitation);
                            const State& state = trial.state();
                            for (; trial.undecided(); trial.advance()) {
                                const auto controls =
                                    bot.controls(state, trial.round().events(), first_seats(state.crew));
                                for (Seat seat = 0; seat < state.crew; ++seat) {
                                    trial.set(seat, controls[seat]);
                                }
                            }
                            results.append(fmt::format("{} {} {} {} {}\n", state.score, stars_of(state),
                                                       state.served, state.missed, state.tick));
                        }};
    const Harvest harvest = run_sweep(rounds, sweep);
    std::istringstream lines(results.read());
    for (int score = 0, stars = 0, served = 0, missed = 0, ticks = 0;
         lines >> score >> stars >> served >> missed >> ticks;) {
        standing.scores.push_back(score);
        ++standing.stars[stars];
        standing.served += served;
        standing.missed += missed;
        standing.seconds += seconds_of(ticks);
    }
    std::ranges::sort(standing.scores);
    standing.findings = harvest.findings;
    return harvest.ending != Ending::interrupted;
}

std::string standing_json(const Standing& standing) {
    JsonObject scores;
    scores.number("min", standing.percentile(0))
        .number("p25", standing.percentile(25))
        .number("median", standing.percentile(50))
        .number("p75", standing.percentile(75))
        .number("max", standing.percentile(100))
        .number("mean", standing.mean(std::accumulate(standing.scores.begin(), standing.scores.end(), 0.0)));
    JsonObject object;
    object.text("level", standing.kitchen->id)
        .number("cooks", standing.cooks)
        .number("rounds", standing.scores.size())
        .number("win_rate", standing.win_rate())
        .number("target", standing.target())
        .raw("score", scores.line())
        .raw("stars", fmt::format("[{}]", fmt::join(standing.stars, ", ")))
        .number("served", standing.mean(standing.served))
        .number("missed", standing.mean(standing.missed))
        .number("seconds", standing.mean(standing.seconds));
    return object.line();
}

void print_standings(const std::vector<Standing>& standings) {
    fmt::print(
        "{:<26} cooks  wins  target    min    25% median    75%    max  stars 0/1/2/3  served  missed  "
        "time\n",
        "level");
    for (const Standing& row : standings) {
        fmt::print(
            "{:<26} {:>5} {:>4.0f}% {:>7} {:>6} {:>6} {:>6} {:>6} {:>6}  {:>13} {:>7.1f} {:>7.1f} "
            "{:>4.0f}s\n",
            printable(row.kitchen->id), row.cooks, 100 * row.win_rate(), row.target(), row.percentile(0),
            row.percentile(25), row.percentile(50), row.percentile(75), row.percentile(100),
            fmt::format("{}", fmt::join(row.stars, "/")), row.mean(row.served), row.mean(row.missed),
            row.mean(row.seconds));
    }
}

}  // namespace

Expected<int> selfplay_command(const Options& options) {
    TRY(sweep, sweep_from(options, usual_selfplay_seeds));
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(choices, choices_from(options, catalogue));
    if (options.hesitation < 0 || options.hesitation > longest_hesitation) {
        return refusal("--hesitation", fmt::format("must be from 0 to {} ticks, not {}", longest_hesitation,
                                                   options.hesitation));
    }
    std::vector<Standing> standings;
    for (const auto& kitchen : choices.kitchen ? Kitchens{choices.kitchen} : catalogue.levels) {
        for (int cooks = smallest_crew(kitchen->level); cooks <= std::ssize(kitchen->level.starts); ++cooks) {
            if (options.cooks.value_or(cooks) == cooks) {
                standings.push_back({kitchen, cooks});
            }
        }
    }
    standings.erase(
        std::ranges::find_if_not(standings, [&](Standing& one) { return play_out(one, options, sweep); }),
        standings.end());

    std::vector<std::string> rows;
    std::vector<std::string> failures;
    for (Standing& standing : standings) {
        rows.push_back(standing_json(standing));
        for (Finding& finding : standing.findings) {
            write_up(finding, write_up_from(options,
                                            fmt::format("{}_{}_seed_{}", standing.kitchen->id, standing.cooks,
                                                        finding.number),
                                            fmt::format("Seed {}", finding.number)));
            failures.push_back(finding_object(finding).line());
            fmt::print("{}", options.json ? "" : finding.text + '\n');
        }
    }
    if (options.json) {
        fmt::print("{}\n", JsonObject()
                               .flag("ok", failures.empty())
                               .raw("levels", json_lines(rows))
                               .raw("failures", json_lines(failures))
                               .lines());
    } else {
        print_standings(standings);
    }
    return failures.empty() ? exit_ok : exit_check_failed;
}

}  // namespace undercooked::rig
