// What the bot's parts share: the round as it stands, and each cook's errand.
#pragma once

#include "sim/kernel/rules/fire.hpp"
#include "sim/kernel/state.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked::bot {

/// Go to a fixture and use it; what that does follows from what the cook holds.
struct Errand {
    FixtureId fixture = no_fixture;
    /// False to stand by without pressing.
    bool press = false;
    Tick since = 0;
};

struct Scene {
    explicit Scene(const Level& kitchen) : level(kitchen), floor(kitchen), passing(floor) {}

    const Level& level;
    Floor floor;
    Passing passing;
    Access access;
    const State* state = nullptr;
    /// The cooks that the bot plays. People, or other drivers, play the rest.
    Seats bots = 0;
    /// The node under each cook's centre; two cooks may share one.
    Places nodes;
    PerCook<Errand> errands{};
    /// While this is above 0, stale food counts as spoiled, as one such portion dooms a whole dish. Each food
    /// that is trashed takes one off, since a large kitchen may have no fresher way to its window.
    int fussiness = 0;

    [[nodiscard]] bool is_bot(int seat) const { return (bots & seat_bit(seat)) != 0; }
    [[nodiscard]] FixtureKind kind(FixtureId id) const { return level.fixtures[id].kind; }
    [[nodiscard]] const Fixture& fixture(FixtureId id) const { return state->fixtures[id]; }
    [[nodiscard]] const Food& hand(Seat seat) const { return state->cooks[seat].hand; }
    [[nodiscard]] bool usable(const Food& food) const {
        return food.quality_at(state->tick) > (fussiness > 0 && !food.plated ? full_quality / 4 : 0);
    }
    [[nodiscard]] Tick ticks_per_step() const { return tile_size / state->tuning.top_speed + 1; }
    int steps(Node from, FixtureId to) { return floor.steps_to(to)[from]; }

    /// Whether the cook is part of the way through some held work.
    [[nodiscard]] bool mid_work(Seat seat) const {
        const FixtureId id = state->working_at[seat];
        return id != no_fixture && (state->cooks[seat].trash_progress > 0 || fixture(id).progress > 0 ||
                                    rules::fire_on(*state, id) != nullptr);
    }

    /// `nodes`, with cooks who share a node counted as standing on the nearest free one.
    Places distinct_places() {
        Places places = nodes;
        for (Node* place = places.begin(); place != places.end(); ++place) {
            if (std::find(places.begin(), place, *place) != place) {
                *place = floor.nearest(
                    *place, [](Node) { return true; },
                    [&](Node node) { return !std::ranges::contains(places, node); });
            }
        }
        return places;
    }
};

}  // namespace undercooked::bot
