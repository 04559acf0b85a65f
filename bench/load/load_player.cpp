// Both servers get the same inputs and pings at the same times; only the bytes differ.
#include "bench/load/load_player.hpp"

#include "sim/protocol/message.hpp"

namespace undercooked {
namespace {

constexpr Micros lobby_turn_us = 100 * millisecond_us;

class UndercookedPlayer final : public LoadPlayer {
public:
    using LoadPlayer::LoadPlayer;

private:
    void say(std::string_view text) const { send({FrameKind::text, text}); }

    void greet() override {
        say(message("hello").set("protocol", protocol_version).set("name", "Load").str());
        say(R"({"type":"ready","ready":true})");
    }

    void hear(Frame frame) override {
        const JsonSpan body = frame.kind == FrameKind::text ? JsonSpan::parse(frame.payload) : JsonSpan();
        const std::string_view type = body["type"].word();
        if (type == "err") {
            throw std::runtime_error("the server refused a player: " + std::string(frame.payload));
        }
        if (type == "welcome") {
            seat_ = seat_in(body["you"]);
        } else if (type == "lobby") {
            hear_lobby(body);
        }
    }

    void hear_lobby(JsonSpan lobby) {
        const std::string_view phase = lobby["state"].word();
        set_playing(phase == word_for(Phase::playing));
        int seated = 0;
        for (JsonItems seats(lobby["seats"]); seats.next();) {
            ++seated;
        }
        if (seat_in(lobby["host"]) != seat_ || seated < max_cooks) {
            return;
        }
        if (lobby["can_start"].boolean() == true) {
            say(R"({"type":"start"})");
        } else if (phase == word_for(Phase::round_end)) {
            say(R"({"type":"retry"})");
        }
    }

    void send_input(SeatInput input) override {
        input.seat = seat_;
        Bytes bytes;
        append_input(bytes, input);
        send({FrameKind::binary, as_payload(bytes)});
    }

    void ping(Micros now) override { say(message("ping").set("id", now).str()); }

    Seat seat_ = no_seat;
};

/// For the room in bench/colyseus. A message's first byte is its code.
class ColyseusPlayer final : public LoadPlayer {
public:
    using LoadPlayer::LoadPlayer;

private:
    static constexpr char join_code = 10;
    static constexpr char error_code = 11;
    static constexpr char patch_code = 15;
    static constexpr char bytes_code = 17;
    static constexpr char ping_code = 18;

    void say(const std::string& bytes) const { send({FrameKind::binary, bytes}); }

    void greet() override {}

    void hear(Frame frame) override {
        if (frame.payload.starts_with(error_code)) {
            throw std::runtime_error("Colyseus refused a player");
        }
        if (frame.payload.starts_with(join_code)) {
            say({join_code});
        } else if (frame.payload.starts_with(patch_code)) {
            set_playing(true);
        }
    }

    void send_input(SeatInput input) override {
        const auto byte = [](auto value) { return static_cast<char>(value); };
        say({bytes_code, 0, byte(input.seq), byte(input.seq >> 8U), byte(input.control.buttons),
             byte(input.control.move.x()), byte(input.control.move.y())});
    }

    void ping(Micros /*now*/) override { say({ping_code}); }
};

/// Any of eight directions, with a press now and then.
Control any_control(Random& random) {
    const int way = (5 + random.below(8)) % 9;
    return {Move((way % 3 - 1) * full_move, (way / 3 - 1) * full_move),
            random.below(6) == 0 ? act_button : Buttons{0}};
}

}  // namespace

void LoadPlayer::read() {
    const std::size_t had = socket_.received.size();
    if (!socket_.read(0)) {
        throw std::runtime_error("the server hung up on a player");
    }
    traffic_.bytes_received += static_cast<double>(socket_.received.size() - had);
    if (!upgraded_) {
        if (socket_.take_status() != 101) {
            return;
        }
        upgraded_ = true;
        greet();
    }
    socket_.take_frames([&](Frame frame) {
        frame.kind == FrameKind::ping ? send({FrameKind::pong, frame.payload}) : hear(frame);
    });
}

Micros LoadPlayer::take_turn(Micros now, Random& random, int changes_per_s) {
    read();
    if (!playing_) {
        return now + lobby_turn_us;
    }
    if (now >= change_at_) {
        change_at_ = now + random.below(static_cast<int>(2 * second_us / changes_per_s));
        input_.control = any_control(random);
    }
    ++input_.seq;
    ++traffic_.inputs_sent;
    send_input(input_);
    if (now >= ping_at_) {
        ping_at_ = now + ping_every_us;
        ping(now);
    }
    return std::min(change_at_, now + input_repeat_us);
}

std::vector<std::unique_ptr<LoadPlayer>> fill_room(Dialect dialect, std::uint16_t port) {
    std::vector<std::unique_ptr<LoadPlayer>> players;
    if (dialect == Dialect::undercooked) {
        const std::string path = "/ws/" + make_room(port);
        while (players.size() < max_cooks) {
            players.push_back(std::make_unique<UndercookedPlayer>(port, path));
        }
        return players;
    }
    const std::string room = fetch(port, "POST /api/rooms").body;
    for (JsonItems paths(JsonSpan::parse(room)["paths"]); paths.next();) {
        players.push_back(std::make_unique<ColyseusPlayer>(port, paths.value.word()));
    }
    if (players.size() != max_cooks) {
        throw std::runtime_error("no room was made: " + room);
    }
    return players;
}

}  // namespace undercooked
