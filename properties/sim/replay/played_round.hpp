// Whole rounds for properties: any shipped level, played by the bot and by chance in turns.
#pragma once

#include <fstream>

#include "properties/support/generators.hpp"
#include "properties/support/paths.hpp"
#include "sim/bot/bot.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/kernel/random.hpp"
#include "sim/replay/round.hpp"

namespace undercooked::drawn {

/// Fails the property unless `holds`, and saves the round. Shrinking leaves the smallest one in the file.
inline void assert_of(const Round& round, bool holds, const std::string& what) {
    if (holds) {
        return;
    }
    const std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
    const auto file = program_path(test + ".replay.json");
    std::ofstream(file) << replay_json(round.replay());
    RC_FAIL(what + "; give this to undercooked-rig replay, or to shrink: " + file.string());
}

struct RoundChoice {
    std::shared_ptr<const Kitchen> kitchen = *rc::gen::elementOf(built_in_catalogue()->levels);
    int cooks = *any_between(1, static_cast<int>(kitchen->level.starts.size()));
    std::uint64_t seed = *any_seed();
    Tick ticks = *rc::gen::inRange(1, 1500);
};

/// Plays the round, checked, and calls `after_tick(round)` after each substep.
inline Round play_by_chance(const RoundChoice& choice,
                            const std::function<void(const Round&)>& after_tick = {}) {
    Round round(choice.kitchen, choice.seed, choice.cooks);
    Random random(choice.seed, "players");
    Bot bot(round.level());
    Seats bots = 0;
    for (Tick tick = 0; tick < choice.ticks; ++tick) {
        if (tick % 100 == 0) {
            bots = static_cast<Seats>(random.next() & first_seats(choice.cooks));
        }
        bot.drive(round.state(), round.events(), bots, round.inputs());
        for (int turn = 0; turn < 2; ++turn) {
            const auto seat = static_cast<Seat>(random.below(choice.cooks));
            const std::array way{random.between(-120, 120), random.between(-120, 120)};
            if ((bots & seat_bit(seat)) == 0 && random.below(3) == 0) {
                round.inputs().set(seat, {Move(way[0], way[1]), static_cast<Buttons>(random.below(2))});
            }
        }
        if (random.below(5000) == 0) {
            round.inputs().command(Command::abort);
        }
        if (!round.advance()) {
            assert_of(round, false, round.failure()->check + ": " + round.failure()->message);
        }
        if (after_tick) {
            after_tick(round);
        }
    }
    return round;
}

}  // namespace undercooked::drawn
