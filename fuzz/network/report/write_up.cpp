// The timeline that is shown is the shrunk script's, as that is the one short enough to read.
#include "fuzz/network/report/write_up.hpp"

#include "embedded/build_id.hpp"
#include "fuzz/network/report/shrink.hpp"
#include "fuzz/network/report/timeline.hpp"
#include "fuzz/network/script/script_file.hpp"
#include "fuzz/rig/report/explain.hpp"
#include "sim/cli/files.hpp"
#include "sim/content/text.hpp"

namespace undercooked::network {
namespace {

constexpr std::size_t story_lines = 60;

std::string session_headline(const Failure& failure) {
    return printable(fmt::format("{} ({}) at {:.1f} s: {}", failure.check, failure.clause,
                                 seconds_of(failure.tick), failure.message));
}

std::string story_of(const Script& script, const std::optional<Finding>& finding) {
    std::string text;
    for (const Person& person : script.people) {
        text += "  " + printable(person_json(person)) + '\n';
    }
    std::vector<Entry> timeline;
    play_survivable(script, finding, {&timeline});
    return text + '\n' + timeline_text(timeline, story_lines) +
           (finding ? "             fails " + session_headline(finding->failure) + '\n' : "");
}

}  // namespace

Rounds sessions_of(const Script& script, Micros until) {
    return {.simulate = [&script, until](std::uint64_t) {
        return play_session(script, {.until = until}).ruling;
    }};
}

Played play_survivable(const Script& script, const std::optional<Finding>& finding, Playing playing) {
    if (finding && is_fatal(finding->failure)) {
        playing.until = finding->failure.tick * tick_us;
    }
    return play_session(script, playing);
}

std::string script_size_text(const Script& script) {
    const std::size_t people = script.people.size();
    return fmt::format("{} {}, {}", people, people == 1 ? "person" : "people",
                       counted(script.steps.size(), "step"));
}

std::string saved_script(Script script, const std::optional<Finding>& finding) {
    script.build = build_id();
    script.failed_check = finding ? finding->failure.check : "";
    return script_json(script);
}

Expected<std::string> save_shrunk_script(Finding& finding, const Script& script,
                                         const std::filesystem::path& path) {
    const auto start = std::chrono::steady_clock::now();
    const std::optional<std::string> text = guarded([&] {
        const std::optional<Script> shrunk = shrink_script(script, finding.failure);
        return shrunk ? saved_script(*shrunk, finding) : "";
    });
    if (!text || text->empty()) {
        return refusal("", text ? "it does not fail in this way again" : "a smaller script crashed");
    }
    finding.shrink_seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return write_file(path, *text, IfExists::replace)
        .and_then([&] { return read_script(*text, path.string(), {}); })
        .transform([&](const Script& shrunk) {
            finding.shrunk_path = path.string();
            finding.shrunk_lines = static_cast<int>(shrunk.steps.size());
            const std::optional<Finding> again = try_round(sessions_of(shrunk), 0, {.quiet = true});
            return fmt::format("Shrunk to {}:\n{}", script_size_text(shrunk),
                               guarded([&] { return story_of(shrunk, again); }).value_or(""));
        });
}

void write_up_session(Finding& finding, const Script& script, const WriteUp& how) {
    const std::string stem = (how.folder / how.stem).string();
    std::string text = fmt::format("FAILED {}\n{}: {}, build {}\n\n", session_headline(finding.failure),
                                   printable(how.origin), script_size_text(script), build_id());
    if (how.shrink) {
        const Expected<std::string> story =
            save_shrunk_script(finding, script, fmt::format("{}.shrunk{}", stem, script_ending));
        text += story ? *story : "Not shrunk: " + describe(story.error()) + '\n';
    }
    if (finding.shrunk_path.empty()) {
        text += guarded([&] { return story_of(script, finding); }).value_or("");
    }
    text += '\n';
    if (how.save) {
        finding.replay_path = stem + std::string(script_ending);
        text += saved_line("Script", finding.replay_path, saved_script(script, finding));
    }
    if (!finding.shrunk_path.empty()) {
        text += fmt::format("Shrunk: {}\n", printable(finding.shrunk_path));
    }
    finding.command = shell_word(how.program) + ' ' + how.arguments;
    finding.text = text + "Reproduce: " + printable(finding.command) + '\n';
}

}  // namespace undercooked::network
