// A header is the opcode, then a length of 7, 16 or 64 bits.
#include "sim/protocol/frame.hpp"

namespace undercooked {
namespace {

constexpr unsigned final_fragment = 0x80;
constexpr std::size_t length_in_16_bits = 126;
constexpr std::size_t length_in_64_bits = 127;

void append_big_endian(std::string& out, std::uint64_t value, unsigned bytes) {
    while (bytes-- > 0) {
        out += static_cast<char>(value >> (8 * bytes));
    }
}

std::uint64_t read_big_endian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (const char byte : bytes) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
}

}  // namespace

void append_frame(std::string& out, Frame frame) {
    const std::size_t length = frame.payload.size();
    out += static_cast<char>(final_fragment | static_cast<unsigned>(frame.kind));
    if (length < length_in_16_bits) {
        out += static_cast<char>(length);
    } else {
        const bool wide = length > UINT16_MAX;
        out += static_cast<char>(wide ? length_in_64_bits : length_in_16_bits);
        append_big_endian(out, length, wide ? 8 : 2);
    }
    out += frame.payload;
}

std::optional<Frame> take_frame(std::string_view& bytes) {
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    std::uint64_t length = read_big_endian(bytes.substr(1, 1));
    std::size_t header = 2;
    if (length >= length_in_16_bits) {
        header += length == length_in_16_bits ? 2 : 8;
        length = read_big_endian(bytes.substr(2, header - 2));
    }
    if (bytes.size() < header || bytes.size() - header < length) {
        return std::nullopt;
    }
    const Frame frame{static_cast<FrameKind>(read_big_endian(bytes.substr(0, 1)) - final_fragment),
                      bytes.substr(header, static_cast<std::size_t>(length))};
    bytes.remove_prefix(header + frame.payload.size());
    return frame;
}

std::string close_payload(std::uint16_t code, std::string_view reason) {
    std::string payload;
    append_big_endian(payload, code, 2);
    return payload.append(reason);
}

std::uint16_t close_code_in(std::string_view payload) {
    return static_cast<std::uint16_t>(read_big_endian(payload.substr(0, 2)));
}

}  // namespace undercooked
