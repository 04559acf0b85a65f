// `diff` and `bisect`: what a change did to behaviour, and which commit broke a replay.
#include <fmt/format.h>

#include <map>

#include "fuzz/cli/round_file.hpp"
#include "fuzz/cli/scratch.hpp"
#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/trace.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/content/text.hpp"

namespace undercooked::rig {
namespace {

constexpr std::uint64_t usual_diff_seeds = 400;

/// The replays that first differ in one field. The example is the one that does so soonest.
struct Group {
    int count = 0;
    Divergence example{.tick = never};
    Replay replay;
};

using Groups = std::map<std::string, Group>;

/// Both builds play this build's recording, so a change to a driver or the bot shows as no difference.
Expected<std::optional<Divergence>> compare(const Scratch& scratch, Replay replay) {
    replay.hash.reset();
    replay.failed_check = "diff";
    const std::filesystem::path path = scratch.file("compared.replay.json");
    return write_file(path, replay_json(replay), IfExists::replace)
        .and_then([&]() -> Expected<std::optional<Divergence>> {
            const ShellResult base = scratch.run(fmt::format("{} replay --trace {} 2>../base.log",
                                                             Scratch::program, shell_word(path.string())));
            if (base.code == exit_bad_input) {
                return Divergence{.field = "(the base cannot read the replay)"};
            }
            return first_divergence(replay, base.output);
        });
}

Expected<int> print_groups(const Options& options, const Groups& groups, int compared) {
    int changed = 0;
    std::string text;
    std::vector<std::string> rows;
    for (const auto& [name, group] : groups) {
        const auto& [tick, field, base, here] = group.example;
        const std::filesystem::path path = write_up_from(options, "", "").folder /
                                           fmt::format("diff_seed_{}.replay.json", group.replay.seed);
        if (const Expected<void> saved = write_file(path, replay_json(group.replay), IfExists::replace);
            !saved) {
            return std::unexpected(saved.error());
        }
        changed += group.count;
        text += printable(fmt::format("{:>6} first at {}. Soonest: seed {}, tick {}, {} is {} and was {}",
                                      group.count, name, group.replay.seed, tick, field, here, base)) +
                fmt::format("\n       {} replay {} --at {}\n", printable(shell_word(options.program)),
                            printable(shell_word(path.string())), tick);
        JsonObject row;
        row.text("field", name).number("count", group.count).text("seed", std::to_string(group.replay.seed));
        rows.push_back(row.number("tick", tick)
                           .text("base", base)
                           .text("here", here)
                           .text("replay", path.string())
                           .line());
    }
    if (options.json) {
        JsonObject object;
        fmt::print("{}\n", object.flag("ok", changed == 0)
                               .number("replays", compared)
                               .number("changed", changed)
                               .raw("groups", json_list(rows))
                               .line());
    } else {
        fmt::print("{} of {} changed{}\n{}", changed, compared,
                   groups.size() == 1 ? ", all first at " + printable(groups.begin()->first) : "", text);
    }
    return changed == 0 ? exit_ok : exit_check_failed;
}

}  // namespace

Expected<int> diff_command(const Options& options) {
    TRY(sweep, sweep_from(options, usual_diff_seeds));
    TRY(rounds, seeded_rounds(options));
    TRY(base, commit_named(options.revision, "--base"));
    TRY(scratch, Scratch::open());
    return scratch.build(base).and_then([&]() -> Expected<int> {
        Groups groups;
        int compared = 0;
        for (; const std::optional<std::uint64_t> seed = sweep.range.at(compared); ++compared) {
            std::optional<Finding> finding = try_round(rounds, *seed);
            if (finding && is_fatal(finding->failure)) {
                write_up(*finding, seed_write_up(options, *seed));
                return refusal("", fmt::format("this build cannot be compared, as it dies on a seed: {}",
                                               finding->command));
            }
            const Replay replay = record_round(rounds, *seed);
            TRY(divergence, compare(scratch, replay));
            if (divergence) {
                Group& group = groups[general_name(replay.kitchen->level, divergence->field)];
                group =
                    divergence->tick < group.example.tick ? Group{group.count, *divergence, replay} : group;
                ++group.count;
            }
        }
        return print_groups(options, groups, compared);
    });
}

Expected<int> bisect_command(const Options& options) {
    TRY(catalogue, load_catalogue(options.content_folder));
    if (const Expected<RoundFile> file = load_round_file(options.file, catalogue); !file) {
        return std::unexpected(file.error());
    }
    TRY(good, commit_named(options.revision, "--good"));
    TRY(head, commit_named("HEAD", "--good"));
    TRY(scratch, Scratch::open());
    const std::string play =
        fmt::format("{} replay {} --no-shrink --out ../failures >/dev/null 2>&1", Scratch::program,
                    shell_word(std::filesystem::absolute(options.file).string()));
    for (const auto& [commit, wanted] : {std::pair(good, exit_ok), std::pair(head, exit_check_failed)}) {
        if (const Expected<void> built = scratch.build(commit); !built) {
            return std::unexpected(built.error());
        }
        if (scratch.run(play).code != wanted) {
            return refusal(options.file, wanted == exit_ok
                                             ? "does not pass at " + in_quotes(options.revision) + " either"
                                             : "does not fail at HEAD; look at what is not committed yet");
        }
    }
    // To Git, 125 means that the commit cannot be tested: it does not build, or cannot read the file.
    const std::string test = fmt::format(
        "{} || exit 125; {}; code=$?; [ $code -le 1 ] || code=125; exit $code", Scratch::build_command, play);
    // Git leaves its last line unfinished.
    const ShellResult found =
        scratch.run(fmt::format("git bisect start {} {} >&2 && git bisect run sh -c {} >&2 && echo >&2 && "
                                "git log -1 --format='%H %s' refs/bisect/bad; "
                                "code=$?; git bisect reset >/dev/null 2>&1; exit $code",
                                head, good, shell_word(test)));
    if (found.code != 0) {
        return refusal(options.file, "git bisect could not narrow it to one commit");
    }
    const std::size_t space = found.output.find(' ');
    if (options.json) {
        fmt::print("{}\n", JsonObject()
                               .flag("ok", true)
                               .text("commit", found.output.substr(0, space))
                               .text("subject", found.output.substr(space + 1))
                               .line());
    } else {
        fmt::print("The first commit at which it fails: {}\n", printable(found.output));
    }
    return exit_ok;
}

}  // namespace undercooked::rig
