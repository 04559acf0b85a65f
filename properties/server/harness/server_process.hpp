// A real `undercooked`, started on a free port of 127.0.0.1 and stopped when this goes.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sim/protocol/time.hpp"

namespace undercooked {

class ServerProcess {
public:
    /// Returns once it listens, and throws if it exits first.
    ServerProcess(const std::filesystem::path& program, std::vector<std::string> flags);
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;
    ~ServerProcess();

    void signal(int number) const;
    /// Its exit code, if it exits within `wait_us`; a death by signal gives -1.
    std::optional<int> exit_code(Micros wait_us);

    pid_t pid = 0;
    std::uint16_t port = 0;
    /// What it printed on starting.
    std::string banner;

private:
    std::optional<int> exit_code_;
};

}  // namespace undercooked
