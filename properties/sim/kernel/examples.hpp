// What the worked examples share. Their numbers come from the rules, at 20 ticks a second, 1,000 units
// a tile and 800 units of quality.
#pragma once

#include <gmock/gmock.h>

#include "properties/support/printing.hpp"
#include "properties/support/scene.hpp"

namespace undercooked::drawn {

using testing::ElementsAre;

/// Where the fixture stands in a drawing such as `{"1", "S"}`.
inline constexpr Cell ahead{0, 1};

/// Two cooks who face each other across a fixture, which stands at `ahead`.
inline Scene across(const std::string& fixture) {
    return Scene({"1", fixture, "2"}).facing(up, 1);
}

/// Why the first cook's press is denied. Also expects it to change nothing but the button.
inline Denial refusal_in(Scene scene) {
    scene.release().wait(scene.state().buttons[0]);
    State untouched = Scene(scene).wait(1).state();
    untouched.buttons[0] = act_button;
    const Event answer = scene.press();
    EXPECT_EQ(answer.type, EventType::denied);
    EXPECT_EQ(scene.state(), untouched);
    return answer.reason;
}

/// The event of the first cook at the first fixture.
inline Event at_fixture(Tick tick, EventType type) {
    return {.tick = tick, .type = type, .cook = 0, .fixture = 0};
}

}  // namespace undercooked::drawn
