// Variable-length integers, and a reader that bad bytes cannot hurt.
#include "sim/codec/bytes.hpp"

#include "properties/support/generators.hpp"

namespace undercooked::drawn {
namespace {

TEST(Bytes, AreSevenBitsAtATimeLowestFirst) {
    Bytes out;
    for (const std::uint64_t number : {0, 127, 128, 624'485}) {
        write_number(out, number);
    }
    EXPECT_EQ(out, (Bytes{0x00, 0x7f, 0x80, 0x01, 0xe5, 0x8e, 0x26}));
}

TEST(Bytes, ZigzagThroughTheSignedNumbers) {
    Bytes out;
    for (const int number : {0, -1, 1, -2, -64, 64}) {
        write_signed(out, number);
    }
    EXPECT_EQ(out, (Bytes{0, 1, 2, 3, 0x7f, 0x80, 0x01}));
}

RC_GTEST_PROP(Bytes, ReadBackAsWritten, (std::uint64_t whole, std::int64_t with_sign)) {
    Bytes out;
    write_number(out, whole);
    write_number(out, UINT64_MAX);
    write_signed(out, with_sign);
    write_signed(out, INT64_MIN);
    ByteReader in(out);
    RC_ASSERT(in.number() == whole);
    RC_ASSERT(in.number() == UINT64_MAX);
    RC_ASSERT(in.signed_number() == with_sign);
    RC_ASSERT(in.signed_number() == INT64_MIN);
    RC_ASSERT(in.ok() && in.rest().empty());
}

TEST(Bytes, FailWhenCutShortOrEndless) {
    Bytes endless(10, 0x80);
    endless.push_back(0);
    for (const Bytes& bad : {Bytes{}, Bytes{0x81}, endless}) {
        ByteReader in(bad);
        EXPECT_EQ(in.number(), 0U);
        EXPECT_FALSE(in.ok());
    }
}

TEST(Bytes, ReadOnlyZerosAfterANumberPastItsLimit) {
    const Bytes bytes{5, 6, 7};
    ByteReader in(bytes);
    EXPECT_EQ(in.number(5), 5U);
    EXPECT_TRUE(in.ok());
    EXPECT_EQ(in.number(5), 0U);
    EXPECT_EQ(in.number(), 0U);
    EXPECT_FALSE(in.ok());
}

}  // namespace
}  // namespace undercooked::drawn
