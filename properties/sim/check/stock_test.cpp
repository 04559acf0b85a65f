// Skipping the clauses of an unchanged stock hides nothing: a checker that has watched the whole round
// says what a new one says, which has nothing to skip.
#include <set>

#include "properties/support/drawn_kitchen.hpp"
#include "properties/support/generators.hpp"
#include "sim/check/checker.hpp"
#include "sim/kernel/random.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked::stock_test {
namespace {

/// Two cooks who mash buttons among boards, stoves and a trash, watched by one checker.
struct Watched {
    std::shared_ptr<const Kitchen> kitchen = drawn::kitchen_from({"#TBRS#", "x1..2k", "#BLSR#"});
    Random random;
    State state;
    State before;
    Checker checker;
    InputBuilder inputs;
    Input input;
    Events events;

    explicit Watched(std::uint64_t seed)
        : random(seed), state(start_state(kitchen->level, seed, 2)), checker(kitchen->level, state) {}

    void take_step() {
        for (Seat seat = 0; seat < 2; ++seat) {
            if (random.below(8) == 0) {
                const Move move{random.between(-1, 1) * full_move, random.between(-1, 1) * full_move};
                inputs.set(seat, {move, static_cast<Buttons>(random.below(2))});
            }
        }
        before = state;
        input = inputs.next();
        step(kitchen->level, state, input, events);
    }

    [[nodiscard]] std::optional<Failure> judged_anew(const State& after) const {
        return Checker(kitchen->level, before).after_step(input, after, events);
    }
};

/// Flips the lowest bit of a byte among the fields in use, or else of the cooks' and the books'.
State with_a_stray_bit(State state, Random& random) {
    auto* const bytes = reinterpret_cast<unsigned char*>(&state);
    const auto offset = [&](const void* field) { return static_cast<const unsigned char*>(field) - bytes; };
    const auto books = static_cast<int>(offset(&state.cooks));
    const int at = random.below(2) == 0 ? random.below(offset(state.fixtures.end()))
                                        : random.between(books, static_cast<int>(offset(state.ledger.end())));
    bytes[at] ^= 1;
    return state;
}

RC_GTEST_PROP(Stock, AStrayBitIsJudgedAsByANewChecker, ()) {
    Watched round(*any_seed());
    int caught = 0;
    for (int tick = 0; tick < 100; ++tick) {
        round.take_step();
        const State corrupt = with_a_stray_bit(round.state, round.random);
        if (corrupt.orders.size() <= max_orders) {
            const auto failure = Checker(round.checker).after_step(round.input, corrupt, round.events);
            RC_ASSERT(failure == round.judged_anew(corrupt));
            caught += failure ? 1 : 0;
        }
        RC_ASSERT(!round.checker.after_step(round.input, round.state, round.events));
    }
    RC_ASSERT(caught > 0);
}

TEST(Stock, AMissedDeadlineIsCaughtOnItsTickThoughNothingChanged) {
    std::set<std::string> clauses;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Watched round(seed);
        std::optional<Failure> failure;
        while (!failure) {
            round.take_step();
            // From the first order on, the kernel sleeps through its timers.
            if (round.state.orders_added > 0) {
                round.state.caches.wake_at = never;
            }
            failure = round.checker.after_step(round.input, round.state, round.events);
            ASSERT_EQ(failure, round.judged_anew(round.state)) << "seed " << seed;
        }
        clauses.insert(failure->clause);
    }
    EXPECT_TRUE(clauses.contains("cooking") && clauses.contains("order_due"));
}

}  // namespace
}  // namespace undercooked::stock_test
