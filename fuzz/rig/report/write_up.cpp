#include "fuzz/rig/report/write_up.hpp"

#include <fmt/format.h>

#include "embedded/build_id.hpp"
#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/failure_page.hpp"
#include "fuzz/rig/shrink/shrink.hpp"
#include "fuzz/rig/sweep/sweep.hpp"
#include "sim/cli/files.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

Replay read_own_replay(const std::string& text) {
    return read_replay(text, "the failed round", {}).value();
}

std::string attempt_line(const Replay& replay, const std::filesystem::path& path) {
    const std::optional<std::string> attempt = guarded([&] {
        Trial trial(replay);
        trial.follow(replay);
        Replay whole = trial.witness_attempt();
        whole.build = build_id();
        return replay_json(whole);
    });
    return attempt ? saved_line(fmt::format("The bot's attempt, from tick {}", replay.ticks), path, *attempt)
                   : "";
}

std::string round_text(Finding& finding, const WriteUp& how) {
    const Failure& failure = finding.failure;
    const Replay replay = replay_of(finding);
    const std::string stem = (how.folder / how.stem).string();
    std::string text = fmt::format("{}: {}, {}, build {}\n\n", printable(how.origin),
                                   printable(replay.kitchen->id), size_text(replay), build_id());
    text += guarded([&] { return last_substep_text(survivable_part(replay, failure)); }).value_or("") + '\n';
    if (how.shrink) {
        const Expected<std::string> story = save_shrunk(finding, stem + ".shrunk.replay.json");
        text += story ? *story + '\n' : "Not shrunk: " + describe(story.error()) + "\n\n";
    }
    if (how.save) {
        finding.replay_path = stem + ".replay.json";
        text += saved_line("Replay", finding.replay_path, finding.replay_text);
    }
    if (!finding.shrunk_path.empty()) {
        text += fmt::format("Shrunk: {}\n", printable(finding.shrunk_path));
    }
    if (failure.check == "witness") {
        text += attempt_line(replay, stem + ".attempt.replay.json");
    }
    return text;
}

}  // namespace

std::string saved_line(std::string_view what, const std::filesystem::path& path, const std::string& text) {
    const Expected<void> saved = write_file(path, text, IfExists::replace);
    return fmt::format("{}: {}\n", what,
                       saved ? printable(path.string()) : "not saved: " + describe(saved.error()));
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string size_text(const Replay& replay) {
    return fmt::format("{}, {}, {}", counted(replay.cooks, "cook"), counted(replay.ticks, "tick"),
                       counted(replay.inputs.size(), "input line"));
}

Replay replay_of(const Finding& finding) {
    return read_own_replay(finding.replay_text);
}

Expected<std::string> save_shrunk(Finding& finding, const std::filesystem::path& path) {
    const double start = cpu_seconds();
    const std::optional<std::string> text = guarded([&] {
        const std::optional<Replay> shrunk = shrink(replay_of(finding), fails_like(finding.failure));
        return shrunk ? replay_json(*shrunk) : "";
    });
    if (!text || text->empty()) {
        return refusal("", text ? "its replay alone does not fail in this way" : "a smaller replay crashed");
    }
    finding.shrink_seconds = cpu_seconds() - start;
    return write_file(path, *text, IfExists::replace).transform([&] {
        const Replay shrunk = read_own_replay(*text);
        finding.shrunk_path = path.string();
        finding.shrunk_lines = static_cast<int>(shrunk.inputs.size());
        const std::optional<Finding> again = try_round(rounds_of(shrunk), 0, {.quiet = true});
        return fmt::format(
            "Shrunk to {}:\n{}{}", size_text(shrunk),
            guarded([&] { return story_text(survivable_part(shrunk, finding.failure)); }).value_or(""),
            again ? "         fails " + headline(again->failure) + '\n' : "");
    });
}

void write_up(Finding& finding, const WriteUp& how) {
    std::string text = "FAILED " + headline(finding.failure) + '\n';
    text += finding.replay_text.empty() ? printable(how.origin) + '\n' : round_text(finding, how);
    finding.command = shell_word(how.program) + ' ' +
                      (how.arguments.empty() ? "replay " + shell_word(finding.replay_path) : how.arguments);
    finding.text = text + leave_page(finding, how) + "Reproduce: " + printable(finding.command) + '\n';
}

}  // namespace undercooked
