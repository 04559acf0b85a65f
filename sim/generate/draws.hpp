// The kinds of draw that the generator and the rig's drivers make.
#pragma once

#include <initializer_list>
#include <numeric>
#include <span>

#include "sim/kernel/random.hpp"

namespace undercooked {

constexpr bool one_in(Random& random, int odds) {
    return random.below(odds) == 0;
}

/// `list` must not be empty.
template <class List>
constexpr auto any_of(Random& random, const List& list) {
    return list[random.below(list.size())];
}

template <class T>
constexpr T any_of(Random& random, std::initializer_list<T> list) {
    return any_of(random, std::span(list));
}

/// An index into `weights`, each as likely as its weight. They must not all be zero.
constexpr int weighted(Random& random, std::span<const int> weights) {
    int rest = random.below(std::accumulate(weights.begin(), weights.end(), 0));
    int index = 0;
    for (; rest >= weights[index]; ++index) {
        rest -= weights[index];
    }
    return index;
}

constexpr int weighted(Random& random, std::initializer_list<int> weights) {
    return weighted(random, std::span(weights));
}

/// Not `std::shuffle`, whose order differs between libraries.
template <class List>
constexpr void mix(Random& random, List& list) {
    for (std::size_t rest = list.size(); rest > 1; --rest) {
        std::swap(list[rest - 1], list[random.below(rest)]);
    }
}

}  // namespace undercooked
