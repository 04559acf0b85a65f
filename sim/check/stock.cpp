#include "sim/check/stock.hpp"

#include <cstddef>
#include <cstring>
#include <utility>

namespace undercooked::check {
namespace {

constexpr std::size_t motion_bytes = sizeof(Tick) + 3 * sizeof(PerCook<Point>) + sizeof(PerCook<Buttons>);
static_assert(offsetof(State, working_at) == motion_bytes,
              "a new field belongs in the stock, after `buttons`");

/// The stock lies in two runs of bytes, around the unused end of `fixtures`.
constexpr std::size_t second_run = offsetof(State, fixtures) + sizeof(State::fixtures);

std::size_t first_run_end(const Level& level) {
    return second_run - (max_fixtures - level.fixtures.size()) * sizeof(Fixture);
}

bool same_bytes(const State& a, const State& b, std::size_t from, std::size_t to) {
    return std::memcmp(reinterpret_cast<const char*>(&a) + from, reinterpret_cast<const char*>(&b) + from,
                       to - from) == 0;
}

void copy_bytes(State& into, const State& state, std::size_t from, std::size_t to) {
    std::memcpy(reinterpret_cast<char*>(&into) + from, reinterpret_cast<const char*>(&state) + from,
                to - from);
}

}  // namespace

bool same_stock(const Level& level, const State& a, const State& b) {
    return same_bytes(a, b, motion_bytes, first_run_end(level)) &&
           same_bytes(a, b, second_run, sizeof(State));
}

bool same_stock_but_work(const Level& level, State& before, const State& state) {
    if (nobody_works(before)) {
        return same_stock(level, before, state);
    }
    PerCook<std::int16_t> progress{};
    PerCook<std::int32_t> trash_progress{};
    for (int seat = 0; seat < max_cooks; ++seat) {
        if (const FixtureId id = before.working_at[seat]; id != no_fixture) {
            progress[seat] = std::exchange(before.fixtures[id].progress, state.fixtures[id].progress);
            trash_progress[seat] =
                std::exchange(before.cooks[seat].trash_progress, state.cooks[seat].trash_progress);
        }
    }
    const bool same = same_stock(level, before, state);
    // Backwards, as two cooks may work at one fixture.
    for (int seat = max_cooks; seat-- > 0;) {
        if (const FixtureId id = before.working_at[seat]; id != no_fixture) {
            before.fixtures[id].progress = progress[seat];
            before.cooks[seat].trash_progress = trash_progress[seat];
        }
    }
    return same;
}

void copy_motion(State& before, const State& state) {
    copy_bytes(before, state, 0, motion_bytes);
}

void copy_motion_and_work(State& before, const State& state) {
    copy_motion(before, state);
    if (nobody_works(before)) {
        return;
    }
    for (int seat = 0; seat < max_cooks; ++seat) {
        if (const FixtureId id = before.working_at[seat]; id != no_fixture) {
            before.fixtures[id].progress = state.fixtures[id].progress;
            before.cooks[seat].trash_progress = state.cooks[seat].trash_progress;
        }
    }
}

void copy_state(const Level& level, State& before, const State& state) {
    copy_bytes(before, state, 0, first_run_end(level));
    copy_bytes(before, state, second_run, sizeof(State));
}

}  // namespace undercooked::check
