// `non_overlap` fires on an overlap of one unit, and not on a touch.
#include "properties/sim/check/corruption.hpp"

namespace undercooked::drawn {
namespace {

TEST(NonOverlap, FiresOnEachCornerOfABlockingTile) {
    const std::vector<Corruption> table{
        {"terrain", "cook 0 at (1299, 1299)",
         [](Substep& s) { s.state.position[0] = {1299, short(s.below(1300))}; }},
        {"terrain", "(1701, 1299)", [](Substep& s) { s.state.position[0] = {short(s.above(1700)), 1299}; }},
        {"terrain", "(1299, 1701)", [](Substep& s) { s.state.position[0] = {short(s.below(1300)), 1701}; }},
        {"terrain", "(1701, 1701)", [](Substep& s) { s.state.position[0] = {1701, short(s.above(1700))}; }},
    };
    expect_each_to_fire("non_overlap", Scene({"#.=", ".1.", " .x"}), table);
}

TEST(NonOverlap, FiresOnEachEdgeOfTheMap) {
    const std::vector<Corruption> table{
        {"terrain", "(299, 500)", [](Substep& s) { s.state.position[0].x = s.below(300); }},
        {"terrain", "(500, 299)", [](Substep& s) { s.state.position[0].y = s.below(300); }},
        {"terrain", "(1701, 500)", [](Substep& s) { s.state.position[0].x = s.above(1700); }},
        {"terrain", "(500, 701)", [](Substep& s) { s.state.position[0].y = s.above(700); }},
        {"terrain", "(-32768, 32767)", [](Substep& s) { s.state.position[0] = {INT16_MIN, INT16_MAX}; }},
    };
    expect_each_to_fire("non_overlap", Scene({"1X"}), table);
}

TEST(NonOverlap, FiresOnCooksWhoOverlapOrJump) {
    const std::vector<Corruption> table{
        {"cooks", "cooks 0 at (500, 500) and 1 at (1099, 500)",
         [](Substep& s) { s.state.position[1].x = s.below(1100); }},
        {"cooks", "cooks 0 at (500, 901) and 2 at", [](Substep& s) { s.state.position[0].y = s.above(900); }},
        {"cooks", "cooks 2 at (901, 1500) and 3 at",
         [](Substep& s) { s.state.position[2].x = s.above(900); }},
        // A cook set down on an occupied tile.
        {"cooks", "and 3 at (500, 500)", [](Substep& s) { s.state.position[3] = s.state.position[0]; }},
        {"cooks", "and 2 at (1500, 500)", [](Substep& s) { s.state.position[2] = s.state.position[1]; }},
        {"cooks", "and 3 at (1500, 500)", [](Substep& s) { s.state.position[3] = s.state.position[1]; }},
        {"jump", "cook 1 jumped from (1500, 500) to (2501, 500)",
         [](Substep& s) { s.state.position[1].x = s.above(2500); }},
        {"jump", "to (500, 2501)", [](Substep& s) { s.state.position[2].y = s.above(2500); }},
    };
    expect_each_to_fire("non_overlap", Scene({"12.", "34.", "..X"}), table);
}

}  // namespace
}  // namespace undercooked::drawn
