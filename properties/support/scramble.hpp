// Values that no round would reach, so that the codec is tried on every field.
#pragma once

#include "sim/codec/walk.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked::drawn {

/// Calls `on_list` for each resizable list, before its items, and `on_leaf` for each leaf.
template <class T, class OnList, class OnLeaf>
void visit_all(T& value, const OnList& on_list, const OnLeaf& on_leaf) {
    if constexpr (Leaf<T>) {
        on_leaf(value);
    } else if constexpr (Record<T>) {
        for_each_field<T>([&](auto field) { visit_all(value.*field.pointer, on_list, on_leaf); });
    } else {
        if constexpr (Resizable<T>) {
            on_list(value);
        }
        for (auto& item : value) {
            visit_all(item, on_list, on_leaf);
        }
    }
}

/// Redraws about one in `rarity` of the lengths and leaves, from their whole ranges.
template <class T>
T scrambled(T value, Random& random, int rarity) {
    const auto on_list = [&]<class List>(List& list) {
        if (random.below(std::min(rarity, 3)) == 0) {
            list.resize(random.below(8) == 0 ? List::capacity
                                             : random.below(std::min<int>(List::capacity, 12)));
        }
    };
    const auto on_leaf = [&]<class Value>(Value& leaf) {
        if (random.below(rarity) != 0) {
            return;
        }
        if constexpr (std::is_enum_v<Value>) {
            leaf = static_cast<Value>(random.below(enumerator_count<Value>));
        } else {
            const std::uint64_t bits = random.next();
            leaf = static_cast<Value>(bits >> random.below(64));
        }
    };
    visit_all(value, on_list, on_leaf);
    return value;
}

}  // namespace undercooked::drawn
