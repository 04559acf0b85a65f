// Makes a kitchen an endless shift, with steps so short that perks and banquets come within one brief round.
#include "sim/generate/draws.hpp"
#include "sim/generate/generate.hpp"

namespace undercooked {

void make_endless(Kitchen& kitchen, Random& random) {
    constexpr int stats = enumerator_count<PerkStat>;
    Level& level = kitchen.level;
    ShiftRules& shift = level.shift;
    shift.first_step = std::max(1, level.recipes[0].base_score / any_of(random, {1, 4, 16}));
    shift.step_growth = random.below(shift.first_step);
    shift.haste_percent = any_of(random, {0, 5, 40});
    for (int perks = random.between(1, max_perks); perks > 0; --perks) {
        shift.perks.push_back({.amount = any_of<std::int16_t>(random, {1, 10, 25, 1000}),
                               .stat = static_cast<PerkStat>(random.below(stats)),
                               .tiers = static_cast<std::uint8_t>(random.between(1, 3))});
    }
    while (kitchen.perk_names.size() < shift.perks.size()) {
        kitchen.perk_names.push_back(perk_name(kitchen, kitchen.perk_names.size()));
    }
    shift.pick_ticks = any_of(random, {1, 40, 200, 200});
    shift.rerolls = random.below(3);
    shift.banishes = random.below(3);
    if (!one_in(random, 8)) {
        shift.banquet_interval_ticks = random.between(200, any_of(random, {250, 900}));
        shift.banquet_deadline_ticks = random.between(200, shift.banquet_interval_ticks);
        shift.banquet_size = random.between(2, max_banquet);
        shift.banquet_bonus = any_of(random, {0, 50});
    }
    level = build_level(level);
}

}  // namespace undercooked
