// Where a food should go next, given what more urgent foods have already booked.
#pragma once

#include "sim/bot/needs.hpp"

namespace undercooked::bot {

class Bookings {
public:
    Bookings(Scene& scene, const Needs& needs);

    struct Stop {
        FixtureId fixture = no_fixture;
        /// False if something less urgent must be cleared off it first.
        bool ready = false;
    };

    /// Books the best fixture for `carrier` to take the need's food to, from the fixture or hand it is in.
    Stop book(const Need& need, Seat carrier);

    /// Somewhere free that nobody needs, for what the cook holds.
    FixtureId parking(Seat seat);
    void book_parking(FixtureId id) { ++slots_[id].arrivals; }

    /// Keeps other food from being set down ahead of the food that lies on this conveyor.
    void book_conveyor(FixtureId id);

    /// Whether the need may have the fixture cleared: nothing more urgent lies on it or is coming to it.
    [[nodiscard]] bool can_clear(const Need& need, FixtureId id) const;

    /// The need whose food lies on the fixture, if any.
    [[nodiscard]] const Need* owner(FixtureId id) const;

    /// What it takes the cook to go there, in steps, less a bonus for keeping to its errand. The bonus
    /// grows with time, so that being shoved about cannot make a cook dither.
    int cost(Seat seat, FixtureId id);

    /// The cook's cheapest fixture of a kind among those that it can use and that `accept(id)`.
    template <class Accept>
    FixtureId nearest(Seat seat, FixtureKind kind, Accept accept) {
        FixtureId best = no_fixture;
        int best_cost = 0;
        for (const FixtureId id : scene_.access.all(kind)) {
            if ((scene_.access.users(id) & seat_bit(seat)) == 0 || !accept(id)) {
                continue;
            }
            if (const int id_cost = cost(seat, id); best == no_fixture || id_cost < best_cost) {
                best = id;
                best_cost = id_cost;
            }
        }
        return best;
    }

private:
    struct Slot {
        /// One more than the index of the need whose food lies here.
        std::uint8_t owner = 0;
        /// The portions on their way here, and their project.
        std::uint8_t arrivals = 0;
        std::uint8_t project = 0;
    };

    bool expects_order(const Need& need, Seat carrier, FixtureId window);
    [[nodiscard]] bool has_room(const Need& need, FixtureId id) const;
    [[nodiscard]] bool expects_other(const Need& need, FixtureId id) const;

    Scene& scene_;
    const Needs& needs_;
    std::array<Slot, max_fixtures> slots_{};
};

}  // namespace undercooked::bot
