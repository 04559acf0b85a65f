// A diff says what differs, and not only that something does.
#include "sim/codec/diff.hpp"

#include <gmock/gmock.h>

#include "properties/support/generators.hpp"
#include "properties/support/scramble.hpp"
#include "sim/codec/hash.hpp"

namespace undercooked::drawn {
namespace {

std::vector<std::string> lines_of(const std::vector<FieldChange>& changes) {
    std::vector<std::string> lines;
    lines.reserve(changes.size());
    for (const FieldChange& change : changes) {
        lines.push_back(change.name + ": " + to_text(change.before) + " to " + to_text(change.after));
    }
    return lines;
}

TEST(Diff, NamesEachChangedFieldInOrder) {
    State before;
    before.orders.push_back({.expires_at = 70});
    before.cooks[0].hand.plated = true;
    State after;
    after.position[1].x = -4;
    after.fixtures.resize(4);
    after.fixtures[3].food.portions[0].form = Form::raw;
    after.seed = UINT64_MAX;
    after.caches.wake_at = 9;
    EXPECT_THAT(
        lines_of(diff(before, after)),
        testing::ElementsAre("position[1].x: 0 to -4", "fixtures[3].food.portions[0].form: none to raw",
                             "cooks[0].hand.plated: true to false", "orders[0].expires_at: 70 to 0",
                             "seed: 0 to 18446744073709551615"));
}

TEST(Diff, ListsAStatesFieldsAgainstTheirDefaults) {
    State state;
    state.tuning.top_speed = 0;
    EXPECT_THAT(fields_of(state),
                testing::ElementsAre(FieldChange{"tuning.top_speed", std::int64_t{175}, std::int64_t{0}}));
}

RC_GTEST_PROP(Diff, IsEmptyExactlyWhenTheHashesAgree, ()) {
    Random random(*any_seed());
    const State before = scrambled(State{}, random, 5);
    State after = before;
    after.cooks = scrambled(after.cooks, random, 60);
    RC_ASSERT(diff(before, after).empty() == (hash_of(before) == hash_of(after)));
    RC_ASSERT(diff(before, after).empty() == (before == after));
}

}  // namespace
}  // namespace undercooked::drawn
