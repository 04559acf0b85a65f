// What a person does unprompted: with their hands in a round, and with the screens between rounds.
#pragma once

#include "fuzz/network/script/script.hpp"
#include "sim/client/client.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked::network {

class Fingers {
public:
    Fingers(Hands hands, Random random) : hands_(hands), random_(random) {}

    /// Call it once a frame. Gives a seat of `seats` and its new controls, when they change.
    std::optional<std::pair<Seat, Control>> stir(unsigned seats, Micros now);

    PerCook<Control> held{};

private:
    Hands hands_;
    Random random_;
    Micros still_until_ = 0;
    int mashes_ = 0;
};

/// The command that brings the next round nearer, by the last `lobby` message; empty if there is none.
std::string eager_command(const Client& client, JsonSpan lobby, Random& random);

}  // namespace undercooked::network
