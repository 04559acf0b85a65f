// The server says its port on standard output, which is read through a pipe.
#include "properties/server/harness/server_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "properties/server/harness/loopback.hpp"

namespace undercooked {

ServerProcess::ServerProcess(const std::filesystem::path& program, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {program.string(), "--host=127.0.0.1", "--port=0"});
    std::vector<char*> arguments(flags.size() + 1);
    std::ranges::transform(flags, arguments.begin(), [](std::string& flag) { return flag.data(); });
    std::array<int, 2> ends{};
    pid = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (pid < 0) {
        throw std::runtime_error("cannot start " + program.string());
    }
    if (pid == 0) {
        // A test that crashes leaves no server behind.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        execv(arguments[0], arguments.data());
        _exit(127);
    }
    close(ends[1]);
    banner.resize(4096);
    banner.resize(
        static_cast<std::size_t>(std::max<ssize_t>(0, ::read(ends[0], banner.data(), banner.size()))));
    close(ends[0]);
    constexpr std::string_view address = "http://127.0.0.1:";
    if (!banner.contains(address)) {
        throw std::runtime_error("the server exited with " +
                                 std::to_string(exit_code(5 * second_us).value_or(-1)));
    }
    port = static_cast<std::uint16_t>(std::stoi(banner.substr(banner.find(address) + address.size())));
}

ServerProcess::~ServerProcess() {
    // A clean exit is what writes out coverage.
    signal(SIGINT);
    if (!exit_code(10 * second_us)) {
        signal(SIGKILL);
        exit_code(second_us);
    }
}

void ServerProcess::signal(int number) const {
    if (!exit_code_) {
        kill(pid, number);
    }
}

std::optional<int> ServerProcess::exit_code(Micros wait_us) {
    for (const Micros end = steady_now() + wait_us; !exit_code_ && steady_now() < end; usleep(5000)) {
        if (int status = 0; waitpid(pid, &status, WNOHANG) == pid) {
            exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        }
    }
    return exit_code_;
}

}  // namespace undercooked
