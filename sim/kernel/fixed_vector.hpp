// A list with a fixed capacity that, unlike boost::container::static_vector, is trivially copyable.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace undercooked {

/// Callers keep within `Capacity`: every use has a bound that validation or the rules guarantee.
template <class T, std::size_t Capacity>
class FixedVector {
public:
    using value_type = T;
    static constexpr std::size_t capacity = Capacity;

    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    constexpr T& operator[](std::size_t index) { return items_[index]; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }
    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return begin() + size_; }
    [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const T* end() const { return begin() + size_; }

    constexpr void push_back(const T& item) { items_[size_++] = item; }
    constexpr void clear() { size_ = 0; }

    /// Removes one item and keeps the others in order.
    constexpr void erase(T* item) {
        std::copy(item + 1, end(), item);
        --size_;
    }

    constexpr void resize(std::size_t size) {
        for (std::size_t index = size_; index < size; ++index) {
            items_[index] = T{};
        }
        size_ = static_cast<std::uint32_t>(size);
    }

    constexpr bool operator==(const FixedVector& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::uint32_t size_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace undercooked
