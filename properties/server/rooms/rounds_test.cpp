// A room's rounds: starting, input, ticks, results and what they unlock.
#include "properties/server/rooms/talk.hpp"
#include "properties/support/drawn_kitchen.hpp"
#include "sim/codec/hash.hpp"

namespace undercooked {
namespace {

TEST(Rounds, StartSaysWhyNot) {
    VirtualServer server;
    Line& host = server.join(hello_with(R"("stars":{"b_second":2,"gone":3})"));
    EXPECT_EQ(server.say(host, command("start")), "not_ready");
    EXPECT_EQ(told(host, "lobby", "reason"), R"("not_ready")");
    server.say(host, command("ready", "ready", true));
    EXPECT_EQ(told(host, "lobby", "can_start"), "true");
    server.say(host, command("add_bot"));
    server.say(host, command("add_bot"));
    EXPECT_EQ(server.say(host, command("set_level", "level", "c_pair")), "");
    EXPECT_EQ(server.say(host, command("start")), "too_many_cooks");
}

TEST(Rounds, AKitchenThatNeedsTwoWillNotStartWithOne) {
    const Campaign split(std::array{drawn::kitchen_from({"#RS#PW#", "X1.=.2X", "####K##"})});
    VirtualServer server({}, split);
    Line& host = server.join();
    server.say(host, command("ready", "ready", true));
    EXPECT_EQ(server.say(host, command("start")), "too_few_cooks");
}

TEST(Rounds, OnlyAHostsStarsUnlockLevels) {
    VirtualServer server;
    Line& host = server.join(hello_with(R"("stars":{"a_first":0})"));
    Line& guest = server.join(hello_with(R"("stars":{"a_first":3})"));
    EXPECT_EQ(server.say(host, command("set_level", "level", "b_second")), "level_locked");
    EXPECT_EQ(server.say(host, command("set_level", "level", "nowhere")), "unknown_level");
    server.drop(host);
    EXPECT_EQ(told(guest, "lobby", "unlocked"), R"(["a_first","b_second"])");
}

TEST(Rounds, AWinIsReportedRecordedAndUnlocksTheNextLevel) {
    VirtualServer server;
    Line& host = server.join();
    server.start({&host});
    win_round(server, host);
    EXPECT_EQ(server.state().tick, server.state().decided_at + settle_ticks);
    EXPECT_EQ(told(host, "round", "stars"), "3");
    EXPECT_EQ(told(host, "round", "unlocked"), R"(["b_second"])");
    EXPECT_EQ(host.last("lobby")["bests"]["a_first"]["score"].integer(), server.state().score);
    EXPECT_EQ(host.last("round")["hash"].word(),
              hash_text(hash_of(play(*server.room().last_round()).state())));
    EXPECT_EQ(told(server.join(hello_with(R"("spectate":true,"encoding":"json")")), "round", "stars"), "3");

    server.say(host, command("retry"));
    server.wait(countdown_us + tick_us);
    win_round(server, host);
    EXPECT_EQ(told(host, "round", "unlocked"), "[]");
    EXPECT_EQ(host.last("lobby")["counters"]["wins"].integer(), 2);
    server.say(host, command("next_level"));
    EXPECT_EQ(host.last("countdown")["level"]["id"].word(), "b_second");
}

TEST(Rounds, ABotLeavesTheFirstDishToALearnerForAWhile) {
    const Campaign diner(std::array{drawn::kitchen_from({"#RS=Pw#", "x1...2k", "#.....#"})});
    VirtualServer server({}, diner);
    Line& host = server.join();
    server.say(host, command("add_bot"));
    server.say(host, command("ready", "ready", true));
    server.say(host, command("start", "learning", true));
    server.wait(countdown_us + (learning_ticks - 1) * tick_us);
    EXPECT_GT(server.state().ledger[drawn::rice].taken, 0);
    EXPECT_EQ(server.state().served, 0);
    server.wait(5 * second_us);
    EXPECT_GT(server.state().served, 0);
}

TEST(Rounds, ALossUnlocksNothing) {
    VirtualServer server;
    Line& host = server.join();
    server.start({&host});
    server.wait(21 * second_us);
    EXPECT_EQ(told(host, "round", "result"), R"("lost")");
    EXPECT_EQ(server.say(host, input_text(1, {})), "");
    EXPECT_EQ(server.say(host, command("next_level")), "level_locked");
    server.say(host, command("to_lobby"));
    EXPECT_EQ(told(host, "lobby", "can_start"), "false");
}

TEST(Rounds, ACrewThatDoesNotFitTheNextLevelGoesToTheLobby) {
    VirtualServer server;
    Line& host = server.join(hello_with(R"("stars":{"b_second":1})"));
    server.say(host, command("set_level", "level", "b_second"));
    server.start({&host, &server.join(), &server.join()});
    win_round(server, host);
    server.say(host, command("next_level"));
    EXPECT_EQ(told(host, "lobby", "reason"), R"("too_many_cooks")");
}

TEST(Rounds, AnAbortIsRecordedAndNotCounted) {
    VirtualServer server;
    Line& host = server.join();
    server.start({&host});
    server.wait_ticks(3);
    server.say(host, command("to_lobby"));
    EXPECT_EQ(told(host, "round", "result"), R"("aborted")");
    EXPECT_EQ(play(*server.room().last_round()).state().verdict, Verdict::aborted);
    EXPECT_EQ(host.last("lobby")["counters"]["rounds"].integer(), 0);
}

/// One player, who reads JSON, in a round that has just begun.
struct Solo {
    Solo() { server.start({&line}); }

    [[nodiscard]] int presses() const {
        int count = 0;
        for (const JsonSpan snap : line.all("snap")) {
            for (JsonItems events(snap["events"]); events.next();) {
                count += events.value["cook"] ? 1 : 0;
            }
        }
        return count;
    }

    VirtualServer server;
    Line& line = server.join(hello_with(R"("encoding":"json")"));
};

TEST(Input, NoQuickTapIsLostEvenAcrossAReconnection) {
    Solo solo;
    for (int seq = 1; seq <= 30; ++seq) {
        solo.server.say(solo.line, input_text(seq, {.buttons = static_cast<Buttons>(seq % 2)}));
    }
    solo.server.wait_ticks(31);
    EXPECT_EQ(solo.presses(), 15);
    EXPECT_EQ(item_of(solo.line.last("snap")["acks"], 0).text(), R"({"seq": 30, "tick": 30})");

    solo.server.say(solo.line, input_text(31, {.buttons = act_button}));
    Line& back = solo.server.join(hello_again(solo.line));
    solo.server.say(back, input_text(1, {}));
    solo.server.wait_ticks(1);
    EXPECT_EQ(solo.server.state().buttons[0], act_button);
    solo.server.wait_ticks(1);
    EXPECT_EQ(solo.server.room().live_round()->notes().acks[0].seq, 1U);
}

TEST(Input, TheQueueIsBoundedAndSaysSo) {
    Solo solo;
    for (int seq = 1; seq <= int{max_queued_inputs} + 1; ++seq) {
        EXPECT_EQ(solo.server.say(solo.line, input_text(seq, {.buttons = static_cast<Buttons>(seq % 2)})),
                  seq <= int{max_queued_inputs} ? "" : "input_overflow");
    }
}

TEST(Input, LapsesAfterASecondAndAnOldOneIsDropped) {
    Solo solo;
    solo.server.say(solo.line, input_text(5, {Move(10, 0)}));
    solo.server.wait_ticks(input_lapse_ticks);
    EXPECT_GT(solo.server.state().velocity[0].x, 0);
    solo.server.say(solo.line, input_text(4, {Move(10, 0), act_button}));
    solo.server.wait_ticks(1);
    EXPECT_EQ(solo.server.state().velocity[0].x, 0);
    solo.server.say(solo.line, input_text(5, {Move(10, 0)}));
    solo.server.wait_ticks(1);
    EXPECT_GT(solo.server.state().velocity[0].x, 0);
    EXPECT_EQ(solo.presses(), 0);
}

TEST(Input, WaitsForItsTickWithinABoundAndIsClamped) {
    Solo solo;
    solo.server.say(solo.line, R"({"type":"input","seq":1,"move":[1e300,0.5],"act":null,"tick":7})");
    solo.server.say(solo.line, R"({"type":"input","seq":2,"move":[0,100],"tick":1e9})");
    solo.server.wait_ticks(max_input_lead_ticks);
    const auto lines = solo.server.room().live_round()->round().lines();
    EXPECT_EQ(lines.front(), (InputChange{.tick = 7, .control = {Move(100, 0)}}));
    EXPECT_EQ(lines.back(), (InputChange{.tick = max_input_lead_ticks, .control = {Move(0, 100)}}));
}

TEST(Input, CarriesTheButtonsThatTheLevelHas) {
    const Campaign with_dash(std::array{
        drawn::kitchen_from({"#RSPW#", "X1...K"}, [](LevelSpec& spec) { spec.hazards.dash = true; })});
    VirtualServer server({}, with_dash);
    Line& host = server.join();
    server.start({&host});
    server.say(host, R"({"type":"input","seq":1,"act":false,"dash":true,"throw":true})");
    server.wait_ticks(1);
    EXPECT_EQ(server.room().live_round()->round().lines().front().control.buttons, dash_button);
}

TEST(Input, TheFirstToPickAPerkHasTheirWay) {
    Kitchen endless = *quick_campaign().venues[0].kitchen;
    endless.level.target_score.fill(1000);
    endless.level.shift = {.first_step = 5, .step_growth = 1000, .pick_ticks = 200};
    for (const PerkStat stat : {PerkStat::top_speed, PerkStat::wash_ticks}) {
        endless.level.shift.perks.push_back({.amount = 5, .stat = stat, .tiers = 1});
    }
    endless.level = build_level(endless.level);
    const Campaign campaign(std::array{std::make_shared<const Kitchen>(endless)});
    VirtualServer server({}, campaign);
    Line& host = server.join();
    server.start({&host});
    EXPECT_EQ(server.say(host, command("perk", "command", "pick_1")), "wrong_state");
    for (int tick = 0; tick < 45; ++tick) {
        server.say(host, input_text(tick, winning_control(tick)));
        server.wait_ticks(1);
    }
    const std::uint8_t second_card = server.state().shift.offer[1];
    EXPECT_EQ(server.say(host, command("perk", "command", "abort")), "bad_message");
    EXPECT_EQ(server.say(host, R"({"type":"perk","command":"pick_1","dealt":0})"), "wrong_state");
    EXPECT_EQ(server.say(host, command("perk", "command", "pick_2")), "");
    server.say(host, command("perk", "command", "pick_1"));
    server.wait_ticks(2);
    EXPECT_EQ(server.state().shift.tiers[second_card], 1);
    EXPECT_EQ(server.state().shift.tiers[1 - second_card], 0);
}

TEST(Input, ReachesTheKernelInOrderOfArrival) {
    VirtualServer server;
    Line& first = server.join();
    Line& second = server.join();
    server.start({&first, &second});
    server.say(second, input_text(1, {.buttons = act_button}));
    server.say(first, input_text(1, {.buttons = act_button}));
    server.wait_ticks(1);
    EXPECT_EQ(server.room().live_round()->round().lines().front().cook, 1);
}

TEST(Ticks, ALateRoomCatchesUpWithinABound) {
    Solo solo;
    solo.server.now += 4 * tick_us;
    solo.server.wait_ticks(1);
    EXPECT_EQ(solo.server.state().tick, 5);
    solo.server.now += 10 * second_us;
    solo.server.wait_ticks(1);
    EXPECT_EQ(solo.server.state().tick, 5 + max_catch_up_ticks + 1);
    EXPECT_EQ(std::ssize(solo.line.all("snap")), solo.server.state().tick);
}

TEST(Ticks, RoomsThatStartTogetherAreSpreadOverATick) {
    VirtualServer server;
    for (int room = 0; room < 2 * tick_groups; ++room) {
        server.code = *server.hub.create_room(server.now);
        Line& host = server.join();
        server.say(host, command("ready", "ready", true));
        server.say(host, command("start"));
    }
    server.wait(countdown_us + 2 * tick_us);
    for (int group = 0; group < tick_groups; ++group) {
        const std::int64_t before = server.hub.metrics().ticks;
        server.wait(tick_group_gap_us);
        EXPECT_EQ(server.hub.metrics().ticks - before, 2);
    }
}

TEST(Rounds, ABrokenInvariantAbortsThatRoundAloneAndIsReproducible) {
    // Validation would refuse a second cook who is walled in, away from any trash.
    const Campaign broken(std::array{drawn::kitchen_from({"#RSPW###", "X1...K#2"})});
    VirtualServer server({}, broken);
    Line& bystander = server.join();
    server.start({&bystander});
    const Room& healthy = server.room();
    server.code = *server.hub.create_room(server.now);
    Line& host = server.join();
    server.start({&host, &server.join()});
    server.wait_ticks(2);
    EXPECT_EQ(host.error(), "round_aborted");
    EXPECT_EQ(told(host, "round", "result"), R"("aborted")");
    ASSERT_EQ(server.incidents.size(), 1U);
    EXPECT_NE(server.incidents[0].replay.find("no_deadlock"), std::string::npos);
    EXPECT_EQ(play(*server.room().last_round()).failure()->check, "no_deadlock");
    EXPECT_EQ(healthy.phase(), Phase::playing);
}

}  // namespace
}  // namespace undercooked
