// The Beast shell on real loopback sockets, which the simulated network cannot see. CHAOS_SERVER names
// another build of the server, such as one under a sanitizer, whose findings make its exit code non-zero.
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <csignal>

#include "properties/server/net/live_server.hpp"
#include "server/rooms/room_code.hpp"
#include "sim/kernel/random.hpp"
#include "sim/protocol/message.hpp"

namespace undercooked {
namespace {

constexpr int sockets_in_a_wave = 240;
constexpr std::size_t waves = 3;
/// What may stay after the chaos: lists that keep their capacity, and the allocator's partly used pages.
constexpr double kept_heap_kib = 128;
constexpr double kept_resident_kib = 1024;
/// The part of it that may come after the first wave.
constexpr double later_heap_kib = 16;

struct Memory {
    double heap_kib;
    double resident_kib;

    [[nodiscard]] std::string beyond(const Memory& level) const {
        return fmt::format("{:.0f} KiB more is allocated and {:.0f} KiB more is resident.",
                           heap_kib - level.heap_kib, resident_kib - level.resident_kib);
    }
};

void begin_long_message(const Loopback& socket) {
    socket.write(std::string("\x81\xfe\x30\x00\0\0\0\0", 8) + std::string(8000, ' '));
}

void start_round(const Loopback& socket) {
    socket.send({FrameKind::text, R"({"type":"ready","ready":true})"});
    socket.send({FrameKind::text, R"({"type":"start"})"});
}

class Chaos : public LiveServer {
protected:
    /// Two threads, each with a healthy room in a long round.
    void SetUp() override {
        scratch.write("levels/a_first.json", quick_level("a_first", 3600));
        // The allocator's caches for each thread would count as allocated.
        setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", 1);
        port = process
                   .emplace(other_build != nullptr ? other_build : program_path("undercooked"),
                            std::vector<std::string>{"--threads=2",
                                                     "--levels-dir=" + (scratch / "levels").string(),
                                                     "--max-send-queue-bytes=16384", "--empty-room-timeout=2",
                                                     "--max-rooms-per-address=10000"})
                   .port;
        for (unsigned shard = 0; shard < 2; ++shard) {
            std::string room = make_room(port);
            while (shard_of(*parse_room_code(room), 2) != shard) {
                room = make_room(port);
            }
            healthy_rooms.push_back(room);
            Player& player = add_player(room);
            player.client.send(R"({"type":"ready","ready":true})");
            player.client.send(R"({"type":"start"})");
        }
        ASSERT_TRUE(until([&] { return fewest_ticks() > 0 && metric("undercooked_rooms") == 2; }));
        usual_descriptors = descriptors();
        began_at = steady_now();
        first_tick = fewest_ticks();
    }

    /// The healthy rooms kept their tick and their connections, and the server stops cleanly.
    void TearDown() override {
        const auto due = static_cast<Tick>((steady_now() - began_at) / tick_us);
        pass(4 * tick_us);
        EXPECT_GE(fewest_ticks() - first_tick, due * 9 / 10);
        for (const Player& player : players) {
            EXPECT_EQ(player.all("welcome").size(), 1U);
        }
        players.clear();
        process->signal(SIGINT);
        EXPECT_EQ(process->exit_code(30 * second_us), 0);
    }

    [[nodiscard]] Tick fewest_ticks() const {
        Tick fewest = never;
        for (const Player& player : players) {
            fewest = std::min(fewest, player.client.confirmed() ? player.client.confirmed()->tick : 0);
        }
        return fewest;
    }

    void pass(Micros time_us) {
        until([end = steady_now() + time_us] { return steady_now() >= end; });
    }

    [[nodiscard]] std::filesystem::path about_process(const char* file) const {
        return std::filesystem::path("/proc") / std::to_string(process->pid) / file;
    }

    [[nodiscard]] long descriptors() const {
        return std::distance(std::filesystem::directory_iterator(about_process("fd")), {});
    }

    /// Pages of the program's own files are left out: they stay once read, and the system can drop them.
    [[nodiscard]] Memory memory() const {
        std::ifstream status(about_process("status"));
        std::string word;
        while (status >> word && word != "RssAnon:") {
        }
        status >> word;
        return {metric("undercooked_heap_bytes") / 1024, std::stod(word)};
    }

    /// Nothing is left of the chaos: no room, no connection and no descriptor.
    bool settles() {
        return until([&] {
            pass(2 * tick_us);
            return descriptors() <= usual_descriptors && metric("undercooked_connections") == 2 &&
                   metric("undercooked_rooms") == 2;
        });
    }

    /// Takes a socket some way through its life. The later stages are in a room that is in a round.
    void go_part_way(Loopback& socket, int stage) {
        constexpr std::array<std::string_view, 4> requests{
            "", "GET /hea", "GET /static/client.wasm HTTP/1.1\r\n\r\n", "GET /metrics HTTP/1.1\r\n\r\n"};
        if (stage < std::ssize(requests)) {
            socket.write(requests[stage]);
            return;
        }
        const bool watching = random.below(2) == 0;
        EXPECT_EQ(socket.upgrade("/ws/" + (watching ? healthy_rooms[random.below(2)] : make_room(port))),
                  101);
        if (stage > 4) {
            socket.send(
                {FrameKind::text, hello_with(watching ? R"("spectate":true,"encoding":"json")" : "")});
        }
        if (stage == 6) {
            begin_long_message(socket);
        } else if (stage == 7) {
            socket.send({FrameKind::close, close_payload(close_normal, "")});
        } else if (stage == 8) {
            socket.write("this is no frame");
        } else if (stage == 9) {
            start_round(socket);
        }
    }

    /// Sockets that end at every stage: by a reset, by a half close, or by a plain close with bytes unread.
    void close_abruptly() {
        std::list<Loopback> sockets;
        for (int count = 0; count < sockets_in_a_wave; ++count) {
            Loopback& socket = sockets.emplace_back(port);
            go_part_way(socket, count % 10);
            if (const int ending = random.below(3); ending == 0) {
                const linger at_once{1, 0};
                setsockopt(socket.descriptor(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
            } else if (ending == 1) {
                shutdown(socket.descriptor(), SHUT_WR);
            }
            if (random.below(2) == 0) {
                sockets.pop_back();
            }
            if (count % 20 == 19) {
                pass(tick_us);
                sockets.clear();
            }
        }
    }

    /// A hundred rooms at once, each in a countdown and halfway through a long message. Gives the peak.
    Memory crowd_in() {
        std::list<Loopback> sockets;
        while (sockets.size() < 100) {
            Loopback& socket = sockets.emplace_back(port);
            EXPECT_EQ(socket.upgrade("/ws/" + make_room(port)), 101);
            socket.send({FrameKind::text, hello_with()});
            start_round(socket);
            begin_long_message(socket);
        }
        EXPECT_TRUE(until([&] { return metric("undercooked_connections") == 102; }));
        return memory();
    }

    /// Four who never read, and whose every word is news to all four.
    void read_slowly() {
        const double cut_before = metric("undercooked_slow_readers_total");
        const std::string room = make_room(port);
        std::list<Loopback> sockets;
        for (int seat = 0; seat < max_cooks; ++seat) {
            Loopback& socket = sockets.emplace_back(port);
            const int small = 4096;
            setsockopt(socket.descriptor(), SOL_SOCKET, SO_RCVBUF, &small, sizeof small);
            EXPECT_EQ(socket.upgrade("/ws/" + room), 101);
            socket.send({FrameKind::text, hello_with()});
        }
        bool ready = false;
        EXPECT_TRUE(until([&] {
            ready = !ready;
            for (const Loopback& socket : sockets) {
                socket.send({FrameKind::text, message("ready").set("ready", ready).str()});
            }
            pass(10 * millisecond_us);
            return metric("undercooked_slow_readers_total") >= cut_before + max_cooks;
        }));
    }

    /// In the kernel's clock ticks, of which there are a hundred a second.
    [[nodiscard]] long processor_time() const {
        std::ifstream stat(about_process("stat"));
        const std::vector<std::string> fields{std::istream_iterator<std::string>(stat), {}};
        return std::stol(fields.at(13)) + std::stol(fields.at(14));
    }

    /// More connections than the server has descriptors for. It must neither spin nor stop accepting.
    void use_up_descriptors() {
        const auto allowed = static_cast<rlim_t>(usual_descriptors + 8);
        rlimit usual{};
        ASSERT_EQ(prlimit(process->pid, RLIMIT_NOFILE, nullptr, &usual), 0);
        const rlimit few{allowed, usual.rlim_max};
        ASSERT_EQ(prlimit(process->pid, RLIMIT_NOFILE, &few, nullptr), 0);
        std::list<Loopback> sockets;
        while (sockets.size() < 40) {
            sockets.emplace_back(port);
        }
        EXPECT_TRUE(until([&] { return descriptors() >= static_cast<long>(allowed); }));
        const long before = processor_time();
        pass(second_us);
        EXPECT_LT(processor_time() - before, 20);

        sockets.clear();
        Loopback next(port);
        next.write("GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n");
        EXPECT_TRUE(until([&] { return !next.read(0); }));
        EXPECT_TRUE(next.received.starts_with("HTTP/1.1 200"));
        ASSERT_EQ(prlimit(process->pid, RLIMIT_NOFILE, &usual, nullptr), 0);
    }

    const char* other_build = std::getenv("CHAOS_SERVER");
    Random random{1};
    std::vector<std::string> healthy_rooms;
    long usual_descriptors = 0;
    Micros began_at = 0;
    Tick first_tick = 0;
};

// One test, as each would first wait for a countdown, and as memory is judged over all of it.
TEST_F(Chaos, HealthyRoomsKeepTheirTickAndMemoryReturns) {
    use_up_descriptors();
    ASSERT_TRUE(settles());
    const Memory before = memory();
    const Memory peak = crowd_in();
    std::cout << "With the crowd, " << peak.beyond(before) << '\n';
    std::vector<Memory> after_wave;
    while (after_wave.size() < waves) {
        close_abruptly();
        read_slowly();
        ASSERT_TRUE(settles()) << "after " << after_wave.size() << " waves";
        std::cout << "After a wave, " << after_wave.emplace_back(memory()).beyond(before) << '\n';
    }
    EXPECT_LT(after_wave.back().heap_kib - before.heap_kib, kept_heap_kib);
    EXPECT_LT(after_wave.back().heap_kib - after_wave.front().heap_kib, later_heap_kib);
    // A sanitizer holds on to freed memory on purpose.
    if (other_build == nullptr) {
        EXPECT_GT(peak.resident_kib - before.resident_kib, 2 * kept_resident_kib);
        EXPECT_LT(after_wave.back().resident_kib - before.resident_kib, kept_resident_kib);
    }
}

}  // namespace
}  // namespace undercooked
