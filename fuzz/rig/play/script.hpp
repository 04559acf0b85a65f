// The fuzz target's input. Any bytes are a round: a kitchen, a crew and a seed, then four bytes an order.
// Orders mix raw controls with intents, so that changing one byte changes one step of a recipe.
#pragma once

#include "fuzz/rig/play/scenario.hpp"

namespace undercooked {

using Script = std::span<const std::uint8_t>;

class Scripts {
public:
    explicit Scripts(Kitchens shipped) : shipped_(std::move(shipped)) {}

    /// The script's kitchen, crew and seed, as a replay with no inputs.
    Replay opening(Script script);

    /// Plays the script on a trial that was made from its opening.
    static void play(Script script, Trial& trial);

    /// Reads the same bytes as nothing but controls, a cook and a tick at a time. This is the baseline
    /// that `./run mutants` measures scripts against.
    static void play_as_controls(Script script, Trial& trial);

private:
    struct Choice {
        std::shared_ptr<const Kitchen> kitchen;
        int smallest_crew = 0;
    };

    Kitchens shipped_;
    /// By a script's first byte, made on first use.
    std::array<Choice, 256> choices_{};
};

}  // namespace undercooked
