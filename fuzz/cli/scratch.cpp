#include "fuzz/cli/scratch.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/wait.h>

#include <array>
#include <cstdio>

#include "fuzz/rig/report/explain.hpp"
#include "sim/content/text.hpp"

namespace undercooked::rig {

ShellResult shell(const std::string& command) {
    std::fflush(nullptr);
    // NOLINTNEXTLINE(bugprone-command-processor): callers quote each word with `shell_word`.
    FILE* const pipe = popen(command.c_str(), "r");
    if (pipe == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot start a shell");
    }
    ShellResult result;
    std::array<char, 1 << 16> block{};
    while (const std::size_t bytes = std::fread(block.data(), 1, block.size(), pipe)) {
        result.output.append(block.data(), bytes);
    }
    if (result.output.ends_with('\n')) {
        result.output.pop_back();
    }
    const int status = pclose(pipe);
    result.code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return result;
}

Expected<std::string> commit_named(const std::string& revision, const char* option) {
    if (shell("git rev-parse --git-dir 2>&1").code != 0) {
        return refusal(option, "needs Git, and a working directory inside a checkout of Undercooked");
    }
    const ShellResult commit =
        shell("git rev-parse --verify --quiet --end-of-options " + shell_word(revision + "^{commit}"));
    if (commit.code != 0) {
        return refusal(option, in_quotes(revision) + " names no commit of this repository");
    }
    return commit.output;
}

Expected<Scratch> Scratch::open() {
    const std::filesystem::path git_folder = shell("git rev-parse --absolute-git-dir").output;
    Scratch scratch(git_folder / "undercooked-scratch");
    std::filesystem::create_directories(scratch.folder_);
    flock(::open(scratch.file("lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666), LOCK_EX);
    // A shared clone borrows the repository's objects, so it has every commit, even one made later.
    const ShellResult cloned =
        shell(fmt::format("test -d {0}/.git || {{ from=$(git rev-parse --path-format=absolute "
                          "--git-common-dir) && unset $(git rev-parse --local-env-vars) && "
                          "git clone --quiet --shared --no-checkout \"$from\" {0}; }} 2>&1",
                          shell_word(scratch.file("checkout").string())));
    if (cloned.code != 0) {
        return refusal(scratch.folder_.string(), "cannot clone the repository: " + cloned.output);
    }
    return scratch;
}

ShellResult Scratch::run(const std::string& command) const {
    // Under a Git hook, those variables would aim every command at the user's own checkout.
    return shell(fmt::format("unset $(git rev-parse --local-env-vars) && cd {} && {{ {}; }}",
                             shell_word(file("checkout").string()), command));
}

Expected<void> Scratch::build(const std::string& commit) const {
    fmt::print(stderr, "Building the rig at {:.10}.\n", commit);
    if (run(fmt::format("git checkout --quiet --force --detach {} && {}", commit, build_command)).code != 0) {
        return refusal(file("build.log").string(), fmt::format("the rig does not build at {:.10}", commit));
    }
    return {};
}

}  // namespace undercooked::rig
