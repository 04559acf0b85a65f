// A session as data: a server's settings, some people, and what happens to them when. A session is a pure
// function of its script, as a round is of its replay.
#pragma once

#include "fuzz/rig/play/scenario.hpp"
#include "server/rooms/limits.hpp"

namespace undercooked::network {

inline constexpr int most_rooms = 16;
inline constexpr std::size_t most_people = 64;
inline constexpr int longest_ms = 3'600'000;

/// How someone plays. `stick` moves on every frame, and `masher` presses faster than ticks pass.
BOOST_DEFINE_ENUM_CLASS(Hands, still, keys, stick, masher)

struct Person {
    std::string name;
    int room = 0;
    /// Each way, and the most that is added to it at random.
    int latency_ms = 0;
    int jitter_ms = 0;
    /// How much faster than the server's this person's clock runs.
    int clock_permille = 0;
    /// How often the page looks at its controls and timers, and the least time between its pictures.
    int frame_ms = 50;
    int picture_ms = 0;
    Hands hands = Hands::still;
    /// Readies up, and as host does whatever it takes to start one round after another.
    bool eager = false;
    bool spectate = false;
    /// Asks for JSON snapshots and sends JSON input, as a bot in another language does.
    bool json = false;
    /// Brings a saved star for every level.
    bool stars = false;
    bool operator==(const Person&) const = default;
};

/// docs/network.md says what each does.
BOOST_DEFINE_ENUM_CLASS(Deed, open, close, duplicate, say, cut, cut_near, cut_far, half_open, stall, stall_up,
                        late_hello, offline, stop_reading, sleep, hide, send_text, send_bytes, flood,
                        stranger, pause, drain)

constexpr bool befalls_server(Deed deed) {
    return deed >= Deed::pause;
}

constexpr bool lasts(Deed deed) {
    return (deed >= Deed::stall && deed <= Deed::hide) || befalls_server(deed);
}

constexpr bool has_text(Deed deed) {
    return deed == Deed::say || (deed >= Deed::send_text && deed <= Deed::stranger);
}

struct Step {
    int at_ms = 0;
    Deed deed = Deed::open;
    /// A person's name, unless it befalls the server.
    std::string who;
    int for_ms = 0;
    /// A message. That of `send_bytes` is bytes, which a file holds as numbers.
    std::string text;
    /// How often a `flood` sends it.
    int times = 0;
    bool operator==(const Step&) const = default;
};

/// A number among the settings of an `Owner`, for whatever reads, writes or resets them all.
template <class Owner>
struct Dial {
    std::string_view name;
    int Owner::* field;
    int least;
    int most;
};

inline constexpr std::array<Dial<Person>, 6> person_dials{
    {{"room", &Person::room, 0, most_rooms - 1},
     {"latency_ms", &Person::latency_ms, 0, 500},
     {"jitter_ms", &Person::jitter_ms, 0, 300},
     {"clock_permille", &Person::clock_permille, -200, 200},
     {"frame_ms", &Person::frame_ms, 4, 200},
     {"picture_ms", &Person::picture_ms, 0, 10'000}}};

inline constexpr std::array<std::pair<std::string_view, bool Person::*>, 4> person_flags{
    {{"eager", &Person::eager},
     {"spectate", &Person::spectate},
     {"json", &Person::json},
     {"stars", &Person::stars}}};

/// The least idle timeout leaves the slowest line time to answer a ping.
inline constexpr std::array<Dial<Limits>, 5> limit_dials{
    {{"max_spectators", &Limits::max_spectators, 0, 64},
     {"max_send_queue_bytes", &Limits::max_send_queue_bytes, 1024, 1 << 24},
     {"idle_timeout_s", &Limits::idle_timeout_s, 9, 3600},
     {"empty_room_timeout_s", &Limits::empty_room_timeout_s, 1, 3600},
     {"idle_room_timeout_s", &Limits::idle_room_timeout_s, 1, 3600}}};

struct Script {
    /// For the server's entropy, the jitter, and people's hands.
    std::uint64_t seed = 0;
    Kitchens levels;
    Limits limits;
    std::vector<Person> people;
    /// In order of time.
    std::vector<Step> steps;
    /// When the faults stop and recovery begins; not before the last step.
    int calm_at_ms = 0;
    std::string failed_check;
    std::string build;
};

}  // namespace undercooked::network
