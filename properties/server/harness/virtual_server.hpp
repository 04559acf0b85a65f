// The real rooms and the real client on virtual time, joined by lines with a steady delay.
#pragma once

#include <deque>
#include <list>

#include "properties/server/harness/inbox.hpp"
#include "properties/server/harness/quick_levels.hpp"
#include "server/rooms/hub.hpp"
#include "sim/client/client.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked {

/// A connection that a test speaks on directly, with no delay.
struct Line : Inbox {
    /// Null once it has closed.
    Connection* connection = nullptr;
    bool reads = true;
    bool answers_pings = true;
};

/// A `Client`, and the frames that are on their way to and from it.
struct Remote {
    struct Flight {
        Micros lands_at;
        FrameKind kind;
        std::string payload;
    };

    Client client;
    Micros delay_us = 0;
    /// Frames vanish, and neither end is told.
    bool unplugged = false;
    Connection* connection = nullptr;
    std::deque<Flight> up{};
    std::deque<Flight> down{};
    int sockets_opened = 0;
};

class VirtualServer {
public:
    explicit VirtualServer(const Limits& limits = {}, const Campaign& campaign = quick_campaign());

    /// Connects to `code`, and says nothing.
    Line& connect();
    /// Connects, and says `hello`.
    Line& join(const std::string& hello = hello_with());
    /// Sends a text message, and gives the code of the error that answers it, if one does.
    std::string say(Line& line, std::string_view text, FrameKind kind = FrameKind::text);
    /// The connection breaks.
    void drop(Line& line);
    /// Readies them all, has the first start, and waits until tick 0.
    void start(std::initializer_list<Line*> crew);

    Remote& add_remote(Micros delay_us, Join join = {});
    void start(std::initializer_list<Remote*> crew);

    /// Inspects the waiting uploads, as another thread would. So does `wait`.
    void finish_uploads();
    /// Lets time pass, in steps of `tick_group_gap_us`.
    void wait(Micros span_us);
    void wait_ticks(int ticks) { wait(ticks * tick_us); }

    [[nodiscard]] const Room& room() const { return hub.rooms().at(code); }
    [[nodiscard]] const State& state() const { return room().live_round()->round().state(); }

    Micros now = 1000 * second_us;
    Random random{1};
    bool entropy_fails = false;
    std::vector<Incident> incidents;
    std::vector<Upload> uploads;
    Hub hub;
    /// The room that new connections ask for.
    RoomCode code;

private:
    void deliver();
    void deliver_to(Line& line);
    void carry(Remote& remote);

    const RecipeBook& book_;
    std::list<Line> lines_;
    std::list<Remote> remotes_;
};

}  // namespace undercooked
