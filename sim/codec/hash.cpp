#include "sim/codec/hash.hpp"

#include <xxhash.h>

#include "sim/codec/walk.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked {
namespace {

struct HashedPath {
    std::uint64_t hash = 0;

    [[nodiscard]] HashedPath field(std::string_view name) const {
        return {XXH64(name.data(), name.size(), hash)};
    }
    [[nodiscard]] HashedPath index(std::uint64_t number) const {
        return {Random(hash + Random(number).next()).next()};
    }
};

}  // namespace

std::uint64_t hash_of(const State& state) {
    static constexpr State defaults;
    std::uint64_t sum = 0;
    auto add = [&]<class T>(HashedPath path, T /*default*/, T value) {
        if constexpr (std::is_enum_v<T>) {
            sum += path.field(name_of(value)).hash;
        } else {
            sum += path.index(static_cast<std::uint64_t>(value)).hash;
        }
    };
    walk_changes(defaults, state, HashedPath{}, add);
    return sum;
}

std::string hash_text(std::uint64_t hash) {
    std::string text(16, '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash >>= 4) {
        *digit = "0123456789abcdef"[hash & 15];
    }
    return text;
}

}  // namespace undercooked
