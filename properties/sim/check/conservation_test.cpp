// `conservation` fires when a portion, a plate or an order appears or vanishes.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

TEST(Conservation, FiresOnEachClause) {
    const std::vector<Corruption> table{
        {"portions", "ingredient 2: 2 taken, but 1 in the kitchen", [](Substep& s) { s.hand() = {}; }},
        {"portions", "ingredient 3: 1 taken, but 0 in the kitchen",
         [](Substep& s) { s.at(the_counter) = {}; }},
        {"portions", "1 taken, but 2 in the kitchen",
         [](Substep& s) { s.at(the_prep).food = food({raw(bun)}); }},
        {"portions", "ingredient 1: 1 taken", [](Substep& s) { ++s.state.ledger[lettuce].taken; }},
        {"portions", "1 returned", [](Substep& s) { ++s.state.ledger[tomato].returned; }},
        {"portions", "1 served", [](Substep& s) { ++s.state.ledger[tomato].served; }},
        {"portions", "1 trashed", [](Substep& s) { ++s.state.ledger[tomato].trashed; }},
        // Food that was destroyed, and came back.
        {"portions", "1 wasted", [](Substep& s) { ++s.state.ledger[bun].wasted; }},
        {"plates", "3 clean + 0 dirty plates, from a stock of 2", [](Substep& s) { ++s.state.clean_plates; }},
        {"plates", "1 clean + 0 dirty", [](Substep& s) { --s.state.clean_plates; }},
        {"plates", "-1 clean",
         [](Substep& s) { s.state.dirty_plates = 2 - (s.state.clean_plates = s.below(0)); }},
        {"plates", "-1 dirty",
         [](Substep& s) { s.state.clean_plates = 2 - (s.state.dirty_plates = s.below(0)); }},
        {"orders", "1 orders added, but 0 live", [](Substep& s) { s.state.orders.clear(); }},
        {"orders", "1 served", [](Substep& s) { ++s.state.served; }},
        {"orders", "1 missed", [](Substep& s) { ++s.state.missed; }},
    };
    expect_each_to_fire("conservation", busy_scene(), table);
}

}  // namespace
}  // namespace undercooked::drawn
