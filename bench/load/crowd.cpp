// Turns fall at uneven times, and are taken within a couple of milliseconds of them.
#include "bench/load/crowd.hpp"

#include <thread>

namespace undercooked {

void Crowd::grow_to(int rooms) {
    const Micros give_up_at = steady_now() + 30 * second_us;
    const auto all_playing = [&] {
        return std::ranges::all_of(players_, [](const auto& player) { return player->playing(); });
    };
    while (this->rooms() < rooms || !all_playing()) {
        if (steady_now() > give_up_at) {
            throw std::runtime_error("the rounds did not all start");
        }
        if (this->rooms() >= rooms) {
            play_for(tick_us);
            continue;
        }
        for (auto& player : fill_room(dialect_, port_)) {
            turns_.emplace(steady_now() + random_.below(tick_us), players_.size());
            players_.push_back(std::move(player));
        }
        take_due_turns();
    }
}

void Crowd::play_for(Micros span_us) {
    for (const Micros end = steady_now() + span_us; steady_now() < end;) {
        take_due_turns();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

void Crowd::take_due_turns() {
    for (const Micros now = steady_now(); turns_.top().first < now;) {
        const std::size_t whose = turns_.top().second;
        turns_.pop();
        turns_.emplace(players_[whose]->take_turn(now, random_, changes_per_s_), whose);
    }
}

Traffic Crowd::traffic() const {
    Traffic total;
    for (const auto& player : players_) {
        total.inputs_sent += player->traffic().inputs_sent;
        total.bytes_received += player->traffic().bytes_received;
    }
    return total;
}

}  // namespace undercooked
