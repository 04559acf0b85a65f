// A real server with the quick levels, and the connections that a test makes to it.
#pragma once

#include <gtest/gtest.h>

#include <list>

#include "properties/server/harness/inbox.hpp"
#include "properties/server/harness/quick_levels.hpp"
#include "properties/server/harness/server_process.hpp"
#include "properties/server/harness/socket_player.hpp"
#include "properties/support/paths.hpp"
#include "properties/support/programs.hpp"

namespace undercooked {

/// A WebSocket that the test speaks on by hand.
struct Caller : Inbox {
    explicit Caller(std::uint16_t port) : socket(port) {}
    void say(std::string_view text) const { socket.send({FrameKind::text, text}); }

    Loopback socket;
    bool reads = true;
    bool closed = false;
};

struct Player : SocketPlayer, Inbox {
    using SocketPlayer::SocketPlayer;
};

class LiveServer : public testing::Test {
protected:
    LiveServer() {
        for (const std::string id : {"a_first", "b_second"}) {
            scratch.write("levels/" + id + ".json", quick_level(id));
        }
    }

    void start(std::vector<std::string> flags = {}) {
        flags.push_back("--levels-dir=" + (scratch / "levels").string());
        port = process.emplace(program_path("undercooked"), flags).port;
    }

    /// Opens a WebSocket, and says `hello` unless that is empty.
    Caller& call(const std::string& room, const std::string& hello = hello_with()) {
        Caller& caller = callers.emplace_back(port);
        EXPECT_EQ(caller.socket.upgrade("/ws/" + room), 101);
        if (!hello.empty()) {
            caller.say(hello);
            EXPECT_TRUE(until([&] { return caller.last("welcome") || caller.closed; }));
        }
        return caller;
    }

    Player& add_player(const std::string& room, Join join = {}) {
        Player& player = players.emplace_back(port, room, std::move(join));
        EXPECT_TRUE(until([&] { return player.client.link() != Link::connecting; }));
        return player;
    }

    /// One player, in a room of their own, in a round.
    Player& player_in_a_round() {
        Player& player = add_player(make_room(port));
        player.client.send(R"({"type":"ready","ready":true})");
        player.client.send(R"({"type":"start"})");
        EXPECT_TRUE(until([&] { return player.client.phase() == Phase::playing; }));
        return player;
    }

    /// Plays cook 0's part until the result comes.
    void win(Player& cook) {
        EXPECT_TRUE(until([&] {
            cook.client.set_control(0, winning_control(cook.client.confirmed()->tick), steady_now());
            return cook.last("round");
        }));
        EXPECT_EQ(cook.last("round")["result"].word(), "won");
    }

    /// Keeps every connection going until `done`. The limit only keeps a failure from hanging.
    template <class Done>
    bool until(Done done) {
        for (const Micros end = steady_now() + 30 * second_us; !done(); usleep(3000)) {
            if (steady_now() > end) {
                return false;
            }
            for (Caller& caller : callers) {
                caller.closed = caller.reads && !caller.socket.read(0);
                caller.socket.take_frames([&](Frame frame) { caller.add(frame); });
            }
            for (Player& player : players) {
                player.read([&](Frame frame) { player.add(frame); });
                player.update();
            }
        }
        return true;
    }

    [[nodiscard]] double metric(std::string_view name) const {
        return metric_in(fetch(port, "GET /metrics").body, name);
    }

    ScratchFolder scratch;
    std::optional<ServerProcess> process;
    std::uint16_t port = 0;
    std::list<Caller> callers;
    std::list<Player> players;
};

}  // namespace undercooked
