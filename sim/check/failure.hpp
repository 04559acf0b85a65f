// A broken invariant, in words that an engineer can act on.
#pragma once

#include <optional>
#include <string>

#include "sim/kernel/units.hpp"

namespace undercooked {

struct Failure {
    /// `conservation`, `non_overlap`, `no_deadlock`, `feedback` or `bounds`; the layers above add their own.
    std::string check;
    /// Which of the check's clauses broke. Failures with one cause share it.
    std::string clause;
    Tick tick = 0;
    std::string message;
    /// Who and what is involved: one bit for each seat, and a fixture.
    std::uint8_t cooks = 0;
    FixtureId fixture = no_fixture;
    bool operator==(const Failure&) const = default;
};

}  // namespace undercooked
