// `view`. A child plays the round first, so the page knows of any failure and never takes a fatal substep.
#include <fmt/core.h>

#include "fuzz/cli/round_file.hpp"
#include "fuzz/cli/sessions.hpp"
#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/failure_page.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/content/failure_json.hpp"
#include "sim/content/text.hpp"

namespace undercooked::rig {
namespace {

Expected<Exhibit> exhibit_from(const Options& options) {
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(file, load_round_file(options.file, catalogue));
    const std::string name = stem_of(options.file) + ".replay.json";
    // A round that passed when it was saved is spared the slow checks: the page tells if it ends otherwise
    // now.
    if (file.replay && file.replay->hash && file.replay->failed_check.empty()) {
        file.rounds.play = [&](std::uint64_t, const Replay&, Trial& trial) { trial.follow(*file.replay); };
    }
    std::optional<Finding> finding =
        try_round(file.rounds, file.replay ? file.replay->seed : 0, {.quiet = true});
    if (finding && finding->replay_text.empty()) {
        return refusal(options.file, "has no round to show, as it fails " + headline(finding->failure));
    }
    if (!finding) {
        const Replay replay = file.replay ? *file.replay : record_round(file.rounds, 0);
        return Exhibit{.file = name, .replay_text = replay_json(replay), .safe_ticks = replay.ticks};
    }
    // The page tells of a change of rules from what the file says of itself.
    if (file.replay) {
        finding->replay_text = replay_json(*file.replay);
    }
    finding->command = shell_word(options.program) + " replay " + shell_word(options.file);
    return exhibit_of(*finding, "", name);
}

}  // namespace

Expected<int> view_command(const Options& options) {
    const std::filesystem::path path = options.out.value_or(
        std::filesystem::path(options.file).replace_filename(stem_of(options.file) + ".html"));
    if (std::error_code absent; std::filesystem::equivalent(path, options.file, absent)) {
        return refusal(path.string(), "is the replay itself; give the page another name");
    }
    if (names_a_script(options)) {
        return refusal(options.file, "is a network script, which has no page; `replay` shows its timeline");
    }
    if (!can_make_pages()) {
        return refusal(
            "", "this build has no viewer, which needs Clang; ./run rig view installs it and builds one");
    }
    TRY(exhibit, exhibit_from(options));
    const std::string page = viewer_page({&exhibit, 1});
    return write_file(path, page, IfExists::replace).transform([&] {
        if (options.json) {
            JsonObject object;
            object.flag("ok", true).text("page", path.string()).number("bytes", page.size());
            if (exhibit.failure) {
                object.raw("failure", failure_object(*exhibit.failure).line());
            }
            fmt::print("{}\n", object.line());
        } else {
            fmt::print("{}Page: {}\n", exhibit.failure ? "It fails " + headline(*exhibit.failure) + '\n' : "",
                       printable(path.string()));
        }
        return exit_ok;
    });
}

}  // namespace undercooked::rig
