// WebSocket framing, against the examples of RFC 6455.
#include "sim/protocol/frame.hpp"

#include <gtest/gtest.h>

namespace undercooked {
namespace {

TEST(Frame, HasTheHeaderThatItsLengthNeeds) {
    using namespace std::string_literals;
    const std::vector<std::pair<std::size_t, std::string>> headers{{5, "\x82\x05"s},
                                                                   {125, "\x82\x7D"s},
                                                                   {126, "\x82\x7E\x00\x7E"s},
                                                                   {65536, "\x82\x7F\0\0\0\0\0\x01\0\0"s}};
    for (const auto& [length, header] : headers) {
        const std::string payload(length, 'x');
        std::string bytes;
        append_frame(bytes, {FrameKind::binary, payload});
        EXPECT_EQ(bytes, header + payload);
        for (const std::size_t cut : {std::size_t{1}, std::size_t{3}, bytes.size() - 1}) {
            std::string_view part = std::string_view(bytes).substr(0, cut);
            EXPECT_FALSE(take_frame(part));
        }
        std::string_view whole = bytes;
        EXPECT_EQ(take_frame(whole)->payload, payload);
        EXPECT_TRUE(whole.empty());
    }
}

}  // namespace
}  // namespace undercooked
