// Each struct lists its fields once; hash, binary form, delta, diff and enum names come from that list.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/list.hpp>

namespace undercooked {

template <class T>
using FieldsOf = boost::describe::describe_members<T, boost::describe::mod_public>;

/// How many members of `T` are caches, which its field list leaves out on purpose.
template <class T>
inline constexpr std::size_t cache_members = 0;

/// Stands for a member of any type. It is never evaluated.
template <std::size_t Place>
struct AnyMember {
    template <class T>
    operator T() const;
};

/// Whether the aggregate has at least this many members. Boost.PFR would count them, but in a time that grows
/// with the struct's size: seconds, in every file that includes the state.
template <class T, std::size_t Count>
inline constexpr bool has_members = []<std::size_t... Place>(std::index_sequence<Place...>) {
    return requires { T{AnyMember<Place>{}...}; };
}(std::make_index_sequence<Count>());

template <class T, std::size_t Count = boost::mp11::mp_size<FieldsOf<T>>::value + cache_members<T>>
inline constexpr bool lists_every_member = has_members<T, Count> && !has_members<T, Count + 1>;

template <class Enum>
inline constexpr std::size_t enumerator_count =
    boost::mp11::mp_size<boost::describe::describe_enumerators<Enum>>::value;

/// The enumerator as it is spelled in files and on the wire.
template <class Enum>
std::string_view name_of(Enum value) {
    return boost::describe::enum_to_string(value, "?");
}

}  // namespace undercooked

#define UNDERCOOKED_FIELDS(Type, ...)              \
    BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__)) \
    static_assert(lists_every_member<Type>,        \
                  "a member of " #Type " is missing from its UNDERCOOKED_FIELDS list")
