// Rounds are played in child processes, so that a crash or a hang is a finding and not the end of the run.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>

#include "fuzz/rig/play/black_box.hpp"

namespace undercooked {

/// Zeroed memory that children share with their parent. Pages cost nothing until they are written.
void* map_shared(std::size_t bytes);
void unmap_shared(void* memory, std::size_t bytes);

/// `T` must be usable when all its bytes are zero.
template <class T>
auto make_shared_zeros() {
    constexpr auto unmap = [](T* memory) { unmap_shared(memory, sizeof(T)); };
    return std::unique_ptr<T, decltype(unmap)>(static_cast<T*>(map_shared(sizeof(T))));
}

/// Text that any number of children append to, and their parent reads once they are gone.
class Notes {
public:
    Notes();
    Notes(const Notes&) = delete;
    Notes& operator=(const Notes&) = delete;
    ~Notes();

    void append(std::string_view text) const;
    [[nodiscard]] std::string read() const;

private:
    int file_;
};

struct Watch {
    /// A substep that takes this much processor time has hung. Other activities get twenty times as long.
    std::chrono::milliseconds patience{1000};
    /// Discards what the child prints on standard error, such as a sanitizer's report.
    bool quiet = false;
};

/// Starts a child that does `work` with `box` as its black box. It dies with its parent.
pid_t spawn(BlackBox& box, Watch watch, const std::function<void()>& work);

/// The failure of a child that ended with this wait status, unless it finished its work.
std::optional<Failure> cause_of_death(int status, const BlackBox& box);

/// Whether the failure is one that ends a process.
bool is_fatal(const Failure& failure);

/// The processor time of this process and of the children that it has waited for.
double cpu_seconds();

/// What `work` returns when a child runs it, or nothing if the child dies.
std::optional<std::string> guarded(const std::function<std::string()>& work);

}  // namespace undercooked
