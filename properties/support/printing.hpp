// Lets a failed expectation show the kernel's values by their field lists, not as bytes.
#pragma once

#include <ostream>

#include "sim/codec/walk.hpp"

namespace undercooked {

template <class Enum>
    requires boost::describe::has_describe_enumerators<Enum>::value
std::ostream& operator<<(std::ostream& out, Enum value) {
    return out << name_of(value);
}

template <class T>
void print_value(std::ostream& out, const T& value) {
    if constexpr (std::is_enum_v<T>) {
        out << value;
    } else if constexpr (Leaf<T>) {
        out << +value;
    } else if constexpr (Record<T>) {
        out << "{ ";
        for_each_field<T>([&](auto field) {
            print_value(out << field.name << '=', value.*field.pointer);
            out << ' ';
        });
        out << '}';
    } else {
        out << "[ ";
        for (const auto& item : value) {
            print_value(out, item);
            out << ' ';
        }
        out << ']';
    }
}

template <Record T>
std::ostream& operator<<(std::ostream& out, const T& value) {
    print_value(out, value);
    return out;
}

}  // namespace undercooked
