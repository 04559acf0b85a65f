// Scripts written by hand, on a level whose rounds last four seconds.
#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "fuzz/network/script/script_file.hpp"
#include "fuzz/network/world/session.hpp"

namespace undercooked::network {

/// `people` and `steps` are the items of their lists, and `more` is further members, each after a comma.
inline std::string script_text(std::string_view people, std::string_view steps, std::string_view more = "") {
    return fmt::format(R"({{"format": 1, "seed": 7, "people": [{}], "steps": [{}]{}, "levels": [{{
  "id": "tiny", "name": "Tiny", "time_s": 4, "target_score": 500, "plates": 2,
  "grid": ["#N=====#", "P1....2X", "W.3..4.K", "########"],
  "legend": {{"N": {{"kind": "spawn_shelf", "item": "bun"}}, "W": {{"kind": "serve", "solid": true}}}},
  "orders": {{"recipes": ["bun"], "interval_s": [5, 6], "deadline_s": 30, "max": 2, "penalty": 1}},
  "recipes": {{"ingredients": {{"bun": {{}}}},
              "recipes": {{"bun": {{"name": "Bun", "base_score": 10, "parts": [{{"item": "bun", "form": "raw"}}]}}}}}}
}}]}})",
                       people, steps, more);
}

inline Script script_of(const std::string& text) {
    const Expected<Script> script = read_script(text, "test.net.json", {});
    return script ? *script : throw std::runtime_error(describe(script.error()));
}

inline std::uint64_t count_of(const Ruling& ruling, std::string_view mark) {
    const std::vector<std::string> names = session_mark_names();
    return ruling.marks.at(
        std::ranges::count(names, mark) == 1 ? std::ranges::find(names, mark) - names.begin() : max_marks);
}

inline std::string problem_of(const Ruling& ruling) {
    return ruling.failure
               ? ruling.failure->check + "." + ruling.failure->clause + ": " + ruling.failure->message
               : "";
}

}  // namespace undercooked::network
