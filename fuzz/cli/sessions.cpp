// As with a round, a child plays the session first, so that this process plays only what it survives.
#include "fuzz/cli/sessions.hpp"

#include <fmt/format.h>

#include "embedded/build_id.hpp"
#include "fuzz/cli/round_file.hpp"
#include "fuzz/network/report/timeline.hpp"
#include "fuzz/network/report/write_up.hpp"
#include "fuzz/network/script/scenario.hpp"
#include "fuzz/network/script/script_file.hpp"
#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/finding_file.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/text.hpp"

namespace undercooked::rig {
namespace {

using ScriptOfSeed = std::function<network::Script(std::uint64_t)>;

Expected<ScriptOfSeed> seeded_scripts(const Options& options) {
    if (options.driver != Options().driver) {
        return refusal("--driver", "does not apply with --net, where each person has hands of their own");
    }
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(choices, choices_from(options, catalogue));
    return [=, levels = catalogue.levels](std::uint64_t seed) {
        return network::draw_script(seed, levels, choices);
    };
}

Expected<network::Script> load_script(const Options& options) {
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(text, read_file(options.file, replay_limit_bytes));
    return network::read_script(text, options.file, catalogue);
}

std::string script_stem(const std::filesystem::path& path) {
    const std::filesystem::path stem = stem_of(path);
    return stem.extension() == ".net" ? stem.stem() : stem;
}

void print_session_json(const network::Script& script, const std::optional<Finding>& finding,
                        const network::Played& played, const std::vector<std::string>* trace) {
    JsonObject marks;
    const std::vector<std::string> names = network::session_mark_names();
    for (std::size_t mark = 0; mark < names.size(); ++mark) {
        marks.number(names[mark], played.ruling.marks[mark]);
    }
    JsonObject object;
    object.flag("ok", !finding).text("build", build_id()).text("seed", std::to_string(script.seed));
    object.number("people", script.people.size()).number("steps", script.steps.size());
    object.number("seconds", static_cast<double>(played.ended_at) / second_us)
        .number("ticks", played.ruling.ticks);
    object.text("hash", hash_text(played.ruling.hash)).raw("marks", marks.line());
    if (finding) {
        object.raw("failure", finding_object(*finding).line());
    }
    fmt::print("{}\n", (trace != nullptr ? object.raw("trace", json_list(*trace)) : object).line());
}

void print_passed_session(const network::Script& script, const network::Played& played,
                          std::span<const network::Entry> timeline) {
    constexpr std::size_t most_lines = 40;
    fmt::print("Seed {}: {}, {}, {}\n\n{}\nHash: {}\n", script.seed, network::script_size_text(script),
               network::time_text(played.ended_at), counted(played.ruling.ticks, "room-tick"),
               network::timeline_text(timeline, most_lines), hash_text(played.ruling.hash));
    if (!script.failed_check.empty()) {
        fmt::print("It was saved as failing {}, which it does not do here.\n",
                   in_quotes(script.failed_check));
    }
    fmt::print("Every check held.\n");
}

int play_and_present(const Options& options, const network::Script& script, const WriteUp& how) {
    // A session has many rounds, so its ticks count from its own start.
    const Micros until = options.at ? (Micros{*options.at} + 1) * tick_us : never_us;
    if (options.in_process) {
        network::play_session(script, {.until = until});
    }
    std::optional<Finding> finding = try_round(network::sessions_of(script, until), script.seed);
    if (finding) {
        network::write_up_session(*finding, script, how);
    }
    std::vector<network::Entry> timeline;
    const network::Played played = network::play_survivable(script, finding, {&timeline, until});
    std::vector<std::string> trace;
    if (options.trace) {
        std::ranges::transform(timeline, std::back_inserter(trace), network::entry_json);
    }
    if (options.json) {
        print_session_json(script, finding, played, options.trace ? &trace : nullptr);
    } else if (options.trace) {
        fmt::print("{}{}", fmt::join(trace, "\n"), trace.empty() ? "" : "\n");
        fmt::print(stderr, "{}", finding ? finding->text : "");
    } else if (finding) {
        fmt::print("{}", finding->text);
    } else {
        print_passed_session(script, played, timeline);
    }
    return finding ? exit_check_failed : exit_ok;
}

}  // namespace

bool names_a_script(const Options& options) {
    // A pipe can be read only once, and is left for the replay's reader.
    std::error_code error;
    return options.file.ends_with(network::script_ending) ||
           (std::filesystem::is_regular_file(options.file, error) &&
            !options.file.ends_with(".replay.json") &&
            read_file(options.file, replay_limit_bytes).transform(network::is_script).value_or(false));
}

Expected<int> run_session_command(const Options& options) {
    TRY(seed, seed_from(options));
    TRY(script_of, seeded_scripts(options));
    const network::Script script = script_of(seed);
    const Expected<void> saved =
        options.record ? write_file(*options.record, network::saved_script(script, {}), IfExists::replace)
                       : Expected<void>();
    return saved.transform([&] { return play_and_present(options, script, seed_write_up(options, seed)); });
}

Expected<int> replay_session_command(const Options& options) {
    if (options.at.value_or(0) < 0) {
        return refusal("--at", fmt::format("a session's ticks count from 0, not {}", *options.at));
    }
    TRY(script, load_script(options));
    WriteUp how = write_up_from(options, script_stem(options.file), options.file);
    how.arguments = "replay " + shell_word(options.file) + choices_text(options);
    how.save = false;
    // A file that names its failed check was shrunk when it was saved.
    how.shrink &= script.failed_check.empty();
    return play_and_present(options, script, how);
}

Expected<int> shrink_session_command(const Options& options) {
    if (options.mark) {
        return refusal("--reach", "applies to a replay, and not to a network script");
    }
    TRY(script, load_script(options));
    const std::filesystem::path path = options.out.value_or(
        std::filesystem::path(options.file)
            .replace_filename(fmt::format("{}.shrunk{}", script_stem(options.file), network::script_ending)));
    std::optional<Finding> finding = try_round(network::sessions_of(script), script.seed, {.quiet = true});
    if (!finding) {
        return refusal(options.file, "passes every check, so there is no failure to shrink");
    }
    TRY(story, network::save_shrunk_script(*finding, script, path));
    JsonObject object;
    object.flag("ok", true).text("file", path.string()).number("lines", finding->shrunk_lines);
    fmt::print("{}\n", options.json ? object.raw("failure", finding_object(*finding).line()).line()
                                    : story + "Saved as " + printable(path.string()));
    return exit_ok;
}

Expected<Rounds> seeded_sessions(const Options& options) {
    TRY(script_of, seeded_scripts(options));
    return Rounds{.simulate = [script_of, folder = options.record](std::uint64_t seed) {
        const network::Script script = script_of(seed);
        if (folder) {
            const std::string path = fmt::format("{}/seed_{}{}", *folder, seed, network::script_ending);
            if (const auto saved = write_file(path, network::saved_script(script, {}), IfExists::replace);
                !saved) {
                return Ruling{Failure{"record", "file", 0, describe(saved.error())}};
            }
        }
        return network::play_session(script).ruling;
    }};
}

void write_up_sessions(Summary& summary, const Options& options) {
    summary.noun = "session";
    summary.marks = network::session_mark_names();
    for (Finding& finding : summary.harvest.findings) {
        // The soak has accepted these options already.
        network::write_up_session(finding, seeded_scripts(options).value()(finding.number),
                                  seed_write_up(options, finding.number));
    }
}

}  // namespace undercooked::rig
