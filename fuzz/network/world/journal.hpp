// What every part of a session shares: the time, the first failure, the marks, and the timeline.
#pragma once

#include <fmt/core.h>

#include "fuzz/network/script/script.hpp"

namespace undercooked::network {

/// Situations that a soak must reach. Each `Deed` that found something to act on is a mark too.
BOOST_DEFINE_ENUM_CLASS(Mark, latency, jitter, burst, fast_clock, slow_clock, four_player_second,
                        rooms_playing_at_once, round_won, round_lost, round_aborted, round_caught_up,
                        joined_mid_round, reconnected, reconnect_raced_old_socket, hello_outlived_its_socket,
                        evicted, kicked, left, room_full, room_gone, gave_up, spectated, waited_for_seat,
                        several_seats, host_passed, host_lost_mid_round, bot_stood_in, seat_taken_mid_round,
                        slept_through_start, taps_queued, input_lapsed, input_overflow,
                        input_of_another_round, rate_limited, timed_out, slow_reader_cut, drained_mid_round,
                        json_snapshot, prediction_corrected, prediction_exact, room_rescued, room_recovered)

/// By place in `MarkCounts`.
std::vector<std::string> session_mark_names();

struct Entry {
    Micros at = 0;
    std::string from;
    /// Empty for something that happens, and is no message.
    std::string to;
    std::string text;
    /// Snapshots, pings and mere moves, which only a trace shows.
    bool routine = false;
};

struct Journal {
    Micros now = 0;
    std::optional<Failure> failure;
    MarkCounts marks{};
    /// Room-ticks, each of which was checked.
    Tick ticks = 0;
    /// Of every round's last state.
    std::uint64_t digest = 0;
    /// Null unless someone will read it.
    std::vector<Entry>* timeline = nullptr;

    void mark(Mark mark, bool reached = true) {
        marks[static_cast<std::size_t>(Deed::drain) + 1 + static_cast<std::size_t>(mark)] += reached ? 1 : 0;
    }
    void mark(Deed deed) { ++marks[static_cast<std::size_t>(deed)]; }

    /// Keeps the first failure only. Its tick is the session's time, in ticks.
    template <class... Values>
    void fail(const char* check, const char* clause, fmt::format_string<Values...> form, Values&&... values) {
        if (!failure) {
            failure = {check, clause, static_cast<Tick>(now / tick_us),
                       fmt::format(form, std::forward<Values>(values)...)};
        }
    }

    template <class... Values>
    void note(std::string_view who, fmt::format_string<Values...> form, Values&&... values) {
        if (timeline != nullptr && !failure) {
            timeline->push_back(
                {now, std::string(who), "", fmt::format(form, std::forward<Values>(values)...)});
        }
    }
};

}  // namespace undercooked::network
