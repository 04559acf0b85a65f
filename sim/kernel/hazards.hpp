// Hostile kitchens: what a level turns on, and what a round remembers of it.
#pragma once

#include "sim/kernel/fixed_vector.hpp"
#include "sim/kernel/food.hpp"

namespace undercooked {

/// What a floor tile is made of. A counter may be a conveyor too.
BOOST_DEFINE_FIXED_ENUM_CLASS(Surface, std::uint8_t, none, ice, conveyor, portal, gate)

inline constexpr int max_gates = 32;
inline constexpr int max_portals = 16;
inline constexpr int max_spills = 6;
inline constexpr int max_fires = 12;

/// How long a spill drips before it is wet, and a gate flashes before it closes.
inline constexpr Tick warning_ticks = 20;
/// How long a fixture smokes before it catches fire, and how many fixtures away a fire can get.
inline constexpr Tick smoke_ticks = 60;
inline constexpr int fire_generations = 3;
/// A portal takes a cook whose centre is nearer than this to its own along both axes, and takes that cook
/// again only once it has been as far away as its rim.
inline constexpr int portal_eye = 200;
inline constexpr int portal_rim = 300;
/// A thrown food crosses a tile in two ticks.
inline constexpr int flight_speed = tile_size / 2;

/// Open first, then closed, and so on for ever.
struct GateSchedule {
    /// More than `warning_ticks`.
    Tick open_ticks = 0;
    /// At least 1.
    Tick closed_ticks = 0;
    /// How far into the cycle the round starts; not negative.
    Tick offset_ticks = 0;
    bool operator==(const GateSchedule&) const = default;
};
UNDERCOOKED_FIELDS(GateSchedule, open_ticks, closed_ticks, offset_ticks);

struct HazardRules {
    /// Both ends are included; 0 for a kitchen with no spills.
    Tick min_spill_interval_ticks = 0;
    Tick max_spill_interval_ticks = 0;
    /// By a gate tile's `link`.
    FixedVector<GateSchedule, max_gates> gate_schedules;
    bool fire = false;
    bool dash = false;
    bool throwing = false;
    bool operator==(const HazardRules&) const = default;
};
UNDERCOOKED_FIELDS(HazardRules, min_spill_interval_ticks, max_spill_interval_ticks, gate_schedules, fire,
                   dash, throwing);

struct Spill {
    Cell cell;
    /// It only drips before the first, and is gone on the second.
    Tick wet_at = 0;
    Tick dry_at = 0;
    bool operator==(const Spill&) const = default;
};
UNDERCOOKED_FIELDS(Spill, cell, wet_at, dry_at);

struct Fire {
    /// It only smokes until this tick.
    Tick lit_at = 0;
    /// When it next sets a neighbour smoking; 0 until it is lit.
    Tick spreads_at = 0;
    FixtureId fixture = 0;
    /// The fire that it came from; its own fixture for a burnt stove.
    FixtureId source = 0;
    std::uint8_t generation = 0;
    /// Ticks of putting it out.
    std::uint8_t progress = 0;

    [[nodiscard]] constexpr bool lit() const { return spreads_at != 0; }
    bool operator==(const Fire&) const = default;
};
UNDERCOOKED_FIELDS(Fire, lit_at, spreads_at, fixture, source, generation, progress);

/// A thrown food. Each cook has at most one in the air.
struct Flight {
    Food food;
    Point position;
    Point velocity;
    Tick lands_at = 0;
    bool operator==(const Flight&) const = default;
};
UNDERCOOKED_FIELDS(Flight, food, position, velocity, lands_at);

struct Dash {
    /// Added to the cook's own velocity up to and including tick `until`.
    Point velocity;
    Tick until = 0;
    /// The cook's heat is the ticks left until this one.
    Tick cool_at = 0;
    /// After overheating, there is no dash before this tick.
    Tick stalled_until = 0;
    bool operator==(const Dash&) const = default;
};
UNDERCOOKED_FIELDS(Dash, velocity, until, cool_at, stalled_until);

struct Hazards {
    PerCook<Flight> flights{};
    PerCook<Dash> dashes{};
    /// Whether the cook came out of the portal that it stands on, and has not yet left its middle.
    PerCook<bool> in_portal{};
    /// One bit for each gate, in reading order.
    std::uint32_t closed_gates = 0;
    FixedVector<Spill, max_spills> spills;
    Tick next_spill_at = 0;
    FixedVector<Fire, max_fires> fires;
    bool operator==(const Hazards&) const = default;
};
UNDERCOOKED_FIELDS(Hazards, flights, dashes, in_portal, closed_gates, spills, next_spill_at, fires);

}  // namespace undercooked
