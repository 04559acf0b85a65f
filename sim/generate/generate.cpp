// The odds favour small, quick kitchens, in which cooks and timers meet most often.
#include "sim/generate/generate.hpp"

#include "sim/generate/draws.hpp"

namespace undercooked {

/// Shortens the rules' own timers, as far as a level may, so that they fire several times a round.
static Tuning brisk_tuning(Random& random) {
    const auto shortened = [&](int least, std::int16_t usual) {
        return static_cast<std::int16_t>(one_in(random, 2) ? least : random.between(least, usual));
    };
    Tuning tuning;
    tuning.wash_ticks = shortened(5, tuning.wash_ticks);
    tuning.trash_ticks = shortened(2, tuning.trash_ticks);
    tuning.burn_after_ticks = shortened(60, tuning.burn_after_ticks);
    tuning.conveyor_beat_ticks = shortened(4, tuning.conveyor_beat_ticks);
    tuning.douse_ticks = shortened(2, tuning.douse_ticks);
    tuning.fire_ticks = shortened(100, tuning.fire_ticks);
    tuning.board_decay = any_of<std::uint8_t>(random, {3, 3, 4});
    tuning.hand_decay = any_of<std::uint8_t>(random, {1, 2, 2, 2});
    return tuning;
}

Kitchen generate_kitchen(std::uint64_t seed) {
    Random random(seed, "kitchen");
    const auto shape = static_cast<Shape>(weighted(random, {64, 14, 11, 8, 3}));
    const auto pace = static_cast<Pace>(weighted(random, {72, 17, 5, 6}));
    Kitchen kitchen = invent_menu(pace, random);
    if (Random tuning(seed, "tuning"); pace <= Pace::quick && shape <= Shape::split && !one_in(tuning, 6)) {
        kitchen.level.tuning = brisk_tuning(tuning);
    }
    lay_out(kitchen.level, shape, random);
    if (Random hazards(seed, "hazards"); !one_in(hazards, 8)) {
        make_hostile(kitchen.level, hazards);
    }
    if (Random shift(seed, "endless"); one_in(shift, 3)) {
        make_endless(kitchen, shift);
    }
    kitchen.id = "generated_" + std::to_string(seed);
    kitchen.name = "Generated (" + std::string(name_of(shape)) + ", " + std::string(name_of(pace)) + ")";
    return kitchen;
}

}  // namespace undercooked
