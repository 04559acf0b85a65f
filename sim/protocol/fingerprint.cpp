// The fingerprint is a digest of the snapshots of one short round of random play in a tiny kitchen.
#include "sim/protocol/fingerprint.hpp"

#include "sim/codec/delta.hpp"
#include "sim/kernel/random.hpp"
#include "sim/kernel/step.hpp"
#include "sim/protocol/frame.hpp"
#include "sim/protocol/snapshot.hpp"

namespace undercooked {
namespace {

/// Two rows of floor between two of fixtures, with every kind among them.
LevelSpec trial_kitchen() {
    constexpr int kinds = fixture_kinds - 1;
    LevelSpec spec{
        .width = kinds / 2 + 1, .height = 4, .time_ticks = 600, .target_score = {9, 9, 9, 9}, .plates = 2};
    for (int x = 0; x < spec.width; ++x) {
        spec.grid[0][x] = {Terrain::floor, static_cast<FixtureKind>(1 + 2 * x % kinds)};
        spec.grid[1][x].terrain = spec.grid[2][x].terrain = Terrain::floor;
        spec.grid[3][x] = {Terrain::floor, static_cast<FixtureKind>(1 + (2 * x + 1) % kinds)};
    }
    for (int seat = 0; seat < max_cooks; ++seat) {
        spec.starts.push_back({seat, 1 + seat % 2});
    }
    spec.items.push_back({.cook_ticks = 10});
    spec.recipes.push_back({.portions = {Portion{.form = Form::cooked}}, .base_score = 5});
    spec.orders = {
        .min_interval_ticks = 40, .max_interval_ticks = 90, .deadline_ticks = 200, .max = 2, .penalty = 1};
    spec.orders.menu.push_back(0);
    return spec;
}

std::uint64_t digest_of_trial() {
    const Level level = build_level(trial_kitchen());
    Bytes level_bytes;
    write_whole<LevelSpec>(level_bytes, level);
    std::uint64_t digest = Random(0, as_payload(level_bytes)).next();
    State state = start_state(level, digest, max_cooks);
    Bytes frame;
    Random random(1);
    InputBuilder inputs;
    Events events;
    while (state.tick < level.time_ticks) {
        const Cell way = four_ways[random.below(four_ways.size())];
        const Control control{Move(way.x * full_move, way.y * full_move),
                              static_cast<Buttons>(random.below(2))};
        inputs.set(static_cast<Seat>(random.below(max_cooks)), control);
        Sent last{state};
        step(level, state, inputs.next(), events);
        write_snapshot(frame, last, state, {}, events);
        digest = Random(digest, as_payload(frame)).next();
    }
    return digest;
}

}  // namespace

std::uint64_t rules_fingerprint() {
    static const std::uint64_t fingerprint = digest_of_trial();
    return fingerprint;
}

}  // namespace undercooked
