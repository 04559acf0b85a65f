// A replay as text, in and out.
#pragma once

#include "sim/content/catalogue.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/replay/replay.hpp"

namespace undercooked {

inline constexpr std::size_t replay_limit_bytes = std::size_t{64} << 20;
inline constexpr DocumentLimits replay_limits{.bytes = replay_limit_bytes, .values = 12'000'000};
inline constexpr Tick longest_replay_ticks = 2'000'000;

/// A seed in decimal digits, as files and command lines give it.
std::optional<std::uint64_t> parse_seed(std::string_view digits);
/// The same from a document, in quotes or bare.
std::uint64_t read_seed(Value seed);

/// `catalogue` serves a replay that names its level by id, or embeds one that has no book.
Expected<Replay> read_replay(std::string_view text, const std::string& file, const Catalogue& catalogue);

/// The same from a document, for a file that holds a replay and more: `extra_keys` may stand beside its own.
Replay review_replay(Value replay, const Catalogue& catalogue, Review& review,
                     std::span<const std::string_view> extra_keys = {});

/// The members of the replay's file, with level and recipes embedded, for a caller who adds some.
JsonObject replay_object(const Replay& replay);

/// The whole file, with its last line feed.
std::string replay_json(const Replay& replay);

}  // namespace undercooked
