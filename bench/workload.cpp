// The drivers here are apart from the rig's, so that tuning its search moves no budget.
#include "bench/workload.hpp"

#include <stdexcept>

#include "sim/bot/bot.hpp"
#include "sim/content/catalogue.hpp"
#include "sim/kernel/random.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {
namespace {

constexpr Tick hesitation_ticks = 4;
/// Long enough to serve in every kitchen, and short enough to play them all under callgrind.
constexpr Tick round_ticks = 50 * ticks_per_second;
constexpr std::int32_t unreachable_score = 1'000'000;

/// The first kitchen in a corner of the largest map, with spare counters up to the cap on fixtures.
Kitchen enlarged(Kitchen kitchen) {
    LevelSpec& spec = kitchen.level;
    auto fixtures = static_cast<int>(kitchen.level.fixtures.size());
    for (int y = 0; y < max_side; ++y) {
        for (int x = 0; x < max_side; ++x) {
            TileSpec& tile = spec.grid[y][x];
            if (tile.terrain == Terrain::floor) {
                continue;
            }
            const bool outside = x > spec.width || y > spec.height;
            tile.terrain = x == 0 || y == 0 ? Terrain::wall : Terrain::floor;
            if (outside && x % 2 == 1 && y % 2 == 1 && fixtures < max_fixtures) {
                tile.kind = FixtureKind::counter;
                ++fixtures;
            }
        }
    }
    spec.width = spec.height = max_side;
    kitchen.level = build_level(spec);
    return kitchen;
}

std::vector<Kitchen> kitchens_of(Kitchens which) {
    const auto& catalogue = built_in_catalogue();
    if (!catalogue) {
        throw std::runtime_error("the shipped levels are invalid; ./run levels validate says why");
    }
    std::vector<Kitchen> kitchens;
    for (const auto& kitchen : catalogue->levels) {
        const Level& level = kitchen->level;
        if (level.starts.size() == max_cooks && !level.shift.endless() &&
            (which == Kitchens::sample || level.plain == (which != Kitchens::hostile))) {
            kitchens.push_back(*kitchen);
        }
    }
    if (which == Kitchens::sample) {
        return {kitchens.front(), kitchens[kitchens.size() / 2], kitchens.back()};
    }
    return which == Kitchens::largest ? std::vector{enlarged(kitchens.at(0))} : kitchens;
}

void roam(Random& random, Seat seat, InputBuilder& inputs) {
    Control control = inputs.control(seat);
    if (random.below(10) == 0) {
        control.move = {random.between(-1, 1) * full_move, random.between(-1, 1) * full_move};
    }
    if (random.below(control.buttons != 0 ? 5 : 20) == 0) {
        control.buttons ^= act_button;
    }
    if (control != inputs.control(seat)) {
        inputs.set(seat, control);
    }
}

void mash(Random& random, Seat seat, InputBuilder& inputs) {
    const Move move{random.between(-full_move, full_move), random.between(-full_move, full_move)};
    inputs.set(seat, {move, static_cast<Buttons>(random.below(2))});
}

Replay record_round(const std::shared_ptr<const Kitchen>& kitchen, Play play, std::uint64_t seed) {
    Round round(kitchen, seed, max_cooks);
    Bot bot(kitchen->level, hesitation_ticks);
    Random random(seed, "workload");
    while (round.state().verdict == Verdict::playing) {
        if (play == Play::cooking) {
            bot.drive(round.state(), round.events(), (1 << max_cooks) - 1, round.inputs());
        } else {
            for (Seat seat = 0; seat < max_cooks; ++seat) {
                (play == Play::roaming ? roam : mash)(random, seat, round.inputs());
            }
        }
        if (!round.advance()) {
            throw std::runtime_error("a benchmark's round broke an invariant: " + round.failure()->message);
        }
    }
    if (play == Play::cooking && round.state().served == 0) {
        throw std::runtime_error("the bot served nothing in " + kitchen->id + ", so it is not like a player");
    }
    return round.replay();
}

}  // namespace

std::vector<Replay> record_rounds(Kitchens kitchens, Play play) {
    std::vector<Replay> rounds;
    for (Kitchen& kitchen : kitchens_of(kitchens)) {
        // A decided round costs nearly nothing, and would flatter the average.
        kitchen.level.target_score.fill(unreachable_score);
        kitchen.level.time_ticks = kitchens == Kitchens::largest ? kitchen.level.time_ticks : round_ticks;
        rounds.push_back(record_round(std::make_shared<const Kitchen>(kitchen), play, rounds.size() + 1));
    }
    return rounds;
}

Replay record_half_hour(Kitchens kitchens, Play play) {
    Kitchen kitchen = kitchens_of(kitchens).at(0);
    kitchen.level.target_score.fill(unreachable_score);
    kitchen.level.time_ticks = half_hour_ticks;
    return record_round(std::make_shared<const Kitchen>(kitchen), play, 1);
}

std::vector<Input> inputs_of(const Replay& replay) {
    std::vector<Input> inputs;
    InputBuilder builder;
    InputPlayer player(replay.inputs);
    for (Tick tick = 1; tick <= replay.ticks; ++tick) {
        player.feed(tick, builder);
        inputs.push_back(builder.next());
    }
    return inputs;
}

}  // namespace undercooked
