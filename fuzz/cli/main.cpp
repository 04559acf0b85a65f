// undercooked-rig: the command line. docs/rig.md is its manual.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "embedded/build_id.hpp"
#include "fuzz/cli/commands.hpp"
#include "sim/cli/content_source.hpp"

namespace undercooked::rig {
namespace {

using Action = Expected<int> (*)(const Options&);

struct Parser {
    CLI::App app{"Plays checked rounds of Undercooked, and explains those that fail.", "undercooked-rig"};
    Options options;
    Action action = nullptr;

    CLI::App& command(CLI::App& parent, const char* name, const char* about, Action chosen) {
        CLI::App& command = *parent.add_subcommand(name, about);
        command.fallthrough()->callback([this, chosen] { action = chosen; });
        return command;
    }

    void add_kitchen(CLI::App& command) {
        command.add_option("--level", options.level, "A level's id or file")->type_name("ID|FILE");
        command.add_option("--cooks", options.cooks, "The crew, from 1 to 4")->type_name("N");
    }

    void add_scenario(CLI::App& command) {
        add_kitchen(command);
        command.add_option("--driver", options.driver, "Who plays: bot, random or swarm (the default)");
        add_findings(command);
    }

    void add_findings(CLI::App& command) {
        command.add_option("--out", options.out, "Where failures and reports are saved")->type_name("DIR");
        command.add_flag("--no-shrink", options.no_shrink, "Report a failure without shrinking it");
    }

    void add_many(CLI::App& command) {
        command.add_option("--seeds", options.seeds, "Both ends included")->type_name("A..B");
        command.add_option("--jobs", options.jobs, "Processes; by default one for each core")->type_name("N");
    }

    void add_marks(CLI::App& command) {
        command.add_flag("--marks", options.list_marks, "List each mark's count and first seed");
        command.add_flag("--require-marks", options.require_marks, "Fail if a mark is never reached");
    }

    void add_seed_commands() {
        CLI::App& run =
            command(app, "run", "Play one checked round, the same as that seed in a soak", run_command);
        run.add_option("--seed", options.seed, "It decides whatever is not given")
            ->type_name("S")
            ->required();
        add_scenario(run);
        run.add_flag("--net", options.net, "Play a whole online session, over a faulty network");
        run.add_option("--record", options.record, "Save the round as a replay")->type_name("FILE");
        run.add_flag("--in-process", options.in_process, "Start no child, for a debugger");

        CLI::App& soak = command(app, "soak", "Play many checked rounds", soak_command);
        add_many(soak);
        const auto only = [this](const std::string& seed) { options.seeds = seed + ".." + seed; };
        soak.add_option_function<std::string>("--seed", only, "Just this one")
            ->type_name("S")
            ->excludes("--seeds");
        soak.add_option("--time", options.time, "Stop after this long: 90s, 10m, 2h")->type_name("TIME");
        soak.add_option("--shard", options.shard, "Play every Nth seed; K counts from 1")->type_name("K/N");
        add_scenario(soak);
        soak.add_flag("--net", options.net, "Play whole online sessions, over a faulty network");
        soak.add_option("--record", options.record, "Save every round in this folder")->type_name("DIR");
        soak.add_flag("--fail-fast", options.fail_fast, "Stop at the first failure");
        add_marks(soak);

        CLI::App& merge =
            command(app, "merge", "Make one report from the --out folders of shards", merge_command);
        merge.add_option("DIR", options.folders)->required();
        merge.add_option("--out", options.out, "Where the merged reports are saved")->type_name("DIR");
        add_marks(merge);

        CLI::App& selfplay =
            command(app, "selfplay", "Measure the bot's win rate and scores", selfplay_command);
        add_kitchen(selfplay);
        add_many(selfplay);
        selfplay.add_option("--hesitation", options.hesitation, "Ticks that a cook rests after each action");
        selfplay.add_flag("--no-target", options.no_target, "Play to the buzzer, to see what can be scored");
        add_findings(selfplay);
    }

    void add_file_commands() {
        CLI::App& replay =
            command(app, "replay", "Play a replay, a network script or a fuzzer's input", replay_command);
        replay.add_option("FILE", options.file)->required();
        replay.add_option("--at", options.at, "Stop after this tick")->type_name("TICK");
        replay.add_flag("--trace", options.trace, "Print each tick's changed fields as JSON lines");
        replay.add_flag("--in-process", options.in_process, "Start no child, for a debugger");
        add_findings(replay);

        CLI::App& shrink =
            command(app, "shrink", "Find the smallest replay that fails the same check", shrink_command);
        shrink.add_option("FILE", options.file)->required();
        shrink.add_option("-o,--output", options.out, "By default, beside FILE")->type_name("FILE");
        shrink.add_option("--reach", options.mark, "Keep this mark reached, in place of a failure")
            ->type_name("MARK");

        CLI::App& view =
            command(app, "view", "Write one page on which to scrub through a round", view_command);
        view.add_option("FILE", options.file)->required();
        view.add_option("-o,--output", options.out, "By default, beside FILE")->type_name("PAGE.html");

        CLI::App& corpus =
            command(app, "corpus", "Put a fuzzer's kept inputs through every check", corpus_command);
        corpus.add_option("DIR", options.folders)->required();
        corpus.add_option("--jobs", options.jobs, "Processes; by default one for each core")->type_name("N");
        add_findings(corpus);
        add_marks(corpus);

        CLI::App& goldens = *app.add_subcommand("goldens", "Replays that pin the rules down");
        goldens.fallthrough()->require_subcommand(1);
        goldens.add_option("--goldens", options.goldens_folder, "Their folder")->type_name("DIR");
        add_findings(command(goldens, "check", "Compare each with its checkpoints", goldens_check_command));
        command(goldens, "update", "Record their checkpoints anew", goldens_update_command);
        command(goldens, "pack", "Write them all for golden-probe", goldens_pack_command)
            .add_option("FILE", options.file)
            ->required();
    }

    void add_history_commands() {
        CLI::App& diff = command(app, "diff", "Show what changed in behaviour since a commit", diff_command);
        diff.add_option("--base", options.revision, "The commit to compare this build with")
            ->type_name("REV")
            ->required();
        diff.add_option("--seeds", options.seeds, "By default 1..400")->type_name("A..B");
        add_scenario(diff);

        CLI::App& bisect = command(app, "bisect", "Find the commit that broke a replay", bisect_command);
        bisect.add_option("FILE", options.file)->required();
        bisect.add_option("--good", options.revision, "A commit at which it passes")
            ->type_name("REV")
            ->required();
    }
};

int run(int argc, char** argv) {
    Parser parser;
    Options& options = parser.options;
    options.program = argv[0];
    parser.app.require_subcommand(1);
    parser.app.set_version_flag("--version", std::string(build_id()));
    parser.app.add_flag("--json", options.json, "Print one JSON object, and nothing else");
    parser.app.add_option("--dir", options.content_folder, "Levels to use in place of the built-in ones")
        ->type_name("DIR");
    parser.app.footer(
        "Every command takes --json and --dir. Exit codes: 0 all holds, 1 a check failed, 2 bad usage or "
        "input.");
    parser.add_seed_commands();
    parser.add_file_commands();
    parser.add_history_commands();
    if (const std::optional<int> code = parse_command_line(parser.app, argc, argv)) {
        return *code;
    }
    return exit_code_of(
        [&] {
            return spare_authors_file(options.record.value_or(options.out.value_or(""))).and_then([&] {
                return parser.action(options);
            });
        },
        options.json);
}

}  // namespace
}  // namespace undercooked::rig

int main(int argc, char** argv) {
    return undercooked::rig::run(argc, argv);
}
