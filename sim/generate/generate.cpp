// The odds favour small, quick kitchens, in which cooks and timers meet most often.
#include "sim/generate/generate.hpp"

#include "sim/generate/draws.hpp"

namespace undercooked {

Kitchen generate_kitchen(std::uint64_t seed) {
    Random random(seed, "kitchen");
    const auto shape = static_cast<Shape>(weighted(random, {40, 22, 18, 17, 3}));
    const auto pace = static_cast<Pace>(weighted(random, {45, 30, 13, 12}));
    Kitchen kitchen = invent_menu(pace, random);
    lay_out(kitchen.level, shape, random);
    if (Random hazards(seed, "hazards"); weighted(hazards, {60, 40}) == 1) {
        make_hostile(kitchen.level, hazards);
    }
    if (Random shift(seed, "endless"); one_in(shift, 10)) {
        make_endless(kitchen, shift);
    }
    kitchen.id = "generated_" + std::to_string(seed);
    kitchen.name = "Generated (" + std::string(name_of(shape)) + ", " + std::string(name_of(pace)) + ")";
    return kitchen;
}

}  // namespace undercooked
