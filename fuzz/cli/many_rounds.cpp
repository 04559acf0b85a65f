// `soak`, `merge` and `corpus`.
#include <fmt/format.h>
#include <unistd.h>

#include "embedded/build_id.hpp"
#include "fuzz/cli/round_file.hpp"
#include "fuzz/cli/sessions.hpp"
#include "fuzz/rig/report/summary.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"

namespace undercooked::rig {
namespace {

/// A few seconds' worth.
constexpr std::uint64_t usual_soak_seeds = 4000;

Harvest sweep_with_progress(const Rounds& rounds, Sweep sweep) {
    const bool terminal = isatty(STDERR_FILENO) != 0;
    if (terminal) {
        sweep.progress = [](std::uint64_t played, std::uint64_t failed) {
            fmt::print(stderr, "\r{} played, {} failed. Ctrl-C stops and reports.", played, failed);
        };
    }
    Harvest harvest = run_sweep(rounds, sweep);
    fmt::print(stderr, "{}", terminal ? "\r\x1b[K" : "");
    return harvest;
}

Rounds recording_into(const std::filesystem::path& folder, Rounds rounds) {
    rounds.play = [folder, play = rounds.play](std::uint64_t seed, const Replay& opening, Trial& trial) {
        play(seed, opening, trial);
        Replay replay = trial.replay();
        replay.build = build_id();
        const auto saved = write_file(folder / fmt::format("seed_{}.replay.json", seed), replay_json(replay),
                                      IfExists::replace);
        if (!saved) {
            trial.fail({"record", "file", replay.ticks, describe(saved.error())});
        }
    };
    return rounds;
}

/// Before the work, so that hours of it are not lost to a mistyped path.
Expected<void> prepare_folder(const std::optional<std::string>& folder) {
    std::error_code error;
    if (folder && !std::filesystem::create_directories(*folder, error) && !error &&
        access(folder->c_str(), W_OK) != 0) {
        error.assign(errno, std::generic_category());
    }
    return error ? refusal(*folder, "cannot write to this folder: " + error.message()) : Expected<void>();
}

Expected<int> conclude(const Options& options, const Summary& summary) {
    const Expected<void> saved = options.out ? save_summary(summary, *options.out) : Expected<void>();
    fmt::print("{}", options.json ? summary_json(summary) : summary_text(summary, options.list_marks));
    if (!saved) {
        return report_bad_input(saved.error());
    }
    return summary.ok() ? exit_ok : exit_check_failed;
}

Expected<Summary> load_summary(const std::filesystem::path& path) {
    return read_file(path, summary_limit_bytes).and_then([&](const std::string& text) {
        return read_summary(text, path.string());
    });
}

}  // namespace

Expected<int> soak_command(const Options& options) {
    TRY(sweep, sweep_from(options, options.net ? usual_soak_seeds / 10 : usual_soak_seeds));
    TRY(rounds, options.net ? seeded_sessions(options) : seeded_rounds(options));
    return prepare_folder(options.out).and_then([&] { return prepare_folder(options.record); }).and_then([&] {
        Summary summary{.harvest = sweep_with_progress(
                            options.record ? recording_into(*options.record, rounds) : rounds, sweep),
                        .build = std::string(build_id()),
                        .options = choices_text(options),
                        .marks_required = options.require_marks};
        if (const std::uint64_t played = summary.harvest.tally.rounds; played > 0) {
            summary.ranges = {sweep.range};
            summary.ranges[0].last = sweep.range.at(played) ? *sweep.range.at(played - 1) : sweep.range.last;
        }
        if (options.net) {
            write_up_sessions(summary, options);
            return conclude(options, summary);
        }
        for (Finding& finding : summary.harvest.findings) {
            write_up(finding, seed_write_up(options, finding.number));
        }
        return conclude(options, summary);
    });
}

Expected<int> merge_command(const Options& options) {
    std::optional<Summary> whole;
    for (const std::filesystem::path folder : options.folders) {
        const std::filesystem::path path =
            std::filesystem::is_regular_file(folder) ? folder : folder / summary_file_name;
        TRY(shard, load_summary(path));
        if (!whole) {
            whole = shard;
        } else if (const Expected<void> merged = whole->merge(shard, path.string()); !merged) {
            return std::unexpected(merged.error());
        }
    }
    whole->marks_required = options.require_marks;
    return conclude(options, *whole);
}

Expected<int> corpus_command(const Options& options) {
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(sweep, sweep_from(options, 1));
    std::vector<std::filesystem::path> paths;
    std::vector<std::string> scripts;
    for (const std::string& folder : options.folders) {
        TRY(files, files_in(folder, ""));
        for (const std::filesystem::path& path : files) {
            TRY(bytes, read_file(path, content_limit_bytes));
            paths.push_back(path);
            scripts.push_back(std::move(bytes));
        }
    }
    if (paths.empty()) {
        return refusal(options.folders.front(), "holds no input");
    }
    sweep.range = {0, paths.size() - 1};
    Summary summary{.harvest = sweep_with_progress(scripted_rounds(catalogue, std::move(scripts)), sweep),
                    .build = std::string(build_id()),
                    .ranges = {sweep.range},
                    .numbered = "input"};
    summary.marks_required = options.require_marks;
    for (Finding& finding : summary.harvest.findings) {
        const std::filesystem::path& path = paths[finding.number];
        write_up(finding, write_up_from(options, stem_of(path), path.string()));
    }
    return conclude(options, summary);
}

}  // namespace undercooked::rig
