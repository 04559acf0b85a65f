// The fixed vocabulary and timing that both ends of a connection must agree on.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/kernel/units.hpp"
#include "sim/protocol/fields.hpp"
#include "sim/protocol/time.hpp"

namespace undercooked {

constexpr int protocol_version = 1;
constexpr int max_name_length = 24;  ///< In code points.
constexpr Micros countdown_us = 3 * second_us;
constexpr Micros input_repeat_us = 250 * millisecond_us;
constexpr Micros ping_every_us = 2 * second_us;

/// Where a room is in its cycle.
enum class Phase : std::uint8_t { lobby, countdown, playing, round_end };
constexpr std::array<std::string_view, 4> phase_words{"lobby", "countdown", "playing", "round_end"};

/// Errors after which a client must not reconnect.
enum class Fatal : std::uint8_t { room_gone, room_full, protocol_mismatch, evicted, internal };
constexpr std::array<std::string_view, 5> fatal_words{"room_gone", "room_full", "protocol_mismatch",
                                                      "evicted", "internal"};

constexpr std::array<std::string_view, 6> emote_words{"wave",        "cheer", "thumbs_up",
                                                      "thumbs_down", "angry", "star"};

constexpr std::uint16_t close_normal = 1000;
constexpr std::uint16_t close_policy = 1008;
constexpr std::uint16_t close_too_big = 1009;
constexpr std::uint16_t close_first_fatal = 4001;

/// Whether a set of seats, one bit for each, holds this one. No set holds `no_seat`.
constexpr bool has_seat(unsigned seats, Seat seat) {
    return seat < max_cooks && (seats >> seat & 1U) != 0;
}

/// The lowest seat of a set, or `no_seat`.
constexpr Seat first_seat(unsigned seats) {
    return seats == 0 ? no_seat : static_cast<Seat>(std::countr_zero(seats));
}

/// The seat that a message names, or `no_seat`.
inline Seat seat_in(JsonSpan value) {
    const std::int64_t seat = value.integer().value_or(-1);
    return seat >= 0 && seat < max_cooks ? static_cast<Seat>(seat) : no_seat;
}

constexpr std::string_view word_for(Phase phase) {
    return phase_words[static_cast<std::size_t>(phase)];
}

constexpr std::string_view word_for(Fatal fatal) {
    return fatal_words[static_cast<std::size_t>(fatal)];
}

constexpr std::uint16_t close_code_for(Fatal fatal) {
    return close_first_fatal + static_cast<std::uint16_t>(fatal);
}

constexpr std::optional<Fatal> fatal_for_close_code(std::uint16_t code) {
    const auto index = static_cast<std::size_t>(code - close_first_fatal);
    return index < fatal_words.size() ? std::optional(static_cast<Fatal>(index)) : std::nullopt;
}

/// The value whose place in `words` holds `word`.
template <class Value, std::size_t count>
constexpr std::optional<Value> find_word(const std::array<std::string_view, count>& words,
                                         std::string_view word) {
    const auto found = std::find(words.begin(), words.end(), word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<Value>(found - words.begin()));
}

}  // namespace undercooked
