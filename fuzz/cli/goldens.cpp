// `goldens`. NAME.replay.json is held to NAME.golden.json; one in regressions/ need only pass every check.
#include <fmt/format.h>

#include "fuzz/cli/round_file.hpp"
#include "fuzz/rig/report/failure_page.hpp"
#include "fuzz/rig/report/golden.hpp"
#include "fuzz/rig/report/packed_round.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/text.hpp"

namespace undercooked::rig {
namespace {

struct Entry {
    std::filesystem::path path;
    Replay replay;
    std::optional<Golden> golden;

    [[nodiscard]] std::filesystem::path golden_path() const {
        return path.parent_path() / (stem_of(path) + ".golden.json");
    }
};

/// The folder as given, or else the nearest one of that name above the working directory.
std::filesystem::path find_folder(const std::filesystem::path& name) {
    for (std::filesystem::path above; name == Options().goldens_folder; above /= "..") {
        if (std::filesystem::is_directory(above / name)) {
            return above / name;
        }
        if (std::filesystem::equivalent("." / above, "/")) {
            break;
        }
    }
    return name;
}

Expected<std::vector<Entry>> load_entries(const Options& options) {
    TRY(catalogue, load_catalogue(options.content_folder));
    const std::filesystem::path folder = find_folder(options.goldens_folder);
    if (!std::filesystem::exists(folder)) {
        return refusal(folder.string(),
                       "there is no such folder; run this in a checkout, or pass --goldens DIR");
    }
    TRY(paths, files_in(folder, ".replay.json"));
    if (paths.empty()) {
        return refusal(folder.string(), "holds no *.replay.json");
    }
    // A golden that has lost its replay must not drop out in silence.
    TRY(goldens, files_in(folder, ".golden.json"));
    for (std::filesystem::path path : goldens) {
        path.replace_extension().replace_extension(".replay.json");
        if (!std::filesystem::exists(path)) {
            return refusal(path.string(), "is missing, and there is a golden for it");
        }
    }
    std::vector<Entry> entries;
    for (const std::filesystem::path& path : paths) {
        TRY(replay, load_replay(path, catalogue));
        Entry& entry = entries.emplace_back(Entry{path, replay, std::nullopt});
        if (path.parent_path().filename() != "regressions") {
            TRY(text, read_file(entry.golden_path(), content_limit_bytes));
            TRY(golden, read_golden(text, entry.golden_path().string()));
            entry.golden = golden;
        }
    }
    return entries;
}

/// What `judge` objects to in each golden that passes its checks, or else the report of the check it fails.
template <class Judge>
Expected<int> judge_each(const Options& options, const char* advice, Judge judge) {
    TRY(entries, load_entries(options));
    std::vector<std::string> failures;
    for (const Entry& entry : entries) {
        std::string problem;
        if (std::optional<Finding> finding = try_round(rounds_of(entry.replay), entry.replay.seed)) {
            WriteUp how = write_up_from(options, stem_of(entry.path), entry.path.string());
            how.shrink = false;
            write_up(*finding, how);
            problem = finding->text;
        } else if (entry.golden) {
            Trial trial(entry.replay);
            const std::vector<Checkpoint> found = take_checkpoints(entry.replay, trial);
            const std::vector<std::string> missed = missed_marks(*entry.golden, trial);
            TRY(objection, judge(entry, found, missed.empty()));
            problem =
                objection + (missed.empty() ? ""
                                            : fmt::format("no longer reaches {}, and needs a new replay\n",
                                                          fmt::join(missed, ", ")));
            if (!problem.empty()) {
                problem +=
                    leave_golden_page(entry.replay, *entry.golden, found, problem,
                                      write_up_from(options, stem_of(entry.path), entry.path.string()));
            }
        }
        if (!problem.empty()) {
            failures.push_back(
                JsonObject().text("file", entry.path.string()).text("message", problem).line());
            fmt::print(options.json ? stderr : stdout, "{}: {}\n", printable(entry.path.string()), problem);
        }
    }
    if (options.json) {
        fmt::print("{}\n", JsonObject()
                               .flag("ok", failures.empty())
                               .number("goldens", entries.size())
                               .raw("failures", json_list(failures))
                               .line());
    } else {
        fmt::print("{} of {} {}.{}\n", entries.size() - failures.size(), counted(entries.size(), "golden"),
                   entries.size() == 1 ? "holds" : "hold", failures.empty() ? "" : advice);
    }
    return failures.empty() ? exit_ok : exit_check_failed;
}

}  // namespace

Expected<int> goldens_check_command(const Options& options) {
    const char* advice = " If the change is meant, run `goldens update`, and say why in the commit.";
    return judge_each(
        options, advice,
        [](const Entry& entry, const std::vector<Checkpoint>& found, bool) -> Expected<std::string> {
            const std::string mismatch = first_mismatch(entry.golden->checkpoints, found);
            const std::string recorded = entry.replay.hash ? hash_text(*entry.replay.hash) : "missing";
            return mismatch.empty() && recorded != found.back().hash
                       ? fmt::format("the hash at tick {} is {}; the replay's is {}\n", found.back().tick,
                                     found.back().hash, recorded)
                       : mismatch;
        });
}

Expected<int> goldens_update_command(const Options& options) {
    return judge_each(
        options, " The others were left as they are.",
        [&](const Entry& entry, const std::vector<Checkpoint>& found, bool reaches) -> Expected<std::string> {
            const Replay recorded = record_round(rounds_of(entry.replay), 0);
            if (!reaches || (found == entry.golden->checkpoints && recorded.hash == entry.replay.hash)) {
                return "";
            }
            fmt::print(options.json ? stderr : stdout, "Updated {}\n", printable(entry.path.string()));
            return write_file(entry.path, replay_json(recorded), IfExists::replace)
                .and_then([&] {
                    return write_file(entry.golden_path(),
                                      golden_json({entry.golden->about, entry.golden->reaches, found}),
                                      IfExists::replace);
                })
                .transform([] { return std::string(); });
        });
}

Expected<int> goldens_pack_command(const Options& options) {
    TRY(entries, load_entries(options));
    Bytes bytes;
    for (const Entry& entry : entries) {
        if (entry.replay.hash) {
            pack_round(bytes, stem_of(entry.path), entry.replay);
        }
    }
    return write_file(options.file, std::string(bytes.begin(), bytes.end()), IfExists::replace)
        .transform([&] {
            fmt::print("{}", options.json ? "{\"ok\": true}\n" : "");
            return exit_ok;
        });
}

}  // namespace undercooked::rig
