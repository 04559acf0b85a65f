// A seat's inputs on their way to the kernel. The room and the predicting client both run this queue, so
// they agree on the tick at which each input lands.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/codec/bytes.hpp"
#include "sim/kernel/input.hpp"
#include "sim/kernel/level.hpp"

namespace undercooked {

constexpr std::size_t max_queued_inputs = 64;
/// The largest integer that JavaScript holds exactly.
constexpr std::uint64_t max_seq = std::uint64_t{1} << 53U;
/// An input can ask to wait no longer than this.
constexpr Tick max_input_lead_ticks = 2 * ticks_per_second;
/// A cook whose player has said nothing for this long lets go of everything.
constexpr Tick input_lapse_ticks = ticks_per_second;

struct SeatInput {
    std::uint64_t seq = 0;
    /// The first tick on which it may be applied.
    Tick tick = 0;
    Control control;
    Seat seat = no_seat;
    /// The low byte of the number of the round that `tick` is of; 0 for whichever is being played.
    std::uint8_t round = 0;
    /// Its place among all the inputs that its room has received. Not sent.
    std::uint32_t arrival = 0;
    bool operator==(const SeatInput&) const = default;
};

/// The controls without the buttons that the level has no use for. A state does not remember those, so
/// a client could not tell that they were held.
constexpr Control within_level(const Level& level, Control control) {
    control.buttons &= level.buttons;
    return control;
}

/// The binary form of an `input` message.
void append_input(Bytes& out, const SeatInput& input);
std::optional<SeatInput> read_input(std::string_view bytes);

class InputQueue {
public:
    /// With room for what a person sends. Only a burst makes it grow.
    InputQueue() { inputs_.reserve(8); }

    /// False if the queue is full. Moves that would land on the same tick take one place between them.
    bool push(const SeatInput& input);

    /// Takes the inputs that are due, up to the first that changes a button from `held`, and gives the last.
    std::optional<SeatInput> take(Tick tick, Buttons held);

    /// Drops what the server says that it has applied, and returns the last move among it.
    std::optional<Move> forget_through(std::uint64_t seq);
    /// Keeps the inputs, but as nobody's: a new connection numbers its own from the start.
    void disown();

    [[nodiscard]] std::size_t size() const { return inputs_.size(); }
    void clear() { inputs_.clear(); }

private:
    std::vector<SeatInput> inputs_;
};

}  // namespace undercooked
