// WebSocket frames as a server writes them. Rooms frame their own output, so that a snapshot is built
// once for everyone and a send queue holds exactly the bytes that the socket will take.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace undercooked {

/// The opcodes of RFC 6455.
enum class FrameKind : std::uint8_t { text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

/// One whole message.
struct Frame {
    FrameKind kind = FrameKind::text;
    std::string_view payload;
};

/// Sockets carry characters, and the codec reads and writes bytes.
inline std::string_view as_payload(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline std::span<const std::uint8_t> as_bytes(std::string_view payload) {
    return {reinterpret_cast<const std::uint8_t*>(payload.data()), payload.size()};
}

/// Appends the frame, unmasked and unfragmented.
void append_frame(std::string& out, Frame frame);

/// Takes one frame that `append_frame` wrote off the front of `bytes`; nothing if it is not all there.
std::optional<Frame> take_frame(std::string_view& bytes);

/// The payload of a close frame.
std::string close_payload(std::uint16_t code, std::string_view reason);
/// The code in the payload of a close frame; 0 if it has none.
std::uint16_t close_code_in(std::string_view payload);

}  // namespace undercooked
