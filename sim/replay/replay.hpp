// A round as data: a kitchen, a seed and a list of inputs, of which everything else is a function.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/kernel/input.hpp"
#include "sim/plan/kitchen.hpp"

namespace undercooked {

/// One line of a replay: a cook's controls from this tick on, or else a command.
struct InputChange {
    Tick tick = 0;
    Control control;
    Seat cook = 0;
    Command command = Command::none;
    bool operator==(const InputChange&) const = default;
};

struct Replay {
    std::shared_ptr<const Kitchen> kitchen;
    std::uint64_t seed = 0;
    int cooks = 1;
    Tick ticks = 0;
    /// By tick, and within a tick in arrival order.
    std::vector<InputChange> inputs;
    /// What a recording came to: its final hash, or else the check that it failed.
    std::optional<std::uint64_t> hash;
    std::string failed_check;
    /// The build that recorded it; empty if a person wrote it.
    std::string build;
};

/// Appends the lines that make `input` again.
void record_input(std::vector<InputChange>& lines, Tick tick, const Input& input);

/// Turns lines back into each tick's input. A copy goes on from the same tick.
class InputPlayer {
public:
    /// `lines` must outlive the player.
    explicit InputPlayer(std::span<const InputChange> lines) : rest_(lines) {}

    /// Hands the lines of `tick` to `inputs`. Call it for ticks 1, 2, 3 and so on.
    void feed(Tick tick, InputBuilder& inputs);

private:
    std::span<const InputChange> rest_;
};

}  // namespace undercooked
