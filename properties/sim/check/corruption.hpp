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

/// After tick 8. Since tick 1, cook 0 has chopped a tomato and a rice has been cooking, to be done at 81.
/// Cook 1 has just taken a cooked rice, a bun lies on the counter, and a soup is on order until 1,200.
inline Scene busy_scene() {
    Scene scene({"1.2..T", "B.S.=P", "..KXW."});
    scene.holding(food({raw(tomato)}), 0).holding(food({raw(rice)}), 1).with(food({raw(bun)}), {4, 1});
    scene.with_order(soup).hold(0).press(1);
    return scene.wait(7).holding(food({cooked(rice)}), 1);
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

/// Takes one substep with the buttons as they are, and has `checker` judge it.
inline Failure failure_of_next(const Level& level, State& state, Checker& checker) {
    const Input input{.buttons = state.buttons};
    Events events;
    step(level, state, input, events);
    return checker.after_step(input, state, events).value_or(Failure{});
}

inline void expect_to_fire(const std::string& check, const Corruption& row, const Checker& checker,
                           const Substep& sound) {
    SCOPED_TRACE(row.clause + ": " + row.says);
    const auto judge = [&](Substep& seen) {
        row.corrupt(seen);
        return Checker(checker).after_step(seen.input, seen.state, seen.events).value_or(Failure{});
    };
    Substep broken = sound;
    const Failure failure = judge(broken);
    EXPECT_EQ(failure.check + "/" + failure.clause, check + "/" + row.clause) << failure.message;
    EXPECT_THAT(failure.message, testing::HasSubstr(row.says));
    EXPECT_THAT(failure.message, testing::Not(testing::HasSubstr("{")));
    EXPECT_EQ(failure.tick, broken.state.tick);
    if (broken.has_limit) {
        Substep on_the_limit = sound;
        on_the_limit.excess = 0;
        const Failure other = judge(on_the_limit);
        EXPECT_NE(other.check + "/" + other.clause, check + "/" + row.clause) << other.message;
    }
}

/// Corrupts the second substep after `scene`, for a new checker and for one that saw the first and may
/// skip work. A corruption that names a limit must also pass on it.
inline void expect_each_to_fire(const std::string& check, const Scene& scene,
                                const std::vector<Corruption>& table) {
    State before = scene.state();
    Checker running(scene.level(), before);
    ASSERT_EQ(failure_of_next(scene.level(), before, running).message, "");
    Substep sound{.state = before, .input = {.buttons = before.buttons}};
    step(scene.level(), sound.state, sound.input, sound.events);
    for (const Checker& checker : {Checker(scene.level(), before), running}) {
        ASSERT_FALSE(Checker(checker).after_step(sound.input, sound.state, sound.events));
        for (const Corruption& row : table) {
            expect_to_fire(check, row, checker, sound);
        }
    }
}

}  // namespace undercooked::drawn
