// Detours: when something new happens in a round, copies of it try what could happen next. A state that took
// a thousand ticks to reach is used many times over, and its timers run out with nobody meddling.
// A copy that passes is thrown away. One that fails takes the round's place, so it replays like any other.
#pragma once

#include <memory>

#include "fuzz/rig/detours/novelty.hpp"
#include "fuzz/rig/drivers/crew.hpp"

namespace undercooked {

class Detours {
public:
    /// `trial` and `novelty` must outlive the detours. `depth` counts the detours that `trial` is inside.
    Detours(Trial& trial, Novelty& novelty, int depth = 0);
    Detours(const Detours&) = delete;
    Detours& operator=(const Detours&) = delete;
    ~Detours() = default;

    /// Call it after each substep of the trial, which it leaves either as it was, or failed.
    void explore();
    /// How many the copies have taken.
    [[nodiscard]] Tick substeps() const { return substeps_ + (deeper_ ? deeper_->substeps() : 0); }

private:
    /// Where an ambush has the cooks wait, and what they bring.
    struct Plan {
        PerCook<FixtureId> posts{};
        PerCook<bool> fetches_first{};
        /// Whether they keep fetching and pressing, which fills a fixture up.
        bool feeds = false;
        /// Whether they press as soon as they arrive, so that their work overlaps.
        bool eager = false;
        /// Whether every order's deadline is waited for.
        bool watches_orders = false;
        Tick began_at = 0;
        Tick patience = 0;
        bool gathered = false;
    };

    /// Brings about what a round may never come to by itself.
    void open_up();
    /// The detours that are each taken once, at the first event of a sort.
    void try_what_is_new(const Event& event);
    /// The detour that is taken by chance: a jostle or an ambush, as suits the event.
    void follow_up(const Event& event);

    // trips.cpp
    /// Takes the cook, with what it holds, to one fixture of each kind.
    void tour(Seat seat);
    /// Has a cook press at the fixture with an empty hand, press there with food, and throw food at it.
    void visit(FixtureId id);
    /// Has the cook bring more of what the fixture holds, until it is refused.
    void fill(Seat seat, FixtureId id);
    /// Shares the crew out among the fixtures, to press all at once.
    void rush(std::span<const FixtureId> fixtures);
    void serve_a_dish();
    /// Has two cooks set food down on the beat, on a conveyor and on the counter that it feeds.
    void load_a_conveyor();
    FixtureId shelf_for(FixtureId id);
    bool run_errand(Seat seat, Errand errand);

    // vigil.cpp
    /// Posts the cook and one more at the fixture, for a volley at each of the next timers there.
    void keep_vigil(Seat seat, FixtureId post);
    /// The same for what the cook holds, at a fixture that may take it.
    void watch_hand(Seat seat);
    void miss_the_orders();
    bool wait_until(Tick tick, Tick walks_until);

    // jostle.cpp
    /// Crowds the cooks around a point for `lead` ticks, and then tries several ways on.
    void jostle(Point focus, Tick lead);
    void enter_a_portal();
    /// Sends the crew after a cook who has gone through a portal, and who slowly makes way.
    void queue_behind(Seat traveller);

    // ambush.cpp
    /// Gathers the cooks at fixtures, and has them press on and around each timer's tick there.
    void ambush(const Event& event);
    Plan plan_ambush(const Event& event);
    std::vector<FixtureId> scene_of(const Event& event);
    Tick next_deadline(const Plan& plan);
    void send_to_post(Plan& plan, Seat seat);
    bool gather(Plan& plan);
    bool wait_for_deadline(Plan& plan);

    // bursts.cpp
    /// Bursts in which each cook stands as it is, and presses on one of the next three ticks or not at all.
    void volley(const Trial& from);
    /// One burst of random input, which mostly heads for `focus`, or half of it for the twin of a portal
    /// there.
    void scrum(const Trial& from, Point focus, Tick length);
    /// One in which all head straight there.
    void converge(const Trial& from, Point focus, Tick length);
    /// One in which all walk very slowly, and so stop just short of any edge and just past it.
    void creep(const Trial& from);
    template <class NextControl>
    void burst(const Trial& from, Tick length, NextControl next_control);

    /// Starts the branch from the trial, with the crew at rest. Returns false if the trial has failed.
    bool branch_off();
    /// Each takes a substep, and returns whether the copy can go on. The branch's may start deeper detours.
    bool advance(Trial& copy);
    bool advance_branch();
    /// The same, with the crew's next controls.
    bool drive_branch();

    [[nodiscard]] const Level& level() const { return trial_->round().level(); }

    Trial* trial_;
    Novelty* novelty_;
    int depth_;
    /// The copy that walks and waits, and the copy of either that takes a few ticks of input.
    Trial branch_;
    Trial burst_;
    /// Drives `branch_`.
    Crew crew_;
    Random random_;
    std::unique_ptr<Detours> deeper_;
    Tick substeps_ = 0;
};

/// Enough to cross a small kitchen.
inline constexpr Tick walk_ticks = 25;
/// A volley starts this long before a deadline, so that its presses come a tick early, on time and late.
inline constexpr Tick volley_lead_ticks = 2;

}  // namespace undercooked
