// CLI11 has a different exit code for each kind of mistake; our callers are promised one.
#include "sim/cli/command_line.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cstdio>
#include <span>
#include <string_view>
#include <system_error>

#include "sim/content/json_writer.hpp"
#include "sim/content/text.hpp"

namespace undercooked {

/// CLI11 complains of a missing command or argument before it mentions the misspelt word that caused it.
static std::string usage_cause(const CLI::App& app, const CLI::ParseError& error) {
    const std::vector<std::string> unknown = app.remaining(true);
    if (unknown.empty()) {
        return error.what();
    }
    const CLI::App* command = &app;
    while (!command->get_subcommands().empty()) {
        command = command->get_subcommands().front();
    }
    const std::string& word = unknown.front();
    std::vector<std::string> names;
    if (word.starts_with('-')) {
        for (const CLI::Option* option : command->get_options()) {
            if (option->nonpositional()) {
                names.push_back(option->get_name());
            }
        }
    } else {
        for (const CLI::App* subcommand : command->get_subcommands(nullptr)) {
            names.push_back(subcommand->get_name());
        }
    }
    const std::vector<std::string_view> known(names.begin(), names.end());
    return "unexpected " + in_quotes(word) + (known.empty() ? "" : suggestion(word, known));
}

std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv) {
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& error) {
        const std::span arguments(argv, static_cast<std::size_t>(argc));
        const bool as_json = std::ranges::contains(arguments, std::string_view("--json"));
        report_bad_input({.place = {.file = app.get_name()}, .cause = usage_cause(app, error)}, as_json);
        fmt::print(stderr, "Run with --help to see the usage.\n");
        return exit_bad_input;
    }
    return std::nullopt;
}

std::string error_json(const Error& error) {
    JsonObject object;
    object.text("file", error.place.file)
        .number("line", error.place.line)
        .number("column", error.place.column)
        .text("cause", error.cause)
        .text("message", describe(error));
    return object.line();
}

int report_bad_input(const Error& error, bool as_json) {
    fmt::print(stderr, "{}\n", describe(error));
    if (as_json) {
        fmt::print("{}\n", JsonObject().flag("ok", false).raw("error", error_json(error)).line());
    }
    return exit_bad_input;
}

int exit_code_of(const std::function<Expected<int>()>& command, bool as_json) {
    Expected<int> code;
    try {
        code = command();
    } catch (const std::system_error& error) {
        code = refusal("", error.what());
    }
    // On a full disk, a script must not take half a report for the whole.
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return report_bad_input(
            {.cause = "cannot write to standard output: " + std::generic_category().message(errno)});
    }
    return code ? *code : report_bad_input(code.error(), as_json);
}

}  // namespace undercooked
