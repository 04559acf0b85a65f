// Bad messages, bounds, timeouts and the drain.
#include "properties/server/rooms/talk.hpp"

namespace undercooked {
namespace {

TEST(Messages, EachBadOneGetsANamedErrorAndTheConnectionStays) {
    VirtualServer server;
    Line& line = server.connect();
    EXPECT_EQ(server.say(line, command("start")), "hello_first");
    EXPECT_EQ(server.say(line, "\x01", FrameKind::binary), "hello_first");
    EXPECT_EQ(server.say(line, hello_with(R"("encoding":"xml")")), "bad_message");
    server.say(line, hello_with());
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "bad_message"},
        {"[]", "bad_message"},
        {R"({"type":7})", "bad_message"},
        {R"({"type":"ping","a":)" + std::string(5000, '[') + std::string(5000, ']') + "}", "bad_message"},
        {R"({"type":"ready","ready":"yes"})", "bad_message"},
        {R"({"type":"emote","emote":"<b>"})", "bad_message"},
        {R"({"type":"emote","emote":"wave","seat":1})", "not_seated"},
        {R"({"type":"input","move":[0,0]})", "bad_message"},
        {R"({"type":"input","seq":1,"move":[0]})", "bad_message"},
        {R"({"type":"input","seq":1,"move":[0,0,0]})", "bad_message"},
        {R"({"type":"input","seq":1,"act":"on"})", "bad_message"},
        {command("dance"), "unknown_type"},
        {hello_with(), "wrong_state"},
        {input_text(1, {}), "wrong_state"},
        {command("retry"), "wrong_state"},
        {command("next_level"), "wrong_state"},
        {command("to_lobby"), "wrong_state"},
    };
    for (const auto& [text, error] : cases) {
        EXPECT_EQ(server.say(line, text), error) << text;
        EXPECT_EQ(told(line, "err", "fatal"), "false");
    }
    EXPECT_EQ(server.say(line, "\xff", FrameKind::binary), "bad_message");
    server.say(line, command("ping", "id", 9));
    EXPECT_EQ(told(line, "pong", "id"), "9");
}

TEST(Messages, AnEmoteReachesItsOwnRoomOnly) {
    VirtualServer server;
    const Line& stranger = server.join();
    server.code = *server.hub.create_room(server.now);
    Line& watcher = server.join(hello_with(R"("spectate":true)"));
    server.say(server.join(), command("emote", "emote", "cheer"));
    EXPECT_EQ(told(watcher, "ev", "emote"), R"("cheer")");
    EXPECT_FALSE(stranger.last("ev"));
    EXPECT_EQ(server.say(watcher, command("emote", "emote", "cheer")), "not_seated");
}

TEST(Limits, AnOversizedMessageOrAFloodClosesAndKeepsTheSeat) {
    VirtualServer server({.max_message_bytes = 500, .max_message_rate = 20});
    Line& line = server.join();
    server.say(line, std::string(501, ' '));
    EXPECT_EQ(line.close_code, close_too_big);
    Line& back = server.join(hello_again(line));
    server.wait_ticks(1);
    for (int sent = 0; sent < 200; ++sent) {
        ASSERT_EQ(server.say(back, command("ping")), "") << "the stated rate is always allowed";
        server.wait_ticks(1);
    }
    while (back.connection != nullptr) {
        server.say(back, command("ping"));
    }
    EXPECT_EQ(back.all("pong").size(), 200U + 60);
    EXPECT_EQ(back.error(), "rate_limited");
    EXPECT_EQ(told(server.join(hello_again(line)), "welcome", "you"), "0");
}

TEST(Limits, AClientThatNeverReadsIsCutAndTheRoundGoesOn) {
    VirtualServer server({.max_send_queue_bytes = 16 * 1024});
    Line& host = server.join();
    Line& stalled = server.join(hello_with(R"("encoding":"json")"));
    server.start({&host, &stalled});
    stalled.reads = false;
    while (stalled.connection != nullptr && server.room().phase() == Phase::playing) {
        ASSERT_LE(stalled.connection->outbox.size(), 16U * 1024);
        server.wait_ticks(1);
    }
    EXPECT_EQ(server.hub.metrics().slow_readers, 1);
    EXPECT_EQ(std::ssize(host.binaries), 2 + server.state().tick);
}

TEST(Limits, SilenceIsTimedOutButAnAnsweredPingIsNotSilence) {
    VirtualServer server;
    Line& mute = server.connect();
    const Line& hidden_tab = server.join();
    Line& vanished = server.join();
    vanished.answers_pings = false;
    server.wait(4 * second_us);
    server.say(mute, command("ping"));
    server.wait(2 * second_us);
    EXPECT_EQ(mute.error(), "timeout");
    EXPECT_EQ(vanished.close_code, 0);
    server.wait(60 * second_us);
    EXPECT_EQ(vanished.close_code, close_policy);
    EXPECT_NE(hidden_tab.connection, nullptr);
}

TEST(Limits, AMissingRoomIsGoneWithOrWithoutAHello) {
    VirtualServer server;
    server.code = RoomCode{1};
    EXPECT_EQ(server.join().close_code, 4001);
    const Line& waiting = server.connect();
    server.wait(second_us);
    EXPECT_EQ(waiting.error(), "room_gone");
}

TEST(Limits, EmptyAndIdleRoomsExpireAndFreeTheirPlace) {
    VirtualServer server({.max_rooms = 2, .empty_room_timeout_s = 10, .idle_room_timeout_s = 20});
    const Line& idler = server.join();
    const RoomCode empty = *server.hub.create_room(server.now);
    EXPECT_EQ(server.hub.create_room(server.now), std::nullopt);
    server.wait(9 * second_us);
    EXPECT_NE(server.hub.find_room(empty), nullptr);
    server.wait(2 * second_us);
    EXPECT_EQ(server.hub.find_room(empty), nullptr);
    EXPECT_EQ(idler.error(), "");
    server.wait(10 * second_us);
    EXPECT_EQ(idler.error(), "room_gone");
    EXPECT_EQ(server.hub.next_due(), never_us);
    EXPECT_TRUE(server.hub.create_room(server.now));
}

TEST(Limits, AFailureOfTheServersOwnEndsOneConnection) {
    VirtualServer server;
    const Line& host = server.join();
    server.entropy_fails = true;
    EXPECT_EQ(server.join().close_code, 4005);
    EXPECT_EQ(server.incidents.at(0).what, "no entropy");
    EXPECT_NE(host.connection, nullptr);
}

TEST(Drain, ClosesLobbiesAndLetsARoundFinish) {
    VirtualServer server;
    const Line& idler = server.join();
    server.code = *server.hub.create_room(server.now);
    Line& player = server.join();
    server.start({&player});
    server.hub.drain(server.now, 60 * second_us);
    server.wait_ticks(1);
    EXPECT_EQ(server.hub.create_room(server.now), std::nullopt);
    EXPECT_EQ(idler.error(), "room_gone");
    EXPECT_EQ(told(player, "ev", "seconds"), "60");
    Line& back = server.join(hello_again(player));
    EXPECT_EQ(told(back, "ev", "event"), R"("draining")");
    win_round(server, back);
    EXPECT_EQ(told(back, "round", "result"), R"("won")");
    server.wait(second_us);
    EXPECT_TRUE(server.hub.drained());
}

TEST(Drain, WaitsForAPlayerWhoseLineDropsButNotForOneWhoIsAway) {
    VirtualServer server;
    Line& player = server.join();
    server.start({&player});
    server.hub.drain(server.now, 60 * second_us);
    server.drop(player);
    server.wait(away_after_us - second_us);
    Line& back = server.join(hello_again(player));
    EXPECT_EQ(told(back, "welcome", "state"), R"("playing")");
    server.drop(back);
    server.wait(away_after_us + second_us);
    EXPECT_TRUE(server.hub.drained());
}

TEST(Drain, AbortsARoundAtItsLimitAndWaitsForNobodyWhoWillNotRead) {
    VirtualServer server;
    Line& player = server.join();
    Line& stalled = server.join();
    server.start({&player, &stalled});
    stalled.reads = false;
    server.hub.drain(server.now, second_us);
    server.wait(4 * second_us);
    EXPECT_EQ(told(player, "round", "result"), R"("aborted")");
    EXPECT_EQ(player.close_code, 4001);
    EXPECT_TRUE(server.hub.drained());
}

}  // namespace
}  // namespace undercooked
