// The one walk over a described value: the shapes that it knows, and the leaves in which two values differ.
#pragma once

#include <cstring>
#include <type_traits>

#include <boost/mp11/algorithm.hpp>

#include "sim/kernel/fields.hpp"
#include "sim/kernel/fixed_vector.hpp"

namespace undercooked {

template <class T>
concept Leaf = std::is_integral_v<T> || std::is_enum_v<T>;

template <class T>
concept Record = boost::describe::has_describe_members<T>::value;

/// A `FixedVector`; anything else that is neither leaf nor record is a `std::array`.
template <class T>
concept Resizable = requires(T list) { list.resize(0); };

/// Calls `visit(field)` for each field of `T`, in order; a field has a `name` and a member `pointer`.
template <class T, class Visit>
void for_each_field(Visit&& visit) {
    boost::mp11::mp_for_each<FieldsOf<T>>(visit);
}

/// Equality, by bytes where the bytes say it all.
template <class T>
bool same(const T& a, const T& b) {
    if constexpr (Resizable<T>) {
        static_assert(std::has_unique_object_representations_v<typename T::value_type>);
        return a.size() == b.size() && std::memcmp(a.begin(), b.begin(), a.size() * sizeof(a[0])) == 0;
    } else if constexpr (std::has_unique_object_representations_v<T> && !Record<T>) {
        return std::memcmp(&a, &b, sizeof(T)) == 0;
    } else {
        return a == b;
    }
}

/// A list's item, or the default value past its end.
template <class List>
const typename List::value_type& item_or_default(const List& list, std::size_t index) {
    static constexpr typename List::value_type absent{};
    return index < list.size() ? list[index] : absent;
}

/// Calls `visit(path, before, after)` for each leaf that differs. A path grows by `field(name)` and
/// `index(i)`. A list's length is no leaf: an item that one side lacks counts as a default one.
template <class T, class Path, class Visit>
void walk_changes(const T& before, const T& after, const Path& path, Visit& visit) {
    if constexpr (Leaf<T>) {
        visit(path, before, after);
    } else if constexpr (Record<T>) {
        for_each_field<T>([&](auto field) {
            if (!same(before.*field.pointer, after.*field.pointer)) {
                walk_changes(before.*field.pointer, after.*field.pointer, path.field(field.name), visit);
            }
        });
    } else {
        for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
            if (!same(item_or_default(before, index), item_or_default(after, index))) {
                walk_changes(item_or_default(before, index), item_or_default(after, index), path.index(index),
                             visit);
            }
        }
    }
}

}  // namespace undercooked
