#include "sim/bot/witness.hpp"

#include <bit>
#include <utility>

#include "sim/bot/bot.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked {
namespace {

/// Follows the food that was in the kitchen at the fork, and whatever it gets mixed into.
class Leftovers {
public:
    explicit Leftovers(const State& state) {
        for (Seat seat = 0; seat < state.crew; ++seat) {
            in_hand_[seat] = !state.cooks[seat].hand.empty();
            in_air_[seat] = !state.hazards.flights[seat].food.empty();
        }
        for (std::size_t id = 0; id < state.fixtures.size(); ++id) {
            on_fixture_[id] = !state.fixtures[id].food.empty();
        }
    }

    /// Returns whether the event served a dish with no leftovers in it.
    bool follow(const Level& level, const Event& event) {
        switch (event.type) {
            case EventType::picked:
            case EventType::plated:
                in_hand_[event.cook] = std::exchange(on_fixture_[event.fixture], false);
                return false;
            case EventType::work_started:
                if (level.fixtures[event.fixture].kind != FixtureKind::chop_board) {
                    return false;
                }
                [[fallthrough]];
            case EventType::placed:
                on_fixture_[event.fixture] |= std::exchange(in_hand_[event.cook], false);
                return false;
            case EventType::thrown:
                in_air_[event.cook] = std::exchange(in_hand_[event.cook], false);
                return false;
            case EventType::caught:
                in_hand_[event.cook] = in_air_[event.from];
                return false;
            case EventType::landed:
                on_fixture_[event.fixture] |= in_air_[event.cook];
                return false;
            case EventType::conveyed:
                on_fixture_[level.fixtures[event.fixture].feeds] =
                    std::exchange(on_fixture_[event.fixture], false);
                return false;
            case EventType::wasted:
                on_fixture_[event.fixture] = false;
                return false;
            case EventType::returned:
            case EventType::trashed:
            case EventType::served:
                return !std::exchange(in_hand_[event.cook], false) && event.type == EventType::served;
            default:
                return false;
        }
    }

private:
    PerCook<bool> in_hand_{};
    PerCook<bool> in_air_{};
    /// With a place for `no_fixture`, where a throw is wasted.
    std::array<bool, no_fixture + 1> on_fixture_{};
};

/// Time for one cook to make a dish by the longest ways, and to wait for its order; once for each food that
/// may be used up first, and many times over for the luck of the draw. Only a failure runs this long.
Tick witness_bound(const Level& level, const State& state) {
    const auto is_open = [](Tile tile) { return !tile.blocks; };
    const auto holds_food = [](const Fixture& fixture) { return !fixture.food.empty(); };
    const std::int64_t walk =
        std::ranges::count_if(level.tiles, is_open) * (tile_size / state.tuning.top_speed + 1);
    std::int64_t portion = 0;
    for (const Item& item : level.items) {
        portion = std::max<std::int64_t>(portion, item.chop_ticks + item.cook_ticks);
    }
    const std::int64_t dish = max_portions * (portion + 2 * walk) + 4 * std::int64_t{state.tuning.wash_ticks};
    const std::int64_t wait = std::max(level.orders.max_interval_ticks, level.orders.deadline_ticks);
    const std::int64_t dishes = std::ranges::count_if(state.fixtures, holds_food) + max_cooks + 1;
    constexpr std::int64_t longest = 2'000'000;
    return static_cast<Tick>(
        std::min(longest, (dishes + 16) * (dish + wait * std::ssize(level.orders.menu))));
}

Failure unmet_goal(Tick fork, Tick bound, Seats never_empty) {
    const std::string within = " within " + std::to_string(bound) + " ticks of the fork";
    if (never_empty != 0) {
        return {.check = "witness",
                .clause = "hand",
                .tick = fork,
                .message = "the bot did not empty the hand of cook " +
                           std::to_string(std::countr_zero(never_empty)) + within,
                .cooks = never_empty};
    }
    return {.check = "witness",
            .clause = "dish",
            .tick = fork,
            .message = "the bot did not make and serve a dish" + within};
}

}  // namespace

std::optional<Failure> run_witness(const Level& level, const State& state, InputBuilder inputs,
                                   std::vector<Input>* attempt) {
    State fork = state;
    if (fork.verdict != Verdict::playing) {
        fork.tick = std::exchange(fork.decided_at, 0);
        fork.verdict = Verdict::playing;
    }
    fork.ends_at = never;
    fork.target = never;

    Bot bot(level);
    Leftovers leftovers(fork);
    Events events;
    Seats never_empty = first_seats(fork.crew);
    bool served = false;
    const Tick bound = witness_bound(level, fork);
    for (Tick ticks = 0; ticks < bound; ++ticks) {
        bot.drive(fork, events, first_seats(fork.crew), inputs);
        const Input& input = inputs.next();
        if (attempt != nullptr) {
            attempt->push_back(input);
        }
        step(level, fork, input, events);
        for (const Event& event : events) {
            served |= leftovers.follow(level, event);
        }
        for (Seat seat = 0; never_empty != 0 && seat < fork.crew; ++seat) {
            never_empty &= fork.cooks[seat].hand.empty() ? ~seat_bit(seat) : ~0;
        }
        if (served && never_empty == 0) {
            return std::nullopt;
        }
    }
    return unmet_goal(state.tick, bound, never_empty);
}

}  // namespace undercooked
