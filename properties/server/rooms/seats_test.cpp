// Coming and going: seats, tokens, spectators, bots and the host.
#include "properties/server/rooms/talk.hpp"
#include "properties/support/drawn_kitchen.hpp"

namespace undercooked {
namespace {

TEST(Seats, FourSitTheFifthIsTurnedAwayAndMayWatch) {
    VirtualServer server({.max_spectators = 1});
    for (int seat = 0; seat < max_cooks; ++seat) {
        EXPECT_EQ(server.join().last("welcome")["you"].integer(), seat);
    }
    const Line& fifth = server.join();
    EXPECT_EQ(fifth.error(), "room_full");
    EXPECT_EQ(told(fifth, "err", "fatal"), "true");
    EXPECT_EQ(fifth.close_code, 4002);
    Line& watcher = server.join(hello_with(R"("spectate":true)"));
    EXPECT_EQ(told(watcher, "welcome", "spectator"), "true");
    EXPECT_EQ(server.say(watcher, command("add_seat")), "no_free_seat");
    EXPECT_EQ(server.join(hello_with(R"("spectate":true)")).error(), "room_full");
    server.drop(watcher);
    EXPECT_EQ(server.join(hello_with(R"("spectate":true)")).error(), "");
}

TEST(Seats, AWrongProtocolIsFatal) {
    VirtualServer server;
    for (const auto* hello : {R"({"type":"hello","protocol":2})", R"({"type":"hello"})"}) {
        const Line& line = server.join(hello);
        EXPECT_EQ(line.error(), "protocol_mismatch");
        EXPECT_EQ(line.close_code, 4003);
    }
    EXPECT_EQ(server.room().roster().crew(), 0);
}

TEST(Seats, ATokenHoldsTheSeatAndNobodyElseSeesIt) {
    VirtualServer server;
    Line& first = server.join();
    const Line& other = server.join();
    server.drop(first);
    EXPECT_EQ(item_of(other.last("lobby")["seats"], 0)["connected"].boolean(), false);
    EXPECT_EQ(told(server.join(hello_with(R"("token":"guess")")), "welcome", "you"), "2");
    EXPECT_EQ(told(server.join(hello_again(first)), "welcome", "you"), "0");
    for (const std::string& text : other.texts) {
        EXPECT_EQ(text.find(first.last("welcome")["token"].word()), std::string::npos);
    }
}

TEST(Seats, ADuplicatedTokenEvictsTheFirstWhoseLateCloseChangesNothing) {
    VirtualServer server;
    Line& first = server.join();
    first.reads = false;
    const Line& second = server.join(hello_again(first));
    EXPECT_EQ(server.say(first, command("leave")), "");
    first.reads = true;
    server.wait(3 * second_us);
    EXPECT_EQ(first.error(), "evicted");
    EXPECT_EQ(first.close_code, 4004);
    EXPECT_EQ(server.room().roster().host->connection, second.connection);
    EXPECT_EQ(server.room().roster().crew(), 1);
}

class HostGoes : public testing::TestWithParam<std::tuple<Phase, bool>> {};

TEST_P(HostGoes, AndTheNextHasTheRoleAndItsPowers) {
    const auto [phase, says_goodbye] = GetParam();
    VirtualServer server;
    Line& host = server.join();
    Line& heir = server.join();
    EXPECT_EQ(server.say(heir, command("add_bot")), "not_host");
    server.say(heir, command("ready", "ready", true));
    server.say(host, command("ready", "ready", true));
    if (phase != Phase::lobby) {
        server.say(host, command("start"));
    }
    while (server.room().phase() != phase) {
        server.wait_ticks(1);
    }
    says_goodbye ? void(server.say(host, command("leave"))) : server.drop(host);
    EXPECT_EQ(told(heir, "lobby", "host"), "1");
    EXPECT_EQ(server.room().phase(), phase);
    EXPECT_EQ(server.say(heir, command(phase == Phase::lobby ? "start" : "to_lobby")), "");
    EXPECT_EQ(server.room().phase(), phase == Phase::lobby ? Phase::countdown : Phase::lobby);
}

INSTANTIATE_TEST_SUITE_P(InEachState, HostGoes,
                         testing::Combine(testing::Values(Phase::lobby, Phase::countdown, Phase::playing,
                                                          Phase::round_end),
                                          testing::Bool()));

TEST(Seats, ABotInAnEmptySeatCooksAndMakesWayForAPerson) {
    VirtualServer server;
    Line& host = server.join();
    for (int bots = 1; bots <= max_cooks; ++bots) {
        EXPECT_EQ(server.say(host, command("add_bot")), bots < max_cooks ? "" : "no_free_seat");
    }
    EXPECT_EQ(told(server.join(), "welcome", "you"), "1");
    server.say(host, command("kick", "seat", 1));
    server.say(host, command("kick", "seat", 3));
    server.start({&host});
    EXPECT_EQ(told(host, "countdown", "cooks"), "2");
    // The host steps out of the doorway, and leaves the rest to the bot.
    server.say(host, input_text(1, {Move(100, 0)}));
    server.wait(22 * second_us);
    EXPECT_EQ(told(host, "round", "result"), R"("won")");
    EXPECT_EQ(item_of(host.last("round")["cooks"], 1)["dishes"].integer(), 1);
}

TEST(Seats, TheBotStandsInAfterFiveSecondsAndStandsDown) {
    const Campaign long_walk(std::array{drawn::kitchen_from({"X1.........K", "#####RSPW###"})});
    VirtualServer server({}, long_walk);
    Line& player = server.join();
    server.start({&player});
    server.drop(player);
    server.wait(away_after_us - tick_us);
    EXPECT_TRUE(server.room().live_round()->round().lines().empty());
    server.wait_ticks(8);
    EXPECT_FALSE(server.room().live_round()->round().lines().empty());
    const Line& back = server.join(hello_again(player));
    EXPECT_EQ(item_of(back.last("lobby")["seats"], 0)["away"].boolean(), false);
    server.wait_ticks(5);
    EXPECT_EQ(server.state().velocity[0], Point{});
}

TEST(Seats, TheHostGivesAnAbsentPlayersSeatToANewcomerMidRound) {
    VirtualServer server;
    Line& host = server.join();
    Line& absent = server.join();
    server.start({&host, &absent});
    server.drop(absent);
    Line& newcomer = server.join();
    EXPECT_EQ(told(newcomer, "welcome", "spectator"), "true");
    EXPECT_EQ(newcomer.last("welcome")["level"]["id"].word(), "a_first");
    EXPECT_EQ(told(host, "lobby", "waiting"), R"(["Ada"])");
    EXPECT_EQ(server.say(newcomer, input_text(1, {})), "not_seated");
    server.say(host, command("kick", "seat", 1));
    EXPECT_EQ(told(newcomer, "welcome", "you"), "1");
    server.say(newcomer, input_text(1, {Move(-100, 0)}));
    server.wait_ticks(1);
    EXPECT_LT(server.state().velocity[1].x, 0);

    const Line& returned = server.join(hello_again(absent));
    EXPECT_EQ(told(returned, "welcome", "you"), "null");
    win_round(server, host);
    EXPECT_EQ(told(returned, "welcome", "you"), "2");
}

TEST(Seats, ARoomOfAbsenteesDoesNotLockANewcomerOut) {
    VirtualServer server;
    for (int seat = 0; seat < max_cooks; ++seat) {
        server.drop(server.join());
    }
    const Line& newcomer = server.join();
    EXPECT_EQ(told(newcomer, "welcome", "you"), "null");
    server.wait(away_after_us + second_us);
    EXPECT_EQ(server.room().roster().host->connection, newcomer.connection);
}

TEST(Seats, AKickIsFatalAndSaysSo) {
    VirtualServer server;
    Line& host = server.join();
    const Line& guest = server.join();
    for (const int seat : {-1, 0, 2, 256}) {
        EXPECT_EQ(server.say(host, command("kick", "seat", seat)), "no_such_seat");
    }
    server.say(host, command("kick", "seat", 1));
    EXPECT_EQ(guest.error(), "evicted");
    EXPECT_EQ(told(guest, "err", "kicked"), "true");
}

TEST(Seats, OneConnectionMayOwnSeveralAndGapsCloseAtTheCountdown) {
    VirtualServer server;
    Line& pair = server.join();
    Line& other = server.join();
    server.say(pair, command("add_seat", "name", "Bo"));
    EXPECT_EQ(told(pair, "welcome", "seats"), "[0,2]");
    EXPECT_EQ(server.say(other, command("leave", "seat", 2)), "not_seated");
    server.say(other, command("leave", "seat", 1));
    EXPECT_EQ(told(other, "welcome", "spectator"), "true");
    server.start({&pair});
    EXPECT_EQ(told(pair, "welcome", "seats"), "[0,1]");
    server.say(pair, R"({"type":"input","seq":1,"seat":1,"move":[-100,0]})");
    server.wait_ticks(1);
    EXPECT_EQ(server.state().velocity[0].x, 0);
    EXPECT_LT(server.state().velocity[1].x, 0);
}

TEST(Seats, NamesAreTidiedAndStayText) {
    EXPECT_EQ(tidy_name("  <b>Zo\u00eb\u202e\u202c\x1b\n "), "<b>Zo\u00eb");
    EXPECT_EQ(tidy_name(" \u200b"), "Cook");
    EXPECT_EQ(tidy_name(std::string(23, 'a') + "🍅🍅"), std::string(23, 'a') + "🍅");
}

}  // namespace
}  // namespace undercooked
