// Each struct lists its fields once; hash, binary form, delta, diff and enum names come from that list.
#pragma once

#include <cstddef>
#include <string_view>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/list.hpp>
#include <boost/pfr/tuple_size.hpp>

namespace undercooked {

template <class T>
using FieldsOf = boost::describe::describe_members<T, boost::describe::mod_public>;

/// How many members of `T` are caches, which its field list leaves out on purpose.
template <class T>
inline constexpr std::size_t cache_members = 0;

template <class Enum>
inline constexpr std::size_t enumerator_count =
    boost::mp11::mp_size<boost::describe::describe_enumerators<Enum>>::value;

/// The enumerator as it is spelled in files and on the wire.
template <class Enum>
std::string_view name_of(Enum value) {
    return boost::describe::enum_to_string(value, "?");
}

}  // namespace undercooked

#define UNDERCOOKED_FIELDS(Type, ...)                                                                        \
    BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__))                                                           \
    static_assert(                                                                                           \
        boost::mp11::mp_size<FieldsOf<Type>>::value + cache_members<Type> == boost::pfr::tuple_size_v<Type>, \
        "a member of " #Type " is missing from its UNDERCOOKED_FIELDS list")
