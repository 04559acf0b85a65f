// Rounds that fail with no bug planted, because their kitchens are ones that validation would refuse.
#pragma once

#include "properties/sim/content/samples.hpp"
#include "sim/content/replay_file.hpp"

namespace undercooked {

/// A recorded replay, which is held to no rule of design. A dish is one bun, from the shelf `N`.
inline std::string bun_replay(const std::string& grid, int cooks = 1, const std::string& inputs = "",
                              int ticks = 0) {
    return R"({"format": 1, "seed": "5", "failed_check": "unknown", "cooks": )" + std::to_string(cooks) +
           R"(, "ticks": )" + std::to_string(ticks) + R"(, "inputs": [)" + inputs + R"(],
      "level": {"id": "buns", "name": "Buns", "time_s": 30, "target_score": 1000, "plates": 2, "grid": )" +
           grid + R"(,
        "legend": {"N": {"kind": "spawn_shelf", "item": "bun"}},
        "orders": {"recipes": ["bun"], "interval_s": [1, 1], "deadline_s": 5, "max": 2, "penalty": 1},
        "recipes": {"ingredients": {"bun": {}},
                    "recipes": {"bun": {"name": "Bun", "base_score": 10, "parts": [{"item": "bun", "form": "raw"}]}}}}})";
}

inline const std::string sound_grid = R"(["#N==P#", "=1..2=", "=....=", "#XK=W#"])";
/// Fails `no_deadlock` as soon as a dish is plated.
inline const std::string sinkless_grid = R"(["#N==P#", "=1..2=", "=....=", "#X==W#"])";

inline Replay bun_opening(const std::string& grid, int cooks) {
    return must(read_replay(bun_replay(grid, cooks), "buns", {}));
}

}  // namespace undercooked
