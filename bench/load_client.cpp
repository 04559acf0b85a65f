// Starts a server, fills it with rooms of four real clients who keep running about, and reports what
// that costs it. Everything stays on loopback.
#include <fmt/core.h>
#include <poll.h>

#include <CLI/CLI.hpp>
#include <thread>

#include "properties/server/harness/server_process.hpp"
#include "properties/server/harness/socket_player.hpp"
#include "server/net/descriptors.hpp"
#include "sim/cli/command_line.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked {
namespace {

struct Load {
    int rooms = 150;
    int seconds = 10;
    int threads = 1;
    int changes_per_s = 4;
    bool json = false;
};

class Crowd {
public:
    Crowd(const Load& load, std::uint16_t port) : load_(load), next_turn_(load.rooms * max_cooks) {
        for (int room = 0; room < load.rooms; ++room) {
            const std::string code = make_room(port);
            for (int seat = 0; seat < max_cooks; ++seat) {
                players_.emplace_back(port, code).update();
            }
            play_once();
        }
    }

    /// Plays until everyone is in a round, which takes a countdown.
    void begin() {
        const Micros give_up_at = steady_now() + 60 * second_us;
        while (!std::ranges::all_of(players_,
                                    [](const auto& each) { return each.client.phase() == Phase::playing; })) {
            if (steady_now() > give_up_at) {
                throw std::runtime_error("the rounds did not all start");
            }
            for (std::size_t at = 0; at < players_.size(); ++at) {
                Client& client = players_[at].client;
                const auto room = std::span(players_).subspan(at - at % max_cooks, max_cooks);
                if (client.phase() == Phase::lobby && std::ranges::all_of(room, [](const auto& each) {
                        return each.client.link() == Link::joined;
                    })) {
                    client.send(client.is_host() && client.can_start() ? R"({"type":"start"})"
                                                                       : R"({"type":"ready","ready":true})");
                }
            }
            play_for(4 * tick_us);
        }
    }

    void play_for(Micros span_us) {
        for (const Micros end = steady_now() + span_us; steady_now() < end;) {
            play_once();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }

    [[nodiscard]] double bytes_per_client() const {
        std::size_t bytes = 0;
        for (const SocketPlayer& player : players_) {
            bytes += player.bytes_received;
        }
        return static_cast<double>(bytes) / static_cast<double>(players_.size());
    }

private:
    void play_once() {
        std::vector<pollfd> sockets;
        for (const SocketPlayer& player : players_) {
            sockets.push_back({.fd = player.descriptor(), .events = POLLIN});
        }
        poll(sockets.data(), sockets.size(), 0);
        for (std::size_t at = 0; at < players_.size(); ++at) {
            Client& client = players_[at].client;
            const Phase before = client.phase();
            if (sockets[at].revents != 0) {
                players_[at].read([](Frame /*frame*/) {});
            }
            if (client.is_host() && client.phase() == Phase::round_end && before != Phase::round_end) {
                client.send(R"({"type":"retry"})");
            }
            steer(client, next_turn_[at]);
            players_[at].update();
        }
    }

    /// Any of eight directions, with a press now and then, at uneven times.
    void steer(Client& client, Micros& next_turn) {
        const Micros now = steady_now();
        if (now < next_turn) {
            return;
        }
        next_turn = now + random_.below(2 * second_us / load_.changes_per_s);
        const int way = (5 + random_.below(8)) % 9;
        const Move move((way % 3 - 1) * full_move, (way / 3 - 1) * full_move);
        client.set_control(client.seat(), {move, random_.below(6) == 0 ? act_button : Buttons{0}}, now);
    }

    Load load_;
    Random random_{1};
    std::vector<SocketPlayer> players_;
    std::vector<Micros> next_turn_;
};

void run_load(const Load& load, const std::filesystem::path& program) {
    const ServerProcess server(program, {fmt::format("--threads={}", load.threads), "--max-rooms=5000",
                                         "--max-rooms-per-address=5000", "--max-connections=30000",
                                         "--max-connections-per-address=30000"});
    const std::string empty = fetch(server.port, "GET /metrics").body;
    Crowd crowd(load, server.port);
    crowd.begin();
    crowd.play_for(second_us);
    const std::string before = fetch(server.port, "GET /metrics").body;
    const double bytes_before = crowd.bytes_per_client();
    crowd.play_for(load.seconds * second_us);
    const std::string after = fetch(server.port, "GET /metrics").body;

    const auto grown = [&](std::string_view name) {
        return metric_in(after, name) - metric_in(before, name);
    };
    if (grown("undercooked_refusals_total") > 0) {
        throw std::runtime_error("the server refused some messages, so these were not real rounds");
    }
    const double ticks = grown("undercooked_ticks_total");
    const auto percent_within = [&](std::string_view bound_s) {
        return 100 * grown(fmt::format("undercooked_tick_lateness_seconds_bucket{{le=\"{}\"}}", bound_s)) /
               ticks;
    };
    constexpr std::string_view memory = "process_resident_memory_bytes";
    const std::vector<std::pair<std::string_view, double>> rows{
        {"rooms", load.rooms},
        {"room_ticks_per_s", ticks / load.seconds},
        {"messages_per_client_per_s",
         grown("undercooked_messages_received_total") / (load.rooms * max_cooks * load.seconds)},
        {"cpu_us_per_room_tick", grown("process_cpu_seconds_total") * second_us / ticks},
        {"kib_per_room", (metric_in(after, memory) - metric_in(empty, memory)) / 1024 / load.rooms},
        {"bytes_per_client_per_s", (crowd.bytes_per_client() - bytes_before) / load.seconds},
        {"mean_tick_lateness_us", grown("undercooked_tick_lateness_seconds_sum") * second_us / ticks},
        {"percent_of_ticks_within_1_ms", percent_within("0.001")},
        {"percent_of_ticks_within_5_ms", percent_within("0.005")},
    };
    JsonObject object;
    for (const auto& [name, value] : rows) {
        object.number(name, value);
        fmt::print("{}", load.json ? "" : fmt::format("{:<30}{:>10.1f}\n", name, value));
    }
    fmt::print("{}", load.json ? object.line() + '\n' : "");
}

}  // namespace
}  // namespace undercooked

int main(int argc, char** argv) {
    using namespace undercooked;
    CLI::App app("Plays rounds against the undercooked beside this program, and reports what they cost it.");
    Load load;
    app.option_defaults()->always_capture_default();
    app.add_option("--rooms", load.rooms, "Rooms of four")->check(CLI::Range(1, 4000));
    app.add_option("--seconds", load.seconds, "How long to measure")->check(CLI::Range(1, 3600));
    app.add_option("--threads", load.threads, "The server's --threads")->check(CLI::Range(1, 256));
    app.add_option("--changes", load.changes_per_s, "Changes of input a second, for each cook")
        ->check(CLI::Range(1, 60));
    app.add_flag("--json", load.json, "Print one object");
    if (const auto exit_code = parse_command_line(app, argc, argv)) {
        return *exit_code;
    }
    allow_all_descriptors();
    try {
        run_load(load, std::filesystem::read_symlink("/proc/self/exe").replace_filename("undercooked"));
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return exit_check_failed;
    }
}
