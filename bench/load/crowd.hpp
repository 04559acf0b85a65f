// All the load client's players, taking their turns on one thread.
#pragma once

#include <queue>

#include "bench/load/load_player.hpp"

namespace undercooked {

class Crowd {
public:
    Crowd(Dialect dialect, std::uint16_t port, int changes_per_s)
        : dialect_(dialect), port_(port), changes_per_s_(changes_per_s) {}

    /// Adds rooms while the others play on, and returns once every room is in a round.
    void grow_to(int rooms);
    void play_for(Micros span_us);

    [[nodiscard]] int rooms() const { return static_cast<int>(players_.size()) / max_cooks; }
    [[nodiscard]] Traffic traffic() const;

private:
    /// When, and whose.
    using Turn = std::pair<Micros, std::size_t>;

    void take_due_turns();

    Dialect dialect_;
    std::uint16_t port_;
    int changes_per_s_;
    Random random_{1};
    std::vector<std::unique_ptr<LoadPlayer>> players_;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
};

}  // namespace undercooked
