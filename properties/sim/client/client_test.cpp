// The client's connection: joining, coming back, and knowing when not to.
#include <gtest/gtest.h>

#include "properties/server/harness/virtual_server.hpp"

namespace undercooked {
namespace {

constexpr Micros short_delay_us = 20 * millisecond_us;

TEST(Client, JoinsAndLearnsItsPlace) {
    VirtualServer server;
    Client& host = server.add_remote(short_delay_us, {.name = "\"Ada\"", .stars = R"({"a_first":1})"}).client;
    const Client& watcher = server.add_remote(short_delay_us, {.stars = "damaged", .spectate = true}).client;
    EXPECT_EQ(host.link(), Link::joined);
    EXPECT_TRUE(host.is_host());
    EXPECT_EQ(server.room().roster().chairs[0].name, "\"Ada\"");
    EXPECT_NE(server.room().session_json().find("b_second"), std::string::npos);
    EXPECT_EQ(watcher.seat(), no_seat);
    EXPECT_EQ(host.view(server.now), nullptr);
    server.wait(5 * second_us);
    EXPECT_NEAR(host.round_trip_us(), 2 * short_delay_us, tick_group_gap_us);
}

TEST(Client, NoticesASilentSocketAndReturnsToItsSeatMidRound) {
    VirtualServer server;
    Remote& host = server.add_remote(short_delay_us);
    Remote& guest = server.add_remote(short_delay_us);
    server.start({&host, &guest});
    guest.client.set_control(1, {Move(-100, 0)}, server.now);
    guest.unplugged = true;
    server.wait(7 * second_us);
    EXPECT_EQ(guest.client.link(), Link::reconnecting);
    EXPECT_FALSE(guest.client.send(R"({"type":"ping"})"));
    EXPECT_NE(guest.client.view(server.now), nullptr);

    guest.unplugged = false;
    const int x = server.state().position[1].x;
    server.wait(3 * second_us);
    EXPECT_EQ(guest.client.link(), Link::joined);
    EXPECT_EQ(guest.client.seat(), 1);
    EXPECT_GE(guest.client.confirmed()->tick, server.state().tick - 1);
    EXPECT_LT(server.state().position[1].x, x) << "the key is still held";
}

TEST(Client, AnEvictedTabDoesNotFightBack) {
    VirtualServer server;
    const Remote& first = server.add_remote(short_delay_us);
    const Remote& second = server.add_remote(short_delay_us, {.token = first.client.token()});
    server.wait(20 * second_us);
    EXPECT_EQ(first.client.fatal(), Fatal::evicted);
    EXPECT_EQ(first.sockets_opened, 1);
    EXPECT_EQ(second.client.seat(), 0);
    EXPECT_EQ(second.sockets_opened, 1);
}

TEST(Client, LeavingEndsTheLinkAndFreesTheSeat) {
    VirtualServer server;
    Remote& remote = server.add_remote(short_delay_us);
    remote.client.send(R"({"type":"leave"})");
    server.wait(second_us);
    EXPECT_EQ(remote.client.link(), Link::ended);
    EXPECT_EQ(remote.client.fatal(), std::nullopt);
    EXPECT_EQ(server.room().roster().crew(), 0);
}

TEST(Client, AFatalCloseCodeIsEnough) {
    Client client({});
    client.update(0);
    client.on_close(close_code_for(Fatal::room_full), 0);
    EXPECT_EQ(client.fatal(), Fatal::room_full);
    EXPECT_FALSE(client.update(60 * second_us));
}

TEST(Client, BacksOffAndGivesUpOnAServerThatIsNotThere) {
    Client client({});
    std::vector<Micros> attempts_ms;
    for (Micros now = 0; now < 60 * second_us; now += tick_us) {
        if (client.update(now)) {
            attempts_ms.push_back(now / millisecond_us);
            client.on_close(1006, now);
        }
    }
    EXPECT_EQ(attempts_ms, (std::vector<Micros>{0, 250, 750, 1750, 3750}));
    EXPECT_EQ(client.link(), Link::ended);
}

TEST(Client, AHiddenTabThatWakesOnceAMinuteKeepsItsSocket) {
    Client client({});
    client.update(0);
    client.on_open(0);
    client.on_frame({FrameKind::text, R"({"type":"welcome","seats":[0],"token":"t","state":"lobby"})"}, 0);
    for (Micros now = 0; now < 600 * second_us; now += 60 * second_us) {
        ASSERT_FALSE(client.update(now));
        client.on_frame({FrameKind::text, R"({"type":"pong"})"}, now + tick_us);
    }
    EXPECT_EQ(client.link(), Link::joined);
}

TEST(Client, AnotherBuildsSnapshotsAreAProtocolMismatch) {
    Client client({});
    client.update(0);
    client.on_open(0);
    client.on_frame({FrameKind::binary, "\x01\x07"}, 0);
    EXPECT_EQ(client.fatal(), Fatal::protocol_mismatch);
}

}  // namespace
}  // namespace undercooked
