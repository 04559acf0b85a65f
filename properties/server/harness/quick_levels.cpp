// The levels go through the real reader, so they are as valid as any that the server would load.
#include "properties/server/harness/quick_levels.hpp"

#include <fmt/core.h>

#include "sim/content/level_file.hpp"

namespace undercooked {

std::string quick_level(std::string_view id, int time_s, std::string_view starts) {
    return fmt::format(R"({{
  "format": 1, "id": "{}", "name": "Quick", "time_s": {}, "target_score": 5, "plates": 2,
  "grid": ["#N=======#",
           "P1......{}X",
           "#W.......=",
           "#..{}....{}K",
           "##########"],
  "legend": {{"N": {{"kind": "spawn_shelf", "item": "bun"}}, "W": {{"kind": "serve", "solid": true}}}},
  "orders": {{"recipes": ["bun"], "interval_s": [5, 6], "deadline_s": 30, "max": 2, "penalty": 1}},
  "recipes": {{"ingredients": {{"bun": {{}}}},
              "recipes": {{"bun": {{"name": "Bun", "base_score": 10, "parts": [{{"item": "bun", "form": "raw"}}]}}}}}}
}})",
                       id, time_s, starts.at(0), starts.at(1), starts.at(2));
}

const Campaign& quick_campaign() {
    const auto read = [](const std::string& text) {
        auto kitchen = read_level(text, "quick level", {});
        return kitchen ? *kitchen : throw std::runtime_error(describe(kitchen.error()));
    };
    static const Campaign campaign(std::array{read(quick_level("a_first")), read(quick_level("b_second")),
                                              read(quick_level("c_pair", 20, "2.."))});
    return campaign;
}

Control winning_control(Tick tick) {
    // Ten ticks to each step: turn, press, let go. The gentlest of moves turns a cook without a stride.
    constexpr std::array<Cell, 4> ways{{{0, -1}, {-1, 0}, {-1, 0}, {0, 1}}};
    const Cell way = ways[std::min(tick / 10, 3)];
    return {Move(way.x, way.y), tick % 10 >= 5 ? act_button : Buttons{0}};
}

}  // namespace undercooked
