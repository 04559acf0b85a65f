// A broken invariant as JSON, for the rig's reports and the viewer's page.
#pragma once

#include "sim/check/failure.hpp"
#include "sim/content/json_writer.hpp"

namespace undercooked {

inline JsonObject failure_object(const Failure& failure) {
    JsonObject object;
    object.text("check", failure.check)
        .text("clause", failure.clause)
        .number("tick", failure.tick)
        .text("message", failure.message)
        .number("cook_bits", failure.cooks)
        .number("fixture", failure.fixture);
    return object;
}

}  // namespace undercooked
