// Whole games against the real program, over real sockets.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/socket.h>

#include <csignal>

#include "properties/server/net/live_server.hpp"
#include "sim/cli/files.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/json_writer.hpp"

namespace undercooked {
namespace {

using testing::HasSubstr;

TEST_F(LiveServer, AHostUploadsALevelAndWinsIt) {
    start({});
    Player& host = add_player(make_room(port));
    host.client.send(JsonObject().text("type", "upload_level").text("file", "[]").line());
    ASSERT_TRUE(until([&] { return host.error() == "bad_level"; }));
    host.client.send(JsonObject().text("type", "upload_level").text("file", quick_level("mine")).line());
    host.client.send(R"({"type":"ready","ready":true})");
    ASSERT_TRUE(until([&] { return host.last("lobby")["level"].word() == "own:mine"; }));
    host.client.send(R"({"type":"start"})");
    ASSERT_TRUE(until([&] { return host.client.phase() == Phase::playing; }));
    win(host);
    EXPECT_EQ(host.last("round")["level"].word(), "own:mine");
}

TEST_F(LiveServer, FourAndASpectatorWinARoundThatReplaysAndGoOnToTheNextLevel) {
    start({"--threads=2"});
    const std::string room = make_room(port);
    Player& host = add_player(room, {.name = "Secret Name"});
    const std::array<Player*, 3> binary{&host, &add_player(room), &add_player(room)};
    Caller& json = call(room, hello_with(R"("encoding":"json")"));
    const Player& spectator = add_player(room, {.spectate = true});
    EXPECT_EQ(call(room).close_code, 4002);
    EXPECT_EQ(fetch(port, "GET /api/replay?room=" + room).status, 404);
    for (Player* player : binary) {
        player->client.send(R"({"type":"ready","ready":true})");
    }
    json.say(R"({"type":"ready","ready":true})");
    ASSERT_TRUE(until([&] { return host.client.can_start(); }));
    host.client.send(R"({"type":"start"})");
    ASSERT_TRUE(until([&] { return host.client.phase() == Phase::playing; }));
    json.say(R"({"type":"input","seq":1,"move":[0,-100],"act":false})");
    win(host);
    ASSERT_TRUE(until([&] { return json.last("round") && spectator.last("round"); }));

    const JsonSpan result = host.last("round");
    const std::string hash(result["hash"].word());
    EXPECT_EQ(hash_text(hash_of(*host.client.confirmed())), hash);
    EXPECT_EQ(hash_text(hash_of(*spectator.client.confirmed())), hash);
    EXPECT_TRUE(json.binaries.empty());
    EXPECT_EQ(std::ssize(json.all("snap")), result["ticks"].integer());
    EXPECT_EQ(json.last("snap")["score"].integer(), result["score"].integer());
    EXPECT_EQ(item_of(json.last("snap")["cooks"], 3)["facing"].word(), "up");
    EXPECT_THAT(fetch(port, "GET /api/session?room=" + room).body,
                HasSubstr(R"("unlocked":["a_first","b_second"])"));

    const std::string replay = fetch(port, fmt::format("GET {}", result["replay"].word())).body;
    EXPECT_THAT(replay,
                Not(AnyOf(HasSubstr("Secret"), HasSubstr(host.client.token()), HasSubstr("127.0.0.1"))));
    scratch.write("round.replay.json", replay);
    const ProgramRun replayed =
        scratch.run({program_path("undercooked-rig"), "replay", "--json", "round.replay.json"});
    EXPECT_EQ(replayed.code, 0) << replayed.err;
    EXPECT_EQ(JsonSpan::parse(replayed.out)["hash"].word(), hash);

    host.client.send(R"({"type":"next_level"})");
    ASSERT_TRUE(
        until([&] { return json.all("countdown").size() == 2 && json.last("snap")["t"].integer() < 20; }));
    EXPECT_EQ(json.last("countdown")["level"]["id"].word(), "b_second");
}

TEST_F(LiveServer, ADroppedPlayerComesBackAndASecondTabEvictsTheFirst) {
    start();
    const std::string room = make_room(port);
    Player& first = add_player(room);
    const Player& other = add_player(room);
    first.drop();
    ASSERT_TRUE(until([&] { return first.client.link() == Link::joined && other.client.is_host(); }));
    EXPECT_EQ(first.client.seat(), 0);
    EXPECT_EQ(add_player(room, {.token = first.client.token()}).client.seat(), 0);
    ASSERT_TRUE(until([&] { return first.close_code == 4004; }));
    EXPECT_EQ(first.client.link(), Link::ended);
    EXPECT_EQ(call(room, R"({"type":"hello","protocol":0})").close_code, 4003);
    EXPECT_EQ(call("nonsense").close_code, 4001);
}

TEST_F(LiveServer, SigtermStopsNewRoomsAndLetsTheRoundFinish) {
    start();
    const Player& idler = add_player(make_room(port));
    Player& cook = player_in_a_round();
    process->signal(SIGTERM);
    ASSERT_TRUE(until([&] { return cook.last("ev") && idler.client.fatal() == Fatal::room_gone; }));
    EXPECT_EQ(cook.last("ev")["event"].word(), "draining");
    EXPECT_EQ(fetch(port, "POST /api/rooms").status, 503);
    EXPECT_EQ(fetch(port, "GET /healthz").status, 503);
    win(cook);
    ASSERT_TRUE(until([&] { return cook.client.fatal() == Fatal::room_gone; }));
    EXPECT_EQ(process->exit_code(20 * second_us), 0);
}

TEST_F(LiveServer, TheDocumentedBotPlaysARound) {
    scratch.write("levels/a_first.json", quick_level("a_first", 3));
    start();
    const std::string page = read_file(source_path("docs/protocol.md"), 1 << 20).value();
    const std::size_t begin = page.find("```python\n") + 10;
    scratch.write("bot.py", page.substr(begin, page.find("```", begin) - begin));
    const ProgramRun bot = scratch.run(
        {"timeout", "60", "/usr/bin/python3", "bot.py", fmt::format("http://127.0.0.1:{}", port)});
    EXPECT_EQ(bot.code, 0) << bot.err;
    EXPECT_THAT(bot.out, AllOf(HasSubstr("'type': 'picked', 'cook': 0"),
                               testing::ContainsRegex("\n(won|lost) [0-9]+\n$")));
}

TEST_F(LiveServer, BadClientsAreClosedAndDisturbNoOtherRoom) {
    start({"--handshake-timeout=2", "--max-send-queue-bytes=20000", "--max-message-rate=1000"});
    const Player& bystander = player_in_a_round();
    const auto caller = [&](const std::string& hello = hello_with()) -> Caller& {
        return call(make_room(port), hello);
    };
    Loopback half_request(port);
    half_request.write("GET /ws/");
    const Caller& no_hello = caller("");
    const Caller& oversized = caller();
    oversized.say(std::string(100'000, ' '));
    const Caller& not_utf8 = caller();
    not_utf8.say("\xff\xfe");
    const Caller& unmasked = caller();
    unmasked.socket.write("\x81\x02{}");
    const Caller& nested = caller();
    nested.say(std::string(10'000, '['));
    const Caller& flooder = caller();
    for (int sent = 0; sent < 20'000 && flooder.socket.send({FrameKind::pong, ""}); ++sent) {
    }
    ASSERT_TRUE(until([&] {
        return no_hello.closed && oversized.closed && not_utf8.closed && unmasked.closed && flooder.closed;
    }));
    EXPECT_EQ(no_hello.error(), "timeout");
    EXPECT_EQ(oversized.close_code, close_too_big);
    EXPECT_EQ(not_utf8.close_code, 1007);
    EXPECT_EQ(unmasked.close_code, 1002);
    EXPECT_EQ(nested.error(), "bad_message");
    EXPECT_EQ(flooder.error(), "rate_limited");
    EXPECT_TRUE(half_request.read_to_end(10 * second_us));

    Caller& deaf = caller();
    deaf.reads = false;
    // Left alone, this end's kernel would go on taking megabytes.
    const int small_buffer = 4096;
    setsockopt(deaf.socket.descriptor(), SOL_SOCKET, SO_RCVBUF, &small_buffer, sizeof small_buffer);

    EXPECT_TRUE(until([&] {
        // Each change is answered with the whole lobby.
        deaf.say(R"({"type":"ready","ready":true})");
        deaf.say(R"({"type":"ready","ready":false})");
        return metric("undercooked_slow_readers_total") == 1;
    }));
    EXPECT_EQ(bystander.all("welcome").size(), 1U);
    EXPECT_EQ(std::ssize(bystander.binaries), 2 + bystander.client.confirmed()->tick);
}

TEST_F(LiveServer, AnswersAPingAndAClose) {
    start();
    const Caller& caller = call(make_room(port));
    caller.socket.send({FrameKind::ping, ""});
    caller.socket.send({FrameKind::close, close_payload(close_normal, "")});
    ASSERT_TRUE(until([&] { return caller.closed; }));
    EXPECT_EQ(caller.pongs, 1);
    EXPECT_EQ(caller.close_code, close_normal);
    callers.clear();
    EXPECT_TRUE(until([&] { return metric("undercooked_connections") == 0; }));
}

}  // namespace
}  // namespace undercooked
