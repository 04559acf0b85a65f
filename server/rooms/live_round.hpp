// One round in a room: each seat's queued input, the bot, the checked round, and its snapshots.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sim/bot/bot.hpp"
#include "sim/protocol/input_queue.hpp"
#include "sim/protocol/snapshot.hpp"
#include "sim/replay/round.hpp"

namespace undercooked {

/// How long the bot waits for a newcomer to serve the first dish.
constexpr Tick learning_ticks = 50 * ticks_per_second;

/// What a round needs only during a tick. The rooms of a hub take turns at one, which is most of what each
/// would otherwise weigh.
struct Workbench {
    Workbench();

    State before;
    Sent last;
    Events events;
    Bytes snapshot;
    std::string framed;
};

class LiveRound {
public:
    LiveRound(Workbench& bench, std::shared_ptr<const Kitchen> kitchen, std::uint64_t seed, int crew);

    /// Queues an input for its seat, which is one of the crew's. An old `seq` is dropped, and the newest one
    /// again only keeps it from lapsing. False if the queue is full.
    bool receive(SeatInput input);
    /// Another connection now speaks for this seat. Taps that the last one delivered still count.
    void hand_over(Seat seat);
    /// Has the bot leave the first dish for a person to finish.
    void teach() { teaching_ = true; }
    /// For the next tick, which takes one command: an abort, or else the first to come.
    void command(Command command) {
        command_ = command_ == Command::none || command == Command::abort ? command : command_;
    }

    /// Runs one tick, with the bot playing `bot_seats`, and gives its binary snapshot as a WebSocket frame.
    /// Nothing if an invariant broke. The frame holds until any round of the hub ticks.
    std::optional<std::string_view> tick(Seats bot_seats);
    /// The last tick as a `snap` message. Its events last as long as its frame.
    [[nodiscard]] std::string snap_json(bool with_events) const;

    [[nodiscard]] const BareRound& round() const { return round_; }
    /// The state that clients have: after a failure, the last that passed its checks.
    [[nodiscard]] const State& shown() const { return last_sound_ ? *last_sound_ : round_.state(); }
    [[nodiscard]] const SeatNotes& notes() const { return notes_; }
    [[nodiscard]] const InputQueue& queue(Seat seat) const { return feeds_[seat].queue; }

private:
    struct Feed {
        Control held;
        Tick heard_at = 0;
        bool handed_over = false;
        std::optional<SeatInput> newest;
        InputQueue queue;
    };

    struct BotSeats {
        explicit BotSeats(const Level& level) : bot(level) {}
        Bot bot;
        Events last_events;
    };

    PerCook<Control> bot_controls(Seats seats);
    void gather_input(Seats bot_seats);
    /// Brings the seat's held controls up to `tick`, and gives their place in the order of arrival.
    std::uint32_t take_input(Seat seat, Tick tick);

    Workbench& bench_;
    BareRound round_;
    std::unique_ptr<const State> last_sound_;
    SeatNotes notes_;
    PerCook<Feed> feeds_;
    std::uint32_t arrivals_ = 0;
    Command command_ = Command::none;
    /// Made when it is first needed: most rounds never do.
    std::unique_ptr<BotSeats> bot_;
    bool teaching_ = false;
};

}  // namespace undercooked
