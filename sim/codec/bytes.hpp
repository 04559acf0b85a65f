// Variable-length integers in and out of bytes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace undercooked {

using Bytes = std::vector<std::uint8_t>;

/// Seven bits a byte, lowest first (LEB128).
inline void write_number(Bytes& out, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        out.push_back(static_cast<std::uint8_t>(number | 0x80));
    }
    out.push_back(static_cast<std::uint8_t>(number));
}

/// Zigzag, so that small negative numbers are short too.
inline void write_signed(Bytes& out, std::int64_t number) {
    write_number(out, static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63));
}

/// Reads untrusted bytes. After any failure it reads zeros, so callers ask `ok` once, at the end.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    std::uint64_t number() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
            const std::uint8_t byte = rest_.front();
            rest_ = rest_.subspan(1);
            number |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                return number;
            }
        }
        return fail();
    }

    /// A number that must not exceed `most`.
    std::uint64_t number(std::uint64_t most) {
        const std::uint64_t read = number();
        return read <= most ? read : fail();
    }

    std::int64_t signed_number() {
        const std::uint64_t zigzag = number();
        return static_cast<std::int64_t>(zigzag >> 1 ^ (0 - (zigzag & 1)));
    }

    std::uint64_t fail() {
        ok_ = false;
        rest_ = {};
        return 0;
    }

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] std::span<const std::uint8_t> rest() const { return rest_; }

private:
    std::span<const std::uint8_t> rest_;
    bool ok_ = true;
};

}  // namespace undercooked
