// A player who costs the load client as little as possible: it sends what a real client would, and reads
// only when it is about to send, decoding no snapshot. So one core can load a server on another.
#pragma once

#include <memory>
#include <vector>

#include "properties/server/harness/loopback.hpp"
#include "sim/kernel/random.hpp"
#include "sim/protocol/input_queue.hpp"

namespace undercooked {

/// The protocols that the load client speaks.
enum class Dialect : std::uint8_t { undercooked, colyseus };

struct Traffic {
    double inputs_sent = 0;
    /// Of WebSocket frames, headers included.
    double bytes_received = 0;
};

class LoadPlayer {
public:
    LoadPlayer(std::uint16_t port, std::string_view path) : socket_(port) { socket_.ask_upgrade(path); }
    LoadPlayer(const LoadPlayer&) = delete;
    LoadPlayer& operator=(const LoadPlayer&) = delete;
    virtual ~LoadPlayer() = default;

    /// Reads, sends what is due, and says when to come back. Throws if the server refuses or hangs up.
    Micros take_turn(Micros now, Random& random, int changes_per_s);

    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }

protected:
    virtual void greet() = 0;
    virtual void hear(Frame frame) = 0;
    virtual void send_input(SeatInput input) = 0;
    virtual void ping(Micros now) = 0;

    void send(Frame frame) const { socket_.send(frame); }
    void set_playing(bool playing) { playing_ = playing; }

private:
    void read();

    Loopback socket_;
    bool upgraded_ = false;
    bool playing_ = false;
    Traffic traffic_;
    SeatInput input_;
    Micros change_at_ = 0;
    Micros ping_at_ = 0;
};

/// Makes a room, and gives its four players, who start a round by themselves.
std::vector<std::unique_ptr<LoadPlayer>> fill_room(Dialect dialect, std::uint16_t port);

}  // namespace undercooked
