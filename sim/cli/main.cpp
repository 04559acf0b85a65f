// undercooked-levels: the level author's tool.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <map>

#include "embedded/build_id.hpp"
#include "sim/cli/command_line.hpp"
#include "sim/cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace undercooked;
    LevelsOptions options;
    CLI::App app("Lists, checks, starts and imports Undercooked levels.", "undercooked-levels");
    app.set_version_flag("--version", std::string(build_id()));
    app.require_subcommand(1);

    // These may stand before or after the command.
    const auto add_shared = [&](CLI::App& to) {
        to.add_option("--dir", options.dir,
                      "A folder of levels; else UNDERCOOKED_LEVELS_DIR, else those built in");
        to.add_flag("--json", options.json, "Print one JSON object");
    };
    add_shared(app);
    std::map<const CLI::App*, int (*)(const LevelsOptions&)> actions;
    const auto command = [&](const char* name, const char* help, int (*action)(const LevelsOptions&)) {
        CLI::App* added = app.add_subcommand(name, help);
        add_shared(*added);
        actions[added] = action;
        return added;
    };

    command("list", "The levels, in campaign order", list_levels);
    command("axes", "How the campaign escalates", show_axes);
    CLI::App* show = command("show", "One level's plan, menu and numbers", show_level);
    show->add_option("level", options.subject, "An id or a file")->required();
    show->add_flag("--grid", options.grid, "Also draw which cooks can reach each tile");
    command("validate", "Report every breach of the rules, and exit with 1 if there is one", validate_content)
        ->add_option("files", options.files,
                     "Levels, recipe books or replays; without any, the whole catalogue");
    CLI::App* create = command("new", "Write a playable level to start from", new_level);
    create->add_option("id", options.subject, "Its id")->required();
    CLI::App* import = command("import", "Turn an Overcooked-AI layout into a level", import_level);
    import->add_option("layout", options.subject, "A .layout file")->required();
    for (CLI::App* writer : {create, import}) {
        writer->add_option("-o,--output", options.output,
                           "The file to write; else ID.json, in --dir or here");
        writer->add_flag("--force", options.force, "Replace the file if it exists");
    }

    if (const std::optional<int> code = parse_command_line(app, argc, argv)) {
        return *code;
    }
    return exit_code_of([&] { return actions.at(app.get_subcommands().front())(options); }, options.json);
}
