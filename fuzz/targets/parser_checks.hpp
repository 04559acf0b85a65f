// What every parser's fuzz target demands, beyond not crashing.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "sim/content/error.hpp"

namespace undercooked {

inline std::string_view fuzz_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

inline void demand(bool holds, const std::string& otherwise) {
    if (!holds) {
        static_cast<void>(std::fprintf(stderr, "%s\n", otherwise.c_str()));
        std::abort();
    }
}

/// Whether the input was read. If it was not, the error must have a place and a cause that is safe to print.
template <class T>
bool was_read(const Expected<T>& result) {
    if (!result) {
        const std::string text = describe(result.error());
        demand(result.error().place.line > 0 && !result.error().cause.empty(), "no place or cause: " + text);
        demand(!text.contains('\x1b'), "an escape in: " + text);
    }
    return result.has_value();
}

/// The value of text that we wrote ourselves.
template <class T>
T read_back(const Expected<T>& result) {
    demand(result.has_value(), result ? "" : "our own output was refused: " + describe(result.error()));
    return *result;
}

}  // namespace undercooked
