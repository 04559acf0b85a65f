// Randomness: splitmix64, with one stream for each purpose so that a new draw shifts no other.
#pragma once

#include <cstdint>
#include <string_view>

namespace undercooked {

class Random {
public:
    constexpr explicit Random(std::uint64_t state) : state_(state) {}

    /// The stream that `seed` gives to `purpose`. `index` picks one of many, such as one for each order.
    constexpr Random(std::uint64_t seed, std::string_view purpose, std::uint64_t index = 0) : state_(seed) {
        for (const char letter : purpose) {
            state_ = next() ^ static_cast<unsigned char>(letter);
        }
        state_ = next() ^ index;
        state_ = next();
    }

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 up to, but not including, `bound`.
    constexpr int below(std::uint64_t bound) { return static_cast<int>((next() >> 32) * bound >> 32); }
    /// Both ends are included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

private:
    std::uint64_t state_;
};

}  // namespace undercooked
