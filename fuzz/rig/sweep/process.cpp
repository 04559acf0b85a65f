#include "fuzz/rig/sweep/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <system_error>

namespace undercooked {
namespace {

constexpr int exit_hung = 124;
constexpr int slow_activity_factor = 20;

void require(bool succeeded, const char* what) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), what);
    }
}

/// Runs once for each `patience` of processor time, so a busy machine raises no false alarm.
void watchdog(int /*signal*/) {
    static std::uint32_t last_pulse = 0;
    static int stalls = 0;
    stalls = black_box->pulse == last_pulse ? stalls + 1 : 0;
    last_pulse = black_box->pulse;
    if (stalls >= (black_box->activity == Activity::substep ? 1 : slow_activity_factor)) {
        _exit(exit_hung);
    }
}

void become_watched(BlackBox& box, Watch watch) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    if (watch.quiet) {
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    }
    black_box = &box;
    note_activity(Activity::setup, 0);
    std::signal(SIGPROF, watchdog);
    const timeval period{watch.patience.count() / 1000, watch.patience.count() % 1000 * 1000};
    const itimerval timer{period, period};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

/// An exception must end the child, and not unwind into its copy of the parent's work.
[[noreturn]] void live(BlackBox& box, Watch watch, const std::function<void()>& work) noexcept {
    become_watched(box, watch);
    work();
    std::signal(SIGPROF, SIG_IGN);
    std::exit(0);
}

}  // namespace

void* map_shared(std::size_t bytes) {
    void* memory =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    require(memory != MAP_FAILED, "cannot map memory");
    return memory;
}

void unmap_shared(void* memory, std::size_t bytes) {
    munmap(memory, bytes);
}

Notes::Notes() : file_(memfd_create("notes", MFD_CLOEXEC)) {
    require(file_ >= 0 && fcntl(file_, F_SETFL, O_APPEND) == 0, "cannot make a file in memory");
}

Notes::~Notes() {
    close(file_);
}

void Notes::append(std::string_view text) const {
    require(write(file_, text.data(), text.size()) == std::ssize(text), "cannot write to memory");
}

std::string Notes::read() const {
    std::string text(lseek(file_, 0, SEEK_END), '\0');
    require(pread(file_, text.data(), text.size(), 0) == std::ssize(text), "cannot read from memory");
    return text;
}

pid_t spawn(BlackBox& box, Watch watch, const std::function<void()>& work) {
    // Or the child would print again whatever is still buffered.
    std::fflush(nullptr);
    // A caller that ignores this signal would leave no wait status to read, and every crash would pass.
    std::signal(SIGCHLD, SIG_DFL);
    const pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (child == 0) {
        live(box, watch, work);
    }
    return child;
}

std::optional<Failure> cause_of_death(int status, const BlackBox& box) {
    if (status == 0) {
        return std::nullopt;
    }
    const std::string where(name_of(box.activity.load()));
    if (WIFEXITED(status) && WEXITSTATUS(status) == exit_hung) {
        return Failure{"hang", where, box.tick, fmt::format("the {} did not return", where)};
    }
    const std::string how =
        WIFSIGNALED(status) ? fmt::format("signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)))
                            : fmt::format("exit code {}, as after a sanitizer's report", WEXITSTATUS(status));
    return Failure{"crash", fmt::format("{}_{}", where, WIFSIGNALED(status) ? WTERMSIG(status) : 0), box.tick,
                   fmt::format("the process died in the {}, with {}", where, how)};
}

bool is_fatal(const Failure& failure) {
    return failure.check == "crash" || failure.check == "hang";
}

double cpu_seconds() {
    double seconds = 0;
    for (const auto whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(whose, &usage);
        for (const timeval spent : {usage.ru_utime, usage.ru_stime}) {
            seconds += static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_usec) / 1e6;
        }
    }
    return seconds;
}

std::optional<std::string> guarded(const std::function<std::string()>& work) {
    const auto box = make_shared_zeros<BlackBox>();
    const Notes result;
    const pid_t child = spawn(*box, {.quiet = true}, [&] { result.append(work()); });
    int status = 0;
    waitpid(child, &status, 0);
    return status == 0 ? std::optional(result.read()) : std::nullopt;
}

}  // namespace undercooked
