// These rules are of form and not of design: the kernel and the planner count on them.
#include "sim/content/hazard_file.hpp"

#include <fmt/core.h>

#include <bitset>

#include "sim/content/json_writer.hpp"
#include "sim/plan/floor.hpp"

namespace undercooked {
namespace {

GateSchedule review_gate(Value gate, Review& review) {
    gate.with_keys({"open_s", "closed_s", "offset_s"});
    GateSchedule schedule{review.ticks(gate["open_s"], longest_time_s),
                          review.ticks(gate["closed_s"], longest_time_s)};
    if (const Value offset = gate.find("offset_s"); offset.number() != 0) {
        schedule.offset_ticks = review.ticks(offset, longest_time_s);
    }
    if (schedule.open_ticks <= warning_ticks) {
        review.breach(Rule::gates, gate["open_s"],
                      fmt::format("must be above {}, to let a cook through before the gate starts to close",
                                  seconds_of(warning_ticks)));
        schedule.open_ticks = warning_ticks + 1;
    }
    return schedule;
}

/// Empty if nothing is wrong with it.
std::string portal_fault(const Level& level, Cell cell) {
    const auto pair_of = [&](Cell at) { return level.grid[at.y][at.x].link; };
    const auto ends = std::ranges::count_if(
        level.portals, [&](const Portal& other) { return pair_of(other.cell) == pair_of(cell); });
    if (ends != 2) {
        return fmt::format("pair {} has {} {}; each pair needs exactly two", pair_of(cell), ends,
                           ends == 1 ? "portal" : "portals");
    }
    const auto open = [&](Cell way) { return !level.tile(cell + way).blocks; };
    if (const auto sides = std::ranges::count_if(four_ways, open); sides != 1) {
        return fmt::format("a portal needs an alcove with exactly one open side, and this has {}", sides);
    }
    if (level.twin_of(cell) == cell + *std::ranges::find_if(four_ways, open)) {
        return "a portal cannot open onto its own twin";
    }
    return has_landing(level, cell)
               ? ""
               : fmt::format(
                     "a portal must open onto at least {} tiles of floor, or a crew can wedge itself in",
                     max_cooks);
}

}  // namespace

HazardRules review_hazards(Value hazards, Review& review) {
    hazards.with_keys({"spill_interval_s", "gates", "fire", "dash", "throw"});
    HazardRules rules;
    if (const Value spills = hazards.find("spill_interval_s")) {
        std::tie(rules.min_spill_interval_ticks, rules.max_spill_interval_ticks) = review.interval(spills);
    }
    for (const Value gate : review.list(hazards.find("gates"), 0, max_gates, "schedules")) {
        rules.gate_schedules.push_back(review_gate(gate, review));
    }
    rules.fire = hazards.find("fire").boolean_or(false);
    rules.dash = hazards.find("dash").boolean_or(false);
    rules.throwing = hazards.find("throw").boolean_or(false);
    return rules;
}

void review_portals(Value grid, Level& level, Review& review) {
    std::bitset<UINT8_MAX + 1> broken;
    for (const auto& [cell, twin] : level.portals) {
        if (const std::string fault = portal_fault(level, cell); !fault.empty()) {
            review.breach(Rule::portals, grid.items()[cell.y], cell, fault);
            broken.set(level.grid[cell.y][cell.x].link);
        }
    }
    if (broken.none()) {
        return;
    }
    for (const auto& [cell, twin] : level.portals) {
        if (TileSpec& tile = level.grid[cell.y][cell.x]; broken[tile.link]) {
            tile = {.terrain = Terrain::floor};
        }
    }
    level = build_level(level);
}

std::string hazards_json(const HazardRules& rules) {
    JsonObject object;
    if (rules.max_spill_interval_ticks > 0) {
        object.raw("spill_interval_s",
                   interval_json(rules.min_spill_interval_ticks, rules.max_spill_interval_ticks));
    }
    std::vector<std::string> gates;
    for (const GateSchedule& schedule : rules.gate_schedules) {
        JsonObject gate;
        gate.number("open_s", seconds_of(schedule.open_ticks))
            .number("closed_s", seconds_of(schedule.closed_ticks))
            .number("offset_s", seconds_of(schedule.offset_ticks));
        gates.push_back(gate.line());
    }
    if (!gates.empty()) {
        object.raw("gates", json_lines(gates));
    }
    for (const auto& [key, on] :
         {std::pair{"fire", rules.fire}, {"dash", rules.dash}, {"throw", rules.throwing}}) {
        if (on) {
            object.flag(key, true);
        }
    }
    return rules == HazardRules{} ? "" : object.lines();
}

}  // namespace undercooked
