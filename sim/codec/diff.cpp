#include "sim/codec/diff.hpp"

#include "sim/codec/walk.hpp"

namespace undercooked {
namespace {

struct NamedPath {
    std::string text;

    [[nodiscard]] NamedPath field(const char* name) const {
        return {text.empty() ? name : text + '.' + name};
    }
    [[nodiscard]] NamedPath index(std::size_t number) const {
        return {text + '[' + std::to_string(number) + ']'};
    }
};

template <Leaf T>
FieldValue field_value(T value) {
    if constexpr (std::is_enum_v<T>) {
        return std::string(name_of(value));
    } else if constexpr (std::is_same_v<T, bool>) {
        return value;
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        return std::to_string(value);
    } else {
        return std::int64_t{value};
    }
}

}  // namespace

std::string to_text(const FieldValue& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    return *std::get_if<std::string>(&value);
}

std::vector<FieldChange> diff(const State& before, const State& after) {
    std::vector<FieldChange> changes;
    auto note = [&](const NamedPath& path, auto from, auto to) {
        changes.push_back({path.text, field_value(from), field_value(to)});
    };
    walk_changes(before, after, NamedPath{}, note);
    return changes;
}

std::vector<FieldChange> fields_of(const State& state) {
    return diff(State{}, state);
}

}  // namespace undercooked
