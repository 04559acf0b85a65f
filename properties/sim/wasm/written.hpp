// Reads back what the page would be given.
#pragma once

#include <nlohmann/json.hpp>

#include "properties/support/scene.hpp"
#include "sim/wasm/view_json.hpp"

namespace undercooked::drawn {

using nlohmann::json;

json written(const auto& write) {
    std::string text = "left from the last frame";
    JsonOut out(text);
    write(out);
    return json::parse(text);
}

inline json view_of(const Scene& scene, const Events& events = {}) {
    const View view{.kitchen = scene.state(),
                    .spots = {Spot{0.5F, -1.25F}},
                    .tick = static_cast<float>(scene.state().tick),
                    .events = events};
    return written([&](JsonOut& out) { write_view(out, scene.level(), view, scene.state()); });
}

}  // namespace undercooked::drawn
