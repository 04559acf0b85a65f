// Runs a program as its user would, in a folder of its own.
#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace undercooked {

struct ProgramRun {
    /// 128 or more if a signal ended it.
    int code = 0;
    std::string out;
    std::string err;
};

/// A temporary folder, removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder() {
        std::string name = (std::filesystem::temp_directory_path() / "undercooked-XXXXXX").string();
        if (mkdtemp(name.data()) == nullptr) {
            throw std::runtime_error("cannot make " + name);
        }
        path_ = name;
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

    void write(const std::filesystem::path& name, const std::string& text) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        std::ofstream(path_ / name, std::ios::binary) << text;
    }

    [[nodiscard]] std::string read(const std::filesystem::path& name) const {
        std::ostringstream text;
        text << std::ifstream(path_ / name, std::ios::binary).rdbuf();
        return text.str();
    }

    /// Runs a command here. Words of the form NAME=value before the program set its environment.
    ProgramRun run(const std::vector<std::string>& words) const {
        std::string command = "cd " + shell_word(path_.string()) + " && env -u UNDERCOOKED_LEVELS_DIR";
        for (const std::string& word : words) {
            command += " " + shell_word(word);
        }
        // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted.
        const int status = std::system((command + " >.stdout 2>.stderr </dev/null").c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".stdout"),
                read(".stderr")};
    }

private:
    static std::string shell_word(const std::string& word) {
        std::string result = "'";
        for (const char c : word) {
            result += c == '\'' ? "'\\''" : std::string(1, c);
        }
        return result + "'";
    }

    std::filesystem::path path_;
};

}  // namespace undercooked
