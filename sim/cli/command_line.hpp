// The exit codes and the handling of bad usage that all three programs share.
#pragma once

#include <functional>
#include <optional>

#include "sim/content/error.hpp"

// Declared here because CLI11 is slow to compile.
namespace CLI {
class App;
}

namespace undercooked {

inline constexpr int exit_ok = 0;
inline constexpr int exit_check_failed = 1;
inline constexpr int exit_bad_input = 2;

/// Parses the arguments. Gives an exit code if the program should stop: 0 after `--help`, and 2 after bad
/// usage, which it has reported.
std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv);

/// Its `file`, `line`, `column` and `cause`, and the whole `message`.
std::string error_json(const Error& error);

/// Prints the error on standard error, and with `as_json` also as one object on standard output.
/// Gives `exit_bad_input`.
int report_bad_input(const Error& error, bool as_json = false);

/// Runs a command and gives its exit code; or reports its error, or that its output was lost, and gives 2.
int exit_code_of(const std::function<Expected<int>()>& command, bool as_json);

}  // namespace undercooked
