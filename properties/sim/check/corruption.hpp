// Takes one sound substep, corrupts what came of it, and expects one clause of one check to fire.
#pragma once

#include <gmock/gmock.h>

#include "properties/support/scene.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked::drawn {

// The fixtures of `busy_scene`.
inline constexpr FixtureId the_shelf = 0;
inline constexpr FixtureId the_board = 1;
inline constexpr FixtureId the_stove = 2;
inline constexpr FixtureId the_counter = 3;
inline constexpr FixtureId the_prep = 4;
inline constexpr FixtureId the_sink = 5;

/// After tick 9. Since tick 1, cook 0 has chopped a tomato and a rice has been cooking, to be done at 81.
/// Cook 1 has just taken a cooked rice, a bun lies on the counter, and a soup is on order until 1,200.
inline Scene busy_scene() {
    Scene scene({"1.2..T", "B.S.=P", "..KXW."});
    scene.holding(food({raw(tomato)}), 0).holding(food({raw(rice)}), 1).with(food({raw(bun)}), {4, 1});
    scene.with_order(soup).hold(0).press(1);
    return scene.wait(8).holding(food({cooked(rice)}), 1);
}

/// A substep as the checker is about to see it.
struct Substep {
    State state;
    Events events;
    Input input;
    /// 1 to cross a limit, and 0 to stop on it.
    int excess = 1;
    bool has_limit = false;

    int above(int limit) {
        has_limit = true;
        return limit + excess;
    }
    int below(int limit) { return 2 * limit - above(limit); }

    Food& hand() { return state.cooks[1].hand; }
    Fixture& at(FixtureId id) { return state.fixtures[id]; }

    /// Piles rice on a fixture, and keeps the books.
    void pile(FixtureId id, int portions) {
        at(id).food.quality = full_quality;
        while (count_of(at(id).food.portions) < portions) {
            add_portion(at(id).food.portions, raw(rice));
            ++state.ledger[rice].taken;
        }
    }

    void decide(Verdict verdict) {
        state.verdict = verdict;
        state.decided_at = state.tick;
        events.push_back({.tick = state.tick, .type = EventType::round_end});
    }
};

struct Corruption {
    std::string clause;
    /// A part of the failure's message.
    std::string says;
    void (*corrupt)(Substep&);
};

/// Steps `scene` with its buttons as they are. A corruption that names a limit must also pass on it.
inline void expect_each_to_fire(const std::string& check, const Scene& scene,
                                const std::vector<Corruption>& table) {
    Substep sound{.state = scene.state(), .input = {.buttons = scene.state().buttons}};
    step(scene.level(), sound.state, sound.input, sound.events);
    const auto judge = [&](const Substep& seen) {
        return Checker(scene.level(), scene.state())
            .after_step(seen.input, seen.state, seen.events)
            .value_or(Failure{});
    };
    ASSERT_EQ(judge(sound).message, "");
    for (const Corruption& row : table) {
        SCOPED_TRACE(row.clause + ": " + row.says);
        Substep broken = sound;
        row.corrupt(broken);
        const Failure failure = judge(broken);
        EXPECT_EQ(failure.check + "/" + failure.clause, check + "/" + row.clause) << failure.message;
        EXPECT_THAT(failure.message, testing::HasSubstr(row.says));
        EXPECT_THAT(failure.message, testing::Not(testing::HasSubstr("{")));
        EXPECT_EQ(failure.tick, broken.state.tick);
        if (broken.has_limit) {
            Substep on_the_limit = sound;
            on_the_limit.excess = 0;
            row.corrupt(on_the_limit);
            const Failure other = judge(on_the_limit);
            EXPECT_NE(other.check + "/" + other.clause, check + "/" + row.clause) << other.message;
        }
    }
}

}  // namespace undercooked::drawn
