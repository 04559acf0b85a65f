// Reading and writing room codes.
#include "server/rooms/room_code.hpp"

namespace undercooked {
namespace {

constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned code_length = 5;
constexpr unsigned digit_bits = 5;

}  // namespace

std::optional<unsigned> code_digit(char character) {
    const char upper =
        character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
    if (upper == 'O' || upper == 'I' || upper == 'L') {
        return upper == 'O' ? 0 : 1;
    }
    const std::size_t digit = code_alphabet.find(upper);
    return digit == std::string_view::npos ? std::nullopt : std::optional(static_cast<unsigned>(digit));
}

std::optional<RoomCode> parse_room_code(std::string_view text) {
    std::uint32_t value = 0;
    for (const char character : text) {
        const auto digit = code_digit(character);
        if (!digit) {
            return std::nullopt;
        }
        value = value << digit_bits | *digit;
    }
    return text.size() == code_length ? std::optional(RoomCode{value}) : std::nullopt;
}

std::string to_text(RoomCode code) {
    std::string text;
    for (unsigned left = code_length; left-- > 0;) {
        text +=
            code_alphabet[(static_cast<std::uint32_t>(code) >> (left * digit_bits)) % code_alphabet.size()];
    }
    return text;
}

RoomCode make_room_code(unsigned process, std::uint64_t entropy) {
    constexpr unsigned random_bits = (code_length - 1) * digit_bits;
    return RoomCode{process << random_bits | static_cast<std::uint32_t>(entropy % (1U << random_bits))};
}

}  // namespace undercooked
