// Levels from outside the campaign: a host's own file, and an endless shift's seed.
#include <gmock/gmock.h>

#include "properties/server/rooms/talk.hpp"
#include "sim/content/catalogue.hpp"

namespace undercooked {
namespace {

std::string upload_of(const std::string& file) {
    return command("upload_level", "file", file);
}

const Campaign& shipped_campaign() {
    static const Campaign campaign(built_in_catalogue()->levels, built_in_catalogue()->book);
    return campaign;
}

TEST(OwnLevel, IsPlayedByTheRoomAndEarnsNothingInTheCampaign) {
    VirtualServer server;
    Line& host = server.join();
    Line& guest = server.join();
    EXPECT_EQ(server.say(guest, upload_of(quick_level("a_first"))), "not_host");
    EXPECT_EQ(server.say(host, upload_of(quick_level("a_first", 33))), "");
    server.finish_uploads();
    EXPECT_EQ(guest.last("lobby")["level"].word(), "own:a_first");
    EXPECT_EQ(guest.last("lobby")["card"]["time_s"].integer(), 33);
    server.start({&host, &guest});
    EXPECT_EQ(guest.last("countdown")["level"]["time_s"].integer(), 33);
    EXPECT_EQ(server.say(host, upload_of(quick_level("late"))), "wrong_state");
    win_round(server, host);
    EXPECT_EQ(told(host, "round", "level"), R"("own:a_first")");
    EXPECT_EQ(told(host, "lobby", "bests"), "{}");
    EXPECT_EQ(told(host, "lobby", "unlocked"), R"(["a_first"])");
    EXPECT_EQ(host.last("lobby")["counters"]["wins"].integer(), 1);
    EXPECT_EQ(server.say(host, command("next_level")), "unknown_level");
    server.say(host, command("to_lobby"));
    server.say(host, command("set_level", "level", "a_first"));
    EXPECT_EQ(host.last("lobby")["card"]["id"].word(), "a_first");
}

TEST(OwnLevel, MayUseTheServersBookAndIsAnsweredEachTime) {
    VirtualServer server({}, shipped_campaign());
    Line& host = server.join();
    const std::string file = level_json(*built_in_catalogue()->levels[4], Book::shared);
    for (std::size_t lobbies = 2; lobbies <= 3; ++lobbies) {
        server.say(host, upload_of(file));
        server.finish_uploads();
        EXPECT_EQ(host.all("lobby").size(), lobbies);
    }
    EXPECT_EQ(host.last("lobby")["reason"].word(), "too_few_cooks");
}

TEST(OwnLevel, IsRefusedWithItsBreaches) {
    VirtualServer server;
    Line& host = server.join();
    const auto refusal = [&](const std::string& file) {
        server.say(host, upload_of(file));
        server.finish_uploads();
        EXPECT_EQ(host.error(), "bad_level");
        return host.last("err");
    };
    const JsonSpan breach = item_of(refusal(quick_level("twice", 20, "1.."))["breaches"], 0);
    EXPECT_EQ(breach["rule"].word(), "starts");
    EXPECT_EQ(breach["row"].integer(), 2);
    EXPECT_THAT(*refusal("{\n  oops")["message"].string(), testing::StartsWith("level:2:"));
    EXPECT_THAT(*refusal(quick_level("long", 1801))["message"].string(), testing::HasSubstr("at most 1800"));
    std::string scribbled = quick_level("scribbled");
    const JsonSpan many = refusal(scribbled.replace(scribbled.find("##########"), 10, 30, '?'))["breaches"];
    EXPECT_TRUE(item_of(many, most_breaches_told - 1) && !item_of(many, most_breaches_told));
    EXPECT_EQ(server.say(host, command("upload_level", "file", 7)), "bad_message");
    EXPECT_EQ(host.last("lobby")["level"].word(), "a_first");
}

TEST(OwnLevel, HoldsUpTheStartAndGivesWayToALaterChoice) {
    VirtualServer server;
    Line& host = server.join();
    server.say(host, command("ready", "ready", true));
    server.say(host, upload_of(quick_level("older")));
    server.say(host, upload_of(quick_level("newer")));
    EXPECT_EQ(server.say(host, command("start")), "upload_busy");
    std::swap(server.uploads[0], server.uploads[1]);
    server.finish_uploads();
    EXPECT_EQ(host.last("lobby")["level"].word(), "own:newer");
    server.say(host, upload_of(quick_level("dropped")));
    server.say(host, command("set_level", "level", "a_first"));
    server.finish_uploads();
    EXPECT_EQ(host.last("lobby")["level"].word(), "a_first");
    EXPECT_EQ(server.say(host, command("start")), "");
}

TEST(OwnLevel, IsRationedAndOutlivesItsHostAndRoom) {
    VirtualServer server({.empty_room_timeout_s = 1});
    Line& host = server.join();
    for (int count = 0; count < 20; ++count) {
        EXPECT_EQ(server.say(host, upload_of("{}")), "");
    }
    EXPECT_EQ(server.say(host, upload_of("{}")), "upload_busy");
    const Upload late = server.uploads.back();
    server.drop(host);
    server.finish_uploads();
    server.wait(2 * second_us);
    ASSERT_TRUE(server.hub.rooms().empty());
    server.hub.inspected(late, server.now);
    EXPECT_TRUE(server.incidents.empty());
}

TEST(EndlessShift, IsOpenToAllAndASeedGivesEveryRoomTheSameRound) {
    VirtualServer server({}, shipped_campaign());
    Line& host = server.join();
    EXPECT_EQ(told(host, "lobby", "unlocked"), R"(["01_first_kitchen","endless"])");
    EXPECT_EQ(server.say(host, command("set_level", "level", "endless")), "");
    EXPECT_EQ(server.say(host, command("set_level", "level", "endless:x")), "unknown_level");
    EXPECT_EQ(server.say(host, command("set_level", "level", "02_burger_bar:1")), "unknown_level");
    EXPECT_EQ(server.say(host, command("set_level", "level", "endless:42")), "");
    EXPECT_EQ(host.last("lobby")["card"]["endless"].boolean(), true);
    server.start({&host});
    EXPECT_EQ(server.state().seed, 42U);
    EXPECT_TRUE(server.room().live_round()->round().level() ==
                (*built_in_catalogue()->find("endless:42"))->level);
    while (server.room().phase() == Phase::playing) {
        server.wait(second_us);
    }
    EXPECT_EQ(told(host, "round", "level"), R"("endless:42")");
    EXPECT_EQ(told(host, "round", "next_level"), "null");
    EXPECT_EQ(told(host, "lobby", "bests"), R"({"endless":{"score":0,"stars":0}})");
}

}  // namespace
}  // namespace undercooked
