// On a slow line, a food that passes between players is in exactly one place in everyone's picture.
#include <gtest/gtest.h>

#include "properties/server/harness/virtual_server.hpp"
#include "sim/content/level_file.hpp"

namespace undercooked {
namespace {

/// Cook 0 has the shelf to the left and a belt below, which leads to the counter below cook 1.
constexpr std::string_view relay_level = R"({
  "format": 1, "id": "relay", "name": "Relay", "time_s": 60, "target_score": 99, "plates": 1,
  "grid": ["#NPWK#", "X....X", "#....#", "N1..2#", "#>>>=#"],
  "legend": {"N": {"kind": "spawn_shelf", "item": "bun"}, ">": {"kind": "counter_conveyor", "way": "right"}},
  "orders": {"recipes": ["bun"], "interval_s": [5, 6], "deadline_s": 30, "max": 2, "penalty": 1},
  "hazards": {"throw": true},
  "recipes": {"ingredients": {"bun": {}},
              "recipes": {"bun": {"name": "Bun", "base_score": 10, "parts": [{"item": "bun", "form": "raw"}]}}}
})";

int foods_in(const State& kitchen) {
    const auto holds_food = [](const auto& holder) { return !holder.food.empty(); };
    return static_cast<int>(
        std::ranges::count_if(kitchen.fixtures, holds_food) +
        std::ranges::count_if(kitchen.hazards.flights, holds_food) +
        std::ranges::count_if(kitchen.cooks, [](const Cook& cook) { return !cook.hand.empty(); }));
}

class Relay : public testing::Test {
protected:
    Relay() {
        server.start({&first, &second});
        first.client.set_control(0, {Move(-1, 0), act_button}, server.now);
        server.wait_ticks(20);
    }

    /// Holds a control for a while, and looks at both pictures on every frame.
    void watch(Remote& player, Control control, int frames) {
        player.client.set_control(player.client.seat(), control, server.now);
        for (int frame = 0; frame < frames; ++frame) {
            server.wait(15 * millisecond_us);
            ASSERT_EQ(foods_in(first.client.view(server.now)->kitchen), 1) << "frame " << frame;
            ASSERT_EQ(foods_in(second.client.view(server.now)->kitchen), 1) << "frame " << frame;
        }
    }

    Campaign campaign{std::array{read_level(relay_level, "relay", {}).value()}};
    VirtualServer server{{}, campaign};
    Remote& first = server.add_remote(75 * millisecond_us);
    Remote& second = server.add_remote(75 * millisecond_us);
};

TEST_F(Relay, ByAThrow) {
    watch(first, {Move(1, 0)}, 10);
    watch(first, {Move(), throw_button}, 70);
    EXPECT_FALSE(server.state().cooks[1].hand.empty());
}

TEST_F(Relay, ByABelt) {
    watch(first, {Move(0, 1)}, 10);
    watch(first, {Move(), act_button}, 190);
    watch(second, {Move(), act_button}, 40);
    EXPECT_FALSE(server.state().cooks[1].hand.empty());
}

}  // namespace
}  // namespace undercooked
