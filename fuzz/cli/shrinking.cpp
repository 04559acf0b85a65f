// `shrink`.
#include <fmt/core.h>

#include "fuzz/cli/round_file.hpp"
#include "fuzz/cli/sessions.hpp"
#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/finding_file.hpp"
#include "fuzz/rig/shrink/shrink.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/content/text.hpp"

namespace undercooked::rig {
namespace {

int print_shrunk(const Options& options, JsonObject details, const std::string& story,
                 const std::filesystem::path& path) {
    if (options.json) {
        fmt::print("{}\n", details.line());
    } else {
        fmt::print("{}Saved as {}\n", story, printable(path.string()));
    }
    return exit_ok;
}

JsonObject shrunk_object(const Replay& shrunk, const std::filesystem::path& path) {
    JsonObject object;
    object.flag("ok", true).text("file", path.string()).number("lines", shrunk.inputs.size());
    return object.number("cooks", shrunk.cooks).number("ticks", shrunk.ticks);
}

Expected<int> shrink_to_mark(const Options& options, const Replay& whole, const std::filesystem::path& path) {
    const std::optional<std::size_t> mark = find_mark(*options.mark);
    if (!mark) {
        const std::vector<std::string_view> known(mark_names().begin(), mark_names().end());
        return refusal("--reach",
                       "unknown mark " + in_quotes(*options.mark) + suggestion(*options.mark, known));
    }
    const std::optional<Replay> shrunk = shrink(whole, reaches_mark(*mark));
    if (!shrunk) {
        return refusal(options.file, "does not reach " + in_quotes(*options.mark));
    }
    const Replay recorded = record_round(rounds_of(*shrunk), 0);
    return write_file(path, replay_json(recorded), IfExists::replace).transform([&] {
        return print_shrunk(options, shrunk_object(recorded, path),
                            fmt::format("Shrunk to {}:\n{}", size_text(recorded), story_text(recorded)),
                            path);
    });
}

}  // namespace

Expected<int> shrink_command(const Options& options) {
    if (names_a_script(options)) {
        return shrink_session_command(options);
    }
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(file, load_round_file(options.file, catalogue));
    const std::filesystem::path path = options.out.value_or(
        std::filesystem::path(options.file).replace_filename(stem_of(options.file) + ".shrunk.replay.json"));
    std::optional<Finding> finding =
        try_round(file.rounds, file.replay ? file.replay->seed : 0, {.quiet = true});
    if (!finding) {
        return options.mark ? shrink_to_mark(options, record_round(file.rounds, 0), path)
                            : refusal(options.file,
                                      "passes every check, so there is no failure to shrink; a recorded hash "
                                      "does not count");
    }
    if (options.mark || finding->replay_text.empty()) {
        return refusal(options.file, "cannot be shrunk, as it fails " + headline(finding->failure));
    }
    TRY(story, save_shrunk(*finding, path));
    TRY(shrunk, load_replay(path, catalogue));
    return print_shrunk(options, shrunk_object(shrunk, path).raw("failure", finding_object(*finding).line()),
                        story, path);
}

}  // namespace undercooked::rig
