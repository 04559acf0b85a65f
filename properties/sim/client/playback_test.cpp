// What a client shows: its own cook predicted, the others interpolated, and each event once.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "properties/server/harness/virtual_server.hpp"
#include "properties/support/generators.hpp"
#include "sim/client/round_clock.hpp"

namespace undercooked {
namespace {

constexpr Micros frame_us = 15 * millisecond_us;
constexpr Micros far_delay_us = 75 * millisecond_us;

/// Two clients in a round that has just begun.
struct Pair {
    Pair() {
        server.start({&first, &second});
        server.wait_ticks(4);
    }

    VirtualServer server;
    Remote& first = server.add_remote(far_delay_us);
    Remote& second = server.add_remote(far_delay_us);
};

RC_GTEST_PROP(Prediction, IsExactAtSteadyLatency, (std::uint64_t seed)) {
    VirtualServer server;
    Remote& remote = server.add_remote(*any_between(0, 49) * tick_group_gap_us);
    server.start({&remote});
    Client& client = remote.client;
    Random random(seed);
    const Point start = server.state().position[0];
    bool moved = false;
    for (int frame = 0; frame < 150; ++frame) {
        for (int changes = random.between(-8, 2); changes > 0; --changes) {
            client.set_control(0,
                               {Move(random.between(-50, 100), random.between(-100, 100)),
                                static_cast<Buttons>(random.below(8))},
                               server.now);
        }
        client.view(server.now);
        server.wait(frame_us);
        moved = moved || server.state().position[0] != start;
    }
    RC_ASSERT(moved);
    RC_ASSERT(client.corrections() == 0);
}

/// Standing this long meets every moment of a tick, and of the input's repeats.
constexpr int standing_frames = input_repeat_us / frame_us + 2;

void stand(Pair& pair, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        pair.server.wait(frame_us);
        pair.first.client.set_control(0, {}, pair.server.now);
    }
}

TEST(Prediction, YourCookMovesOnTheNextFrame) {
    for (int frames = 0; frames < standing_frames; ++frames) {
        Pair pair;
        stand(pair, frames);
        Client& client = pair.first.client;
        const float before = client.view(pair.server.now)->spots[0].x;
        client.set_control(0, {Move(100, 0)}, pair.server.now);
        pair.server.wait(tick_us / 2);
        EXPECT_GT(client.view(pair.server.now)->spots[0].x, before) << frames;
        EXPECT_EQ(pair.server.state().velocity[0].x, 0);
    }
}

TEST(Prediction, AFlickOfAKeyTurnsYourCookThoughAPressFollowsAtOnce) {
    for (int frames = 0; frames < standing_frames; ++frames) {
        Pair pair;
        stand(pair, frames);
        for (const Control control :
             {Control{Move(0, -100)}, Control{}, Control{{}, act_button}, Control{}}) {
            pair.first.client.set_control(0, control, pair.server.now);
        }
        pair.server.wait_ticks(10);
        EXPECT_EQ(pair.server.state().aim[0], (Point{0, -100})) << frames;
        EXPECT_EQ(pair.server.state().velocity[0], Point{});
    }
}

TEST(Prediction, AnUnforeseenBumpIsCorrectedSmoothly) {
    Pair pair;
    Client& client = pair.first.client;
    client.set_control(0, {Move(100, 0)}, pair.server.now);
    float last = client.view(pair.server.now)->spots[0].x;
    const View* view = nullptr;
    for (int frame = 0; frame < 400; ++frame) {
        pair.second.client.set_control(1, {Move(frame < 250 && frame / 20 % 2 == 0 ? -100 : 0, 0)},
                                       pair.server.now);
        client.set_control(0, {Move(frame < 250 ? 60 : 0, 0)}, pair.server.now);
        pair.server.wait(frame_us);
        view = client.view(pair.server.now);
        ASSERT_LT(std::abs(view->spots[0].x - std::exchange(last, view->spots[0].x)), 0.15F);
    }
    EXPECT_GT(client.corrections(), 0);
    EXPECT_NEAR(view->spots[0].x * tile_size, pair.server.state().position[0].x, 1);
}

TEST(Prediction, AFixtureChangesWithTheHandThatUsedIt) {
    Pair pair;
    Client& client = pair.first.client;
    int with_bun = 0;
    while (pair.server.state().tick < 22) {
        client.set_control(0, winning_control(std::min(pair.server.state().tick, 19)), pair.server.now);
        pair.server.wait(frame_us);
        const State& kitchen = client.view(pair.server.now)->kitchen;
        const FixtureId prep = client.level()->tile({0, 1}).fixture;
        const int buns =
            count_of(kitchen.cooks[0].hand.portions) + count_of(kitchen.fixtures[prep].food.portions);
        ASSERT_EQ(buns, with_bun = std::max(with_bun, std::min(buns, 1)));
    }
    EXPECT_FALSE(
        client.view(pair.server.now)->kitchen.fixtures[client.level()->tile({0, 1}).fixture].food.empty());
}

TEST(Interpolation, OthersMoveEvenlyATenthOfASecondBehindAndStopWithTheSnapshots) {
    Pair pair;
    Client& watcher = pair.second.client;
    pair.first.client.set_control(0, {Move(100, 0)}, pair.server.now);
    pair.server.wait_ticks(12);
    float last = watcher.view(pair.server.now)->spots[0].x;
    for (int frame = 0; frame < 30; ++frame) {
        pair.server.wait(frame_us);
        const View& view = *watcher.view(pair.server.now);
        EXPECT_NEAR(view.spots[0].x - std::exchange(last, view.spots[0].x), 3.5 * 0.015, 0.001);
        EXPECT_NEAR(watcher.confirmed()->tick - view.tick, 1.5, 0.51);
        EXPECT_NEAR(view.kitchen.tick, view.tick, 0.501);
    }
    pair.second.unplugged = true;
    pair.server.wait(second_us);
    EXPECT_NEAR(watcher.view(pair.server.now)->spots[0].x * tile_size, watcher.confirmed()->position[0].x,
                0.01);
}

TEST(Interpolation, ATeleportIsNotDrawnAsARun) {
    EXPECT_FLOAT_EQ(spot_between({500, 500}, {5500, 500}, 0.4F).x, 0.5F);
    EXPECT_FLOAT_EQ(spot_between({500, 500}, {5500, 500}, 0.6F).x, 5.5F);
}

TEST(Playback, EachEventPlaysOnceAndYourOwnSooner) {
    Pair pair;
    std::array<std::vector<Micros>, 2> picked_at;
    for (int frame = 0; frame < 60; ++frame) {
        pair.first.client.set_control(0, winning_control(frame < 10 ? 0 : 5), pair.server.now);
        pair.server.wait(frame_us);
        for (Client* client : {&pair.first.client, &pair.second.client}) {
            for (const Event& event : client->view(pair.server.now)->events) {
                if (event.type == EventType::picked) {
                    picked_at.at(client->seat()).push_back(pair.server.now);
                }
            }
        }
    }
    ASSERT_EQ(picked_at[0].size(), 1U);
    ASSERT_EQ(picked_at[1].size(), 1U);
    EXPECT_LT(picked_at[0][0], picked_at[1][0]);
}

TEST(RoundClock, IgnoresOneStallAndFollowsALastingChange) {
    RoundClock clock;
    clock.restart(0, 0);
    for (const Micros sample : {40'000, 900'000, 40'000}) {
        clock.saw_round_trip(sample);
    }
    EXPECT_EQ(clock.round_trip_us(), 40'000);
    for (Tick tick = 1; tick <= 100; ++tick) {
        const Micros arrival = tick * tick_us + (tick == 5 ? 45'000 : 0) + (tick > 20 ? 80'000 : 0);
        clock.saw_tick(tick, arrival);
        const Micros behind_us = tick * tick_us - clock.shown_us(arrival);
        if (tick == 6 || tick == 100) {
            EXPECT_EQ(behind_us, interpolation_delay_us);
        }
    }
}

}  // namespace
}  // namespace undercooked
