// The binary form of any described value, as the change from another. It follows the field lists, so
// it is for the wire and for memory, never for files: both ends must be the same build.
//
// A record, or an array of at most eight, is a bit mask of what changed and then those parts. A longer
// array is its changed items, each after its distance from the last, and then 0. A list has its length first.
// A number is its difference; a flag or an enumerator is its new value.
#pragma once

#include "sim/codec/bytes.hpp"
#include "sim/codec/walk.hpp"

namespace undercooked {

template <class T>
concept ShortArray = !Resizable<T> && std::tuple_size<T>::value <= 8;

/// Calls `visit(bit, part of a, part of b)` for each part of a record or a short array.
template <class A, class B, class Visit>
void for_each_part(A& a, B& b, Visit&& visit) {
    std::uint64_t bit = 1;
    if constexpr (Record<std::remove_const_t<A>>) {
        for_each_field<std::remove_const_t<A>>([&](auto field) {
            visit(bit, a.*field.pointer, b.*field.pointer);
            bit <<= 1;
        });
    } else {
        for (std::size_t index = 0; index < a.size(); ++index, bit <<= 1) {
            visit(bit, a[index], b[index]);
        }
    }
}

template <class T>
void write_delta(Bytes& out, const T& before, const T& after) {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
        write_number(out, static_cast<std::uint64_t>(after));
    } else if constexpr (Leaf<T>) {
        write_signed(out, static_cast<std::int64_t>(static_cast<std::uint64_t>(after) -
                                                    static_cast<std::uint64_t>(before)));
    } else if constexpr (Record<T> || ShortArray<T>) {
        std::uint64_t mask = 0;
        for_each_part(before, after,
                      [&](std::uint64_t bit, const auto& a, const auto& b) { mask |= same(a, b) ? 0 : bit; });
        write_number(out, mask);
        for_each_part(before, after, [&](std::uint64_t bit, const auto& a, const auto& b) {
            if ((mask & bit) != 0) {
                write_delta(out, a, b);
            }
        });
    } else {
        if constexpr (Resizable<T>) {
            write_number(out, after.size());
        }
        std::size_t passed = 0;
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (!same(item_or_default(before, index), after[index])) {
                write_number(out, index + 1 - passed);
                write_delta(out, item_or_default(before, index), after[index]);
                passed = index + 1;
            }
        }
        write_number(out, 0);
    }
}

/// Applies a delta to the value that it was made from. Any bytes leave lengths and enumerators in range;
/// whether the value makes sense is for the caller to check. When `in` fails, discard the value.
template <class T>
void read_delta(ByteReader& in, T& value) {
    if constexpr (std::is_enum_v<T>) {
        constexpr std::size_t count = enumerator_count<T>;
        value = static_cast<T>(in.number(count - 1));
    } else if constexpr (std::is_same_v<T, bool>) {
        value = in.number(1) == 1;
    } else if constexpr (Leaf<T>) {
        value = static_cast<T>(static_cast<std::uint64_t>(value) +
                               static_cast<std::uint64_t>(in.signed_number()));
    } else if constexpr (Record<T> || ShortArray<T>) {
        std::uint64_t mask = in.number();
        for_each_part(value, value, [&](std::uint64_t bit, auto& part, auto& /*again*/) {
            if ((mask & bit) != 0) {
                read_delta(in, part);
                mask ^= bit;
            }
        });
        if (mask != 0) {
            in.fail();
        }
        if constexpr (cache_members<T> > 0) {
            value.caches = {};
        }
    } else {
        if constexpr (Resizable<T>) {
            value.resize(static_cast<std::size_t>(in.number(T::capacity)));
        }
        std::size_t passed = 0;
        while (const auto distance = static_cast<std::size_t>(in.number(value.size() - passed))) {
            passed += distance;
            read_delta(in, value[passed - 1]);
        }
    }
}

/// The whole of a value: its delta from the default one.
template <class T>
void write_whole(Bytes& out, const T& value) {
    static constexpr T defaults{};
    write_delta(out, defaults, value);
}

template <class T>
T read_whole(ByteReader& in) {
    T value{};
    read_delta(in, value);
    return value;
}

}  // namespace undercooked
