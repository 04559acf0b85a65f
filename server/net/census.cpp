// One table names each counter, for both the sum and the text.
#include "server/net/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "server/net/memory.hpp"
#include "server/rooms/hub.hpp"

namespace undercooked {
namespace {

struct CounterName {
    std::int64_t Metrics::* member;
    std::string_view name;
    std::string_view help;
};

constexpr std::array<CounterName, 7> counter_names{{
    {&Metrics::rounds, "undercooked_rounds_total", "Rounds finished."},
    {&Metrics::check_failures, "undercooked_check_failures_total", "Rounds aborted by a broken invariant."},
    {&Metrics::ticks, "undercooked_ticks_total", "Room-ticks run."},
    {&Metrics::messages_received, "undercooked_messages_received_total", "WebSocket messages received."},
    {&Metrics::bytes_queued, "undercooked_sent_bytes_total", "Bytes queued for WebSockets."},
    {&Metrics::refusals, "undercooked_refusals_total", "Errors sent to clients."},
    {&Metrics::slow_readers, "undercooked_slow_readers_total", "Connections cut for a full send queue."},
}};

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
    return fmt::format("# HELP {0} {2}\n# TYPE {0} {1}\n", name, type, help);
}

template <class Number>
std::string sample(std::string_view name, std::string_view help, Number value) {
    return heading(name, name.ends_with("_total") ? "counter" : "gauge", help) +
           fmt::format("{} {}\n", name, value);
}

double in_seconds(Micros time_us) {
    return static_cast<double>(time_us) / second_us;
}

std::string lateness_histogram(const Metrics& totals) {
    constexpr std::string_view name = "undercooked_tick_lateness_seconds";
    std::string text = heading(name, "histogram", "How long after its time a room-tick began.");
    std::int64_t so_far = 0;
    for (std::size_t bucket = 0; bucket < lateness_bounds_us.size(); ++bucket) {
        const Micros bound = lateness_bounds_us[bucket];
        so_far += totals.lateness[bucket];
        text += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name,
                            bound == never_us ? "+Inf" : fmt::format("{}", in_seconds(bound)), so_far);
    }
    return text +
           fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, in_seconds(totals.lateness_sum_us), so_far);
}

}  // namespace

void Census::add(const Hub& hub) {
    rooms += std::ssize(hub.rooms());
    rooms_playing += std::ranges::count_if(
        hub.rooms(), [](const auto& entry) { return entry.second.phase() == Phase::playing; });
    connections += std::ssize(hub.connections());
    draining = draining || hub.draining();
    for (const CounterName& counter : counter_names) {
        totals.*counter.member += hub.metrics().*counter.member;
    }
    totals.lateness_sum_us += hub.metrics().lateness_sum_us;
    std::ranges::transform(totals.lateness, hub.metrics().lateness, totals.lateness.begin(), std::plus{});
}

std::string prometheus_text(const Census& census) {
    std::string text = sample("undercooked_rooms", "Rooms.", census.rooms) +
                       sample("undercooked_rooms_playing", "Rooms in a round.", census.rooms_playing) +
                       sample("undercooked_connections", "Open WebSockets.", census.connections);
    for (const CounterName& counter : counter_names) {
        text += sample(counter.name, counter.help, census.totals.*counter.member);
    }
    return text + lateness_histogram(census.totals) +
           sample("process_cpu_seconds_total", "User and system CPU time.",
                  static_cast<double>(std::clock()) / CLOCKS_PER_SEC) +
           sample("process_resident_memory_bytes", "Resident memory.", resident_bytes()) +
           sample("undercooked_heap_bytes", "Allocated and not yet freed.", heap_bytes());
}

}  // namespace undercooked
