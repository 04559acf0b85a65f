// What a process was doing, kept in memory that its parent can still read after a crash or a hang.
#pragma once

#include <atomic>

#include "sim/replay/replay.hpp"

namespace undercooked {

BOOST_DEFINE_FIXED_ENUM_CLASS(Activity, std::uint8_t, setup, driver, substep, witness, simulation)

struct BlackBox {
    /// The seed, or the file's place in a list.
    std::uint64_t number = 0;
    /// The watchdog takes a process in which this stands still for hung.
    std::atomic<std::uint32_t> pulse = 0;
    std::atomic<Activity> activity = Activity::setup;
    /// The substep under way, or else the last one.
    Tick tick = 0;
    /// The round's inputs so far, unless there were more than fit.
    std::uint32_t line_count = 0;
    std::array<InputChange, std::size_t{1} << 20> lines;
};

/// This process's box, if a parent watches it.
inline BlackBox* black_box = nullptr;

inline void note_activity(Activity activity, Tick tick) {
    if (black_box != nullptr) {
        black_box->pulse.store(black_box->pulse.load(std::memory_order_relaxed) + 1,
                               std::memory_order_relaxed);
        black_box->activity.store(activity, std::memory_order_relaxed);
        black_box->tick = tick;
    }
}

inline void note_line(std::uint32_t place, const InputChange& line) {
    if (black_box != nullptr && place < black_box->lines.size()) {
        black_box->lines[place] = line;
    }
}

/// Says that the round under way is made of the first `count` lines.
inline void note_line_count(std::uint32_t count) {
    if (black_box != nullptr) {
        black_box->line_count = std::min<std::uint32_t>(count, black_box->lines.size());
    }
}

}  // namespace undercooked
