// A second checkout, in which `diff` and `bisect` build other commits. It is a clone that lives inside the
// repository's Git folder, so the working tree, the index and the branches are never touched. It is kept,
// and its build with it, which makes the next use quick.
#pragma once

#include <filesystem>

#include "sim/content/error.hpp"

namespace undercooked::rig {

struct ShellResult {
    int code = 0;
    /// Standard output, without its last line feed.
    std::string output;
};

ShellResult shell(const std::string& command);

/// The full name of a commit of the repository around the working directory. `option` is blamed if it has
/// none.
Expected<std::string> commit_named(const std::string& revision, const char* option);

class Scratch {
public:
    /// Waits for any other user of it to finish, and holds it until this process ends.
    static Expected<Scratch> open();

    /// Runs a command in the checkout.
    [[nodiscard]] ShellResult run(const std::string& command) const;
    /// Checks the commit out, and builds its rig.
    [[nodiscard]] Expected<void> build(const std::string& commit) const;

    /// The command that builds whatever is checked out, and the program that it gives, within the checkout.
    static constexpr std::string_view build_command =
        "{ cmake --preset release -DUNDERCOOKED_PAGES=OFF && cmake --build build/release --target "
        "undercooked-rig; } >../build.log 2>&1";
    static constexpr std::string_view program = "build/release/bin/undercooked-rig";

    /// A place for files beside the checkout.
    [[nodiscard]] std::filesystem::path file(std::string_view name) const { return folder_ / name; }

private:
    explicit Scratch(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path folder_;
};

}  // namespace undercooked::rig
