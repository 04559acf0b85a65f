// The binary stream from a room: the level, then a whole state now and then, with deltas between.
#pragma once

#include <optional>
#include <string_view>

#include "sim/codec/bytes.hpp"
#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"
#include "sim/protocol/time.hpp"

namespace undercooked {

/// A client that has lost its place waits no longer than this.
constexpr Tick full_snapshot_every_ticks = 5 * ticks_per_second;

/// A seat's last applied input.
struct Ack {
    std::uint64_t seq = 0;
    Tick tick = 0;
    bool operator==(const Ack&) const = default;
};

/// What a snapshot carries beside the state, outside its hash.
struct SeatNotes {
    /// From one tick to the next, an ack stays as it is or names the new tick.
    PerCook<Ack> acks{};
    /// A bit for each seat whose move was not zero, and so is the state's `aim`.
    std::uint8_t moving = 0;
    bool operator==(const SeatNotes&) const = default;
};

/// The frame that opens a round's stream. `start_in_us` is the time to tick 0: negative once that has passed.
Bytes setup_frame(const LevelSpec& level, Micros start_in_us);

/// The tick that a stream last sent.
struct Sent {
    State state;
    SeatNotes notes;
};

/// Makes `out` the frame for the tick after `last`, once for every client of a room. It works in `last`,
/// which is of no use afterwards.
void write_snapshot(Bytes& out, Sent& last, const State& state, const SeatNotes& notes, const Events& events);
/// A tick whole, without its events, for a client that joins now.
Bytes catch_up_frame(const State& state, const SeatNotes& notes);

/// What a frame turned out to be.
enum class Received : std::uint8_t {
    setup,
    snapshot,
    stale,       ///< No newer than the state in hand, and dropped.
    gap,         ///< A delta from a state that is not in hand. The next full snapshot mends that.
    malformed,   ///< Also a gap.
    other_rules  ///< The server is another build, whose frames this one cannot read.
};

/// Follows the stream. Any bytes are safe to read, and a state that it accepts has its level's shape.
class SnapshotReader {
public:
    Received read(std::string_view frame);

    /// The round's level, from its setup on.
    std::optional<Level> level;
    Micros start_in_us = 0;
    /// These hold while `in_step`.
    State state;
    SeatNotes notes;
    Events events;
    bool in_step = false;

private:
    Received read_setup(ByteReader& in);
    void read_change(ByteReader& in);

    Tick newest_ = -1;
};

}  // namespace undercooked
