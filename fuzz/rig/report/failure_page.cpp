#include "fuzz/rig/report/failure_page.hpp"

#include <fmt/format.h>

#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/sweep/sweep.hpp"
#include "sim/cli/files.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

std::string page_line(std::span<const Exhibit> exhibits, const std::string& replay_path, const WriteUp& how) {
    const std::filesystem::path path = how.folder / (how.stem + ".html");
    if (!can_make_pages()) {
        return printable(fmt::format("Page: this build has no viewer; make it with ./run rig view {} -o {}",
                                     shell_word(replay_path), shell_word(path.string()))) +
               '\n';
    }
    return saved_line("Page", path, viewer_page(exhibits));
}

/// The shrunk round fails at another tick, and perhaps with other cooks.
std::optional<Exhibit> shrunk_exhibit(const Finding& whole, const WriteUp& how) {
    const Expected<std::string> text = read_file(whole.shrunk_path, replay_limit_bytes);
    const Expected<Replay> replay =
        text.and_then([&](const std::string& saved) { return read_replay(saved, whole.shrunk_path, {}); });
    std::optional<Finding> finding =
        replay ? try_round(rounds_of(*replay), 0, {.quiet = true}) : std::nullopt;
    if (!finding) {
        return std::nullopt;
    }
    finding->replay_text = *text;
    finding->command = shell_word(how.program) + " replay " + shell_word(whole.shrunk_path);
    return exhibit_of(*finding, "Shrunk to " + counted(replay->inputs.size(), "line"), whole.shrunk_path);
}

std::optional<Exhibit> attempt_exhibit(Exhibit whole, const WriteUp& how) {
    whole.title = "The bot's attempt";
    whole.file = how.stem + ".attempt.replay.json";
    const Expected<std::string> text = read_file(how.folder / whole.file, replay_limit_bytes);
    whole.replay_text = text.value_or("");
    whole.safe_ticks = longest_replay_ticks;
    return text ? std::optional(whole) : std::nullopt;
}

}  // namespace

Exhibit exhibit_of(const Finding& finding, std::string title, const std::filesystem::path& file) {
    return {.title = std::move(title),
            .file = file.filename(),
            .replay_text = finding.replay_text,
            .safe_ticks = survivable_part({.ticks = finding.failure.tick}, finding.failure).ticks,
            .failure = finding.failure,
            .command = finding.command};
}

std::string leave_page(const Finding& finding, const WriteUp& how) {
    if (finding.replay_path.empty()) {
        return "";
    }
    std::vector<Exhibit> exhibits{exhibit_of(finding, "Whole round", finding.replay_path)};
    const auto add = [&](const std::optional<Exhibit>& exhibit) {
        if (exhibit) {
            exhibits.push_back(*exhibit);
        }
    };
    if (can_make_pages() && !finding.shrunk_path.empty()) {
        add(shrunk_exhibit(finding, how));
    }
    if (finding.failure.check == "witness") {
        add(attempt_exhibit(exhibits[0], how));
    }
    return page_line(exhibits, finding.replay_path, how);
}

std::string leave_golden_page(const Replay& replay, const Golden& golden, std::span<const Checkpoint> found,
                              const std::string& problem, const WriteUp& how) {
    const auto differing = std::ranges::mismatch(found, golden.checkpoints).in1;
    const Tick tick = differing == found.end() ? replay.ticks : differing->tick;
    const Exhibit exhibit{.file = how.stem + ".replay.json",
                          .replay_text = replay_json(replay),
                          .safe_ticks = replay.ticks,
                          .failure = Failure{"golden", "checkpoint", tick, problem},
                          .command = shell_word(how.program) + " goldens check"};
    const std::filesystem::path copy = how.folder / exhibit.file;
    std::error_code absent;
    const bool in_place = std::filesystem::equivalent(copy, how.origin, absent);
    const std::string replay_line = in_place ? "" : saved_line("Replay", copy, exhibit.replay_text);
    return replay_line + page_line({&exhibit, 1}, copy, how);
}

}  // namespace undercooked
