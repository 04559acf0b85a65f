// The kitchen goes through its own file, so it is exactly what a replay of it will embed.
#include "sim/content/endless.hpp"

#include <fmt/core.h>

#include "sim/content/text.hpp"
#include "sim/generate/shift_floor.hpp"

namespace undercooked {

std::optional<SeededId> split_seeded_id(std::string_view id) {
    const std::size_t colon = id.rfind(':');
    const std::optional<std::uint64_t> seed =
        colon == std::string_view::npos ? std::nullopt : parse_digits(id.substr(colon + 1), 10);
    return seed ? std::optional(SeededId{id.substr(0, colon), *seed}) : std::nullopt;
}

Expected<std::shared_ptr<const Kitchen>> seeded_kitchen(const Kitchen& shift, std::uint64_t seed) {
    if (!shift.level.shift.endless()) {
        return refusal("", in_quotes(shift.id) + " takes no seed, as it is not an endless shift");
    }
    Kitchen kitchen = shift;
    kitchen.id = fmt::format("{}:{}", shift.id, seed);
    lay_out_shift(kitchen.level, seed);
    return read_level(level_json(kitchen), kitchen.id, {});
}

}  // namespace undercooked
