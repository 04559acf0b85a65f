// RapidCheck generators that several properties share.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace undercooked {

/// Both ends are included, and the whole range is drawn from at every size, unlike `rc::gen::inRange`.
inline rc::Gen<int> any_between(int low, int high) {
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline rc::Gen<std::uint64_t> any_seed() {
    return rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
}

}  // namespace undercooked
