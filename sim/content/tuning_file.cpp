// One table serves reading and writing. Files use tiles and seconds, never the kernel's units.
#include "sim/content/tuning_file.hpp"

#include <fmt/core.h>

#include <cmath>

#include "sim/content/json_writer.hpp"
#include "sim/kernel/food.hpp"

namespace undercooked {
namespace {

/// How many of the kernel's units make how many of a file's.
struct KnobUnit {
    int kernel = 1;
    int file = 1;

    [[nodiscard]] constexpr double shown(int amount) const { return 1.0 * amount * file / kernel; }
};

/// Divides the accelerations, so that ice never grips better than the floor.
constexpr int least_grip = 40;

/// Calls `visit(key, field, unit, least, most)` for each; the bounds are in the kernel's units.
template <class Visit>
void each_knob(Visit visit) {
    constexpr KnobUnit count;
    constexpr KnobUnit seconds{ticks_per_second};
    constexpr KnobUnit speed{tile_size, ticks_per_second};
    constexpr KnobUnit push{tile_size, ticks_per_second * ticks_per_second};
    constexpr KnobUnit decay{full_quality, 100 * ticks_per_second};
    visit("top_speed", &Tuning::top_speed, speed, 150, max_stride);
    visit("acceleration", &Tuning::acceleration, push, least_grip, max_acceleration);
    visit("stun_s", &Tuning::stun_ticks, seconds, 2, 60);
    visit("wash_s", &Tuning::wash_ticks, seconds, 5, 100);
    visit("trash_s", &Tuning::trash_ticks, seconds, 2, 40);
    visit("burn_after_s", &Tuning::burn_after_ticks, seconds, 60, 1200);
    visit("board_decay_percent", &Tuning::board_decay, decay, 1, 4);
    visit("hand_decay_percent", &Tuning::hand_decay, decay, 1, 2);
    visit("trash_penalty", &Tuning::trash_penalty, count, 0, 1000);
    visit("ice_acceleration", &Tuning::ice_acceleration, push, min_acceleration, least_grip);
    visit("conveyor_speed", &Tuning::conveyor_speed, speed, 10, 75);
    visit("conveyor_beat_s", &Tuning::conveyor_beat_ticks, seconds, 4, 40);
    visit("dash_speed", &Tuning::dash_speed, speed, 50, 300);
    visit("dash_s", &Tuning::dash_ticks, seconds, 1, 10);
    visit("dash_heat_s", &Tuning::dash_heat, seconds, 10, 200);
    visit("most_heat_s", &Tuning::most_heat, seconds, 10, 400);
    visit("throw_tiles", &Tuning::throw_tiles, count, 2, 12);
    visit("spill_s", &Tuning::spill_ticks, seconds, 20, 1200);
    visit("douse_s", &Tuning::douse_ticks, seconds, 2, 100);
    visit("fire_s", &Tuning::fire_ticks, seconds, 100, 600);
}

}  // namespace

Tuning review_tuning(Value tuning, Review& review) {
    std::vector<std::string_view> keys;
    each_knob([&](std::string_view key, auto... /*rest*/) { keys.push_back(key); });
    tuning.with_keys(keys);
    Tuning result;
    each_knob(
        [&]<class Field>(std::string_view key, Field Tuning::* field, KnobUnit unit, int least, int most) {
            const Value value = tuning.find(key);
            if (!value) {
                return;
            }
            const double given = unit.kernel == 1 ? value.whole_number() : value.number();
            if (given < unit.shown(least) || given > unit.shown(most)) {
                review.breach(
                    Rule::ranges, value,
                    fmt::format("must be from {} to {}, not {}", unit.shown(least), unit.shown(most), given));
            } else {
                result.*field = static_cast<Field>(std::lround(given * unit.kernel / unit.file));
            }
        });
    return result;
}

std::string tuning_json(const Tuning& tuning) {
    JsonObject object;
    bool any = false;
    each_knob([&](std::string_view key, auto field, KnobUnit unit, auto... /*bounds*/) {
        if (tuning.*field != Tuning{}.*field) {
            object.number(key, unit.shown(tuning.*field));
            any = true;
        }
    });
    return any ? object.line() : "";
}

}  // namespace undercooked
