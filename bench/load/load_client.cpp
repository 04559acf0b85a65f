// Starts a server, fills it with rooms of four who keep running about, and reports what that costs it at
// each count of rooms. Everything stays on loopback.
#include <fmt/core.h>
#include <sched.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <ctime>
#include <set>

#include "bench/load/crowd.hpp"
#include "properties/server/harness/server_process.hpp"
#include "server/net/descriptors.hpp"
#include "sim/cli/command_line.hpp"
#include "sim/content/json_writer.hpp"

namespace undercooked {
namespace {

constexpr int most_rooms = 4000;
constexpr std::string_view memory_metric = "process_resident_memory_bytes";

struct Load {
    std::vector<int> rooms{50, 150};
    int seconds = 10;
    int threads = 1;
    int changes_per_s = 4;
    int climb_s = 0;
    std::string colyseus;
    bool json = false;
};

/// What one count of rooms cost.
struct Figures {
    int rooms = 0;
    double tick_rate = 0;
    double input_rate = 0;
    double cpu_us_per_tick = 0;
    double memory_kib = 0;
    double kib_per_added_room = 0;
    double byte_rate = 0;
    double percent_on_time = 0;
    double server_cores = 0;
    double client_cores = 0;

    /// The 99th percentile of lateness was under 5 ms.
    [[nodiscard]] bool held() const { return percent_on_time >= 99; }
};

struct Cores {
    cpu_set_t server{};
    cpu_set_t client{};
};

/// The server gets a core for each thread, and this process the rest, or the same ones if none is left.
Cores share_cores(int threads) {
    cpu_set_t all;
    sched_getaffinity(0, sizeof all, &all);
    Cores cores;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (CPU_ISSET(core, &all)) {
            CPU_SET(core, CPU_COUNT(&cores.server) < threads ? &cores.server : &cores.client);
        }
    }
    cores.client = CPU_COUNT(&cores.client) > 0 ? cores.client : all;
    return cores;
}

Figures measure(Crowd& crowd, std::uint16_t port, int seconds, const Figures& fewer) {
    crowd.play_for(second_us);
    const std::string before = fetch(port, "GET /metrics").body;
    const Traffic traffic_before = crowd.traffic();
    const std::clock_t cpu_before = std::clock();
    const Micros began_at = steady_now();
    crowd.play_for(seconds * second_us);
    const std::string after = fetch(port, "GET /metrics").body;
    const double span_s = static_cast<double>(steady_now() - began_at) / second_us;

    const auto grown = [&](std::string_view name) {
        return metric_in(after, name) - metric_in(before, name);
    };
    const double ticks = grown("undercooked_ticks_total");
    const double cpu_s = grown("process_cpu_seconds_total");
    const double memory_kib = metric_in(after, memory_metric) / 1024;
    const double client_s = crowd.rooms() * max_cooks * span_s;
    return {.rooms = crowd.rooms(),
            .tick_rate = ticks / crowd.rooms() / span_s,
            .input_rate = (crowd.traffic().inputs_sent - traffic_before.inputs_sent) / client_s,
            .cpu_us_per_tick = cpu_s * second_us / ticks,
            .memory_kib = memory_kib,
            .kib_per_added_room = (memory_kib - fewer.memory_kib) / (crowd.rooms() - fewer.rooms),
            .byte_rate = (crowd.traffic().bytes_received - traffic_before.bytes_received) / client_s,
            .percent_on_time = 100 * grown(R"(undercooked_tick_lateness_seconds_bucket{le="0.005"})") / ticks,
            .server_cores = cpu_s / span_s,
            .client_cores = static_cast<double>(std::clock() - cpu_before) / CLOCKS_PER_SEC / span_s};
}

void print_figures(const Figures& figures, bool json) {
    if (json) {
        fmt::print("{}\n", JsonObject()
                               .number("rooms", figures.rooms)
                               .number("ticks_per_room_per_s", figures.tick_rate)
                               .number("inputs_per_client_per_s", figures.input_rate)
                               .number("cpu_us_per_room_tick", figures.cpu_us_per_tick)
                               .number("kib_per_added_room", figures.kib_per_added_room)
                               .number("bytes_per_client_per_s", figures.byte_rate)
                               .number("bytes_per_client_per_tick", figures.byte_rate / figures.tick_rate)
                               .number("percent_within_5_ms", figures.percent_on_time)
                               .number("server_cores", figures.server_cores)
                               .number("client_cores", figures.client_cores)
                               .flag("held", figures.held())
                               .line());
    }
    fmt::print(json ? stderr : stdout, "{:5}{:9.1f}{:12.1f}{:9.1f}{:10.1f}{:9.0f}{:12.2f}%{:8.2f}{:8.2f}\n",
               figures.rooms, figures.tick_rate, figures.input_rate, figures.cpu_us_per_tick,
               figures.kib_per_added_room, figures.byte_rate, figures.percent_on_time, figures.server_cores,
               figures.client_cores);
    std::fflush(stdout);
}

/// Long strides while the server is under half busy, and then a fifth more each time.
int next_count(const Figures& last, int threads) {
    const double growth = std::clamp(0.45 * threads / last.server_cores, 1.2, 3.0);
    return std::min(most_rooms, static_cast<int>(std::ceil(last.rooms * growth)));
}

void run_load(const Load& load, const std::filesystem::path& program, Dialect dialect) {
    const Micros began_at = steady_now();
    const Cores cores = share_cores(load.threads);
    // A child inherits the cores of whoever starts it.
    sched_setaffinity(0, sizeof cores.server, &cores.server);
    const ServerProcess server(program, {fmt::format("--threads={}", load.threads), "--max-rooms=5000",
                                         "--max-rooms-per-address=5000", "--max-connections=30000",
                                         "--max-connections-per-address=30000"});
    sched_setaffinity(0, sizeof cores.client, &cores.client);
    Crowd crowd(dialect, server.port, load.changes_per_s);
    Figures last{.memory_kib = metric_in(fetch(server.port, "GET /metrics").body, memory_metric) / 1024};
    fmt::print(
        load.json ? stderr : stdout,
        "It answered {} ms after it was started, holding {:.0f} MiB.\n"
        "rooms  ticks/s    inputs/s  µs/tick  KiB/room  bytes/s  within 5 ms  server  client (cores)\n",
        (steady_now() - began_at) / millisecond_us, last.memory_kib / 1024);
    const auto step_to = [&](int rooms) {
        crowd.grow_to(rooms);
        last = measure(crowd, server.port, load.seconds, last);
        print_figures(last, load.json);
        return last.held();
    };
    // One late count may be a hiccup of the machine, so it takes two in a row to end a climb.
    int misses = 0;
    for (const int rooms : std::set(load.rooms.begin(), load.rooms.end())) {
        misses = step_to(rooms) ? 0 : misses + 1;
    }
    while (misses < 2 && last.rooms < most_rooms && steady_now() < began_at + load.climb_s * second_us) {
        misses = step_to(next_count(last, load.threads)) ? 0 : misses + 1;
    }
}

}  // namespace
}  // namespace undercooked

int main(int argc, char** argv) {
    using namespace undercooked;
    CLI::App app("Plays rounds against the undercooked beside this program, and reports what they cost it.");
    Load load;
    app.option_defaults()->always_capture_default();
    app.add_option("--rooms", load.rooms, "Counts of rooms of four to measure at")
        ->check(CLI::Range(1, most_rooms));
    app.add_option("--seconds", load.seconds, "How long to measure each")->check(CLI::Range(1, 3600));
    app.add_option("--climb", load.climb_s,
                   "Go on adding rooms until ticks are late, or these seconds are up")
        ->check(CLI::Range(0, 3600));
    app.add_option("--threads", load.threads, "The server's --threads")->check(CLI::Range(1, 256));
    app.add_option("--changes", load.changes_per_s, "Changes of input a second, for each cook")
        ->check(CLI::Range(1, 60));
    app.add_option("--colyseus", load.colyseus, "Play against this bench/colyseus/server.js instead")
        ->check(CLI::ExistingFile);
    app.add_flag("--json", load.json, "Print an object for each count, and the table on standard error");
    if (const auto exit_code = parse_command_line(app, argc, argv)) {
        return *exit_code;
    }
    allow_all_descriptors();
    try {
        if (load.colyseus.empty()) {
            run_load(load, std::filesystem::read_symlink("/proc/self/exe").replace_filename("undercooked"),
                     Dialect::undercooked);
        } else {
            run_load(load, load.colyseus, Dialect::colyseus);
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return exit_check_failed;
    }
}
