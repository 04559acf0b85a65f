// A round for worked examples: set a situation up, play it, and ask what happened.
//
//     auto scene = Scene({"1", "S"}).with_cooked_batch({0, 1});
//     EXPECT_FALSE(scene.wait(159).saw(EventType::burnt));
//     EXPECT_TRUE(scene.wait(1).saw(EventType::burnt));
#pragma once

#include "properties/support/drawn_kitchen.hpp"
#include "sim/check/checker.hpp"

namespace undercooked::drawn {

/// Every start has a cook, facing down. Each substep is checked, and a broken invariant fails the test,
/// except that a drawing needs no trash or sink. Setting up keeps the books, and takes no time.
class Scene {
public:
    explicit Scene(const Rows& rows, const Tweak& tweak = {}, std::uint64_t seed = 1);
    Scene(std::initializer_list<std::string> rows) : Scene(Rows(rows)) {}

    /// Fills an empty hand, or an empty fixture other than a stove.
    Scene& holding(Food held, Seat seat = 0);
    Scene& with(Food lying, Cell cell);
    /// The stove at `cell` has just finished cooking one rice.
    Scene& with_cooked_batch(Cell cell);
    /// Puts an order on the rail now, with its whole deadline left.
    Scene& with_order(RecipeId recipe);
    Scene& with_dirty_plates(int count);
    /// All of it earned by the first cook.
    Scene& with_score(int score);
    /// Sets a fixture burning, too far from any stove to spread.
    Scene& with_flames(Cell cell);
    Scene& standing_at(int x, int y, Seat seat = 0);
    Scene& facing(Cell way, Seat seat = 0);
    /// For the next `ticks` ticks.
    Scene& stunned_for(Tick ticks, Seat seat = 0);
    Scene& edit(const std::function<void(State&)>& change);

    /// Controls hold until they are set again, and arrive in the order of the calls. They take no time.
    Scene& move(int x, int y, Seat seat = 0);
    Scene& hold(Seat seat = 0);
    Scene& release(Seat seat = 0);
    Scene& abort();
    Scene& command(Command command);

    Scene& wait(Tick ticks);
    Scene& wait_until(Tick tick) { return wait(tick - state_.tick); }
    /// One tick with the button down, after one with it up if need be. Returns the primary event.
    Event press(Seat seat = 0);
    /// One tick with these buttons down; they are up again on the next.
    Scene& tap(Buttons buttons, Seat seat = 0);

    [[nodiscard]] const Level& level() const { return kitchen_->level; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Point position(Seat seat = 0) const { return state_.position[seat]; }
    [[nodiscard]] Point velocity(Seat seat = 0) const { return state_.velocity[seat]; }
    /// Food as `food` and `dish` give it: at its present quality, whatever its decay.
    [[nodiscard]] Food hand(Seat seat = 0) const;
    [[nodiscard]] Food food_at(Cell cell) const;
    [[nodiscard]] FixtureId id_at(Cell cell) const { return level().tile(cell).fixture; }
    [[nodiscard]] const Fixture& fixture(Cell cell) const { return state_.fixtures[id_at(cell)]; }

    /// Every event since the scene began.
    [[nodiscard]] const std::vector<Event>& events() const { return log_; }
    [[nodiscard]] std::vector<Event> events(EventType type) const;
    [[nodiscard]] std::vector<Tick> ticks_of(EventType type) const;
    [[nodiscard]] bool saw(EventType type) const { return !events(type).empty(); }
    /// The cook's latest primary event.
    [[nodiscard]] Event answer(Seat seat = 0) const;

private:
    /// Enters `made` in the books, and sets it decaying.
    Food issue(Food made, std::uint8_t decay);

    std::shared_ptr<const Kitchen> kitchen_;
    State state_;
    InputBuilder inputs_;
    /// Empty after an edit, which is no substep.
    std::optional<Checker> checker_;
    std::vector<Event> log_;
};

}  // namespace undercooked::drawn
