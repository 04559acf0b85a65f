// Room codes: five Crockford base32 characters, which survive being read aloud or typed on a phone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace undercooked {

constexpr unsigned code_digits = 32;

/// Five bits a character, the first character highest.
enum class RoomCode : std::uint32_t {};

/// Which codes a set of rooms hands out, so that a code alone says where its room lives.
struct CodeSpace {
    unsigned process = 0;  ///< The value of the first character, by which a proxy routes.
    unsigned shard = 0;
    unsigned shards = 1;
};

/// The value of one character, in any case, with O for 0, and I or L for 1.
std::optional<unsigned> code_digit(char character);
std::optional<RoomCode> parse_room_code(std::string_view text);
std::string to_text(RoomCode code);

/// A code of this process, whose other four characters come from `entropy`.
RoomCode make_room_code(unsigned process, std::uint64_t entropy);

constexpr unsigned shard_of(RoomCode code, unsigned shards) {
    return static_cast<std::uint32_t>(code) % shards;
}

}  // namespace undercooked
