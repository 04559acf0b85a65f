// Gets the bot's cooks to their fixtures, a tile each, without jamming.
//
// A cook walks downhill to its fixture, and steps round whoever is in the way. One who cannot is given
// the right of way until it arrives: it follows a route from `Passing`, and the others make room.
#pragma once

#include "sim/bot/scene.hpp"

namespace undercooked::bot {

class Traffic {
public:
    explicit Traffic(Scene& scene);

    /// Decides each cook's next node. Returns false if a cook cannot get to its fixture at all, which
    /// means that cooks have squeezed past each other and `Access` is out of date. If `wary`, a cook
    /// who is fetching a cooked batch gives way to nobody who is not.
    bool steer(bool wary);

    /// The cook's own node, to stay, or a neighbour of it.
    [[nodiscard]] Node next(Seat seat) const { return walkers_[seat].next; }
    /// Whether the cook is giving way, and so must not start or go on with any work.
    [[nodiscard]] bool giving_way(Seat seat) const { return (ordered_ & seat_bit(seat)) != 0; }

    /// Whether the cook should step about at random, because it or a cook beside it has long got no nearer
    /// to its fixture. Bodies can lock together in ways that a plan made of whole tiles never undoes.
    [[nodiscard]] bool must_mill_about(Seat seat) const;

private:
    struct Walker {
        Node next = no_node;
        FixtureId fixture = no_fixture;
        /// The nearest that it has been to the fixture, and the ticks since.
        int fewest_steps = 0;
        Tick stalled = 0;
        Tick blocked = 0;
        /// Last step first.
        FixedVector<Node, 16> detour;
    };

    [[nodiscard]] Seats on(Node node) const;
    [[nodiscard]] bool claimed(Node node) const;
    void order(Seat seat, Node to);
    bool file_toward(Node hole, Node from);

    void unstack();
    void yield_to_people();

    bool grant_right_of_way();
    bool review_right_of_way(bool wary);
    bool give_lead(Seat seat);
    [[nodiscard]] Seat batch_saver() const;
    bool find_route();
    void end_right_of_way();
    bool lead();
    bool make_room(const Places& places, Stance wanted, Spread now);

    [[nodiscard]] bool may_enter(Seat seat, Node node) const;
    bool find_detour(Seat seat);
    void walk(Seat seat);

    Scene& scene_;
    PerCook<Walker> walkers_{};
    /// The cooks whose next node is settled for this tick, and those of them who were told to give way.
    Seats settled_ = 0;
    Seats ordered_ = 0;

    Seat leader_ = no_seat;
    /// Last step first, down to where the leader stands.
    std::vector<Stance> route_;
    /// By node, one more than its place in `route_`.
    std::vector<std::int16_t> on_route_;
    /// The leader's waiting and rerouting so far. Past a limit, the others in its room stand still.
    int trouble_ = 0;
    Node routed_at_ = no_node;
};

}  // namespace undercooked::bot
