// A small level with every hazard, a tuning and a shift. It also seeds the level fuzzer.
#pragma once

#include <fstream>
#include <iterator>

#include "properties/sim/content/samples.hpp"
#include "properties/support/paths.hpp"

namespace undercooked {

inline const std::string hostile_level = [] {
    std::ifstream file(source_path("fuzz/targets/corpus/level/hostile_shift"));
    return std::string(std::istreambuf_iterator<char>(file), {});
}();

inline Expected<std::shared_ptr<const Kitchen>> hostile_with(const Edits& edits) {
    return read_level(edited(hostile_level, edits), "f", shipped().book);
}

}  // namespace undercooked
