// Any run of visits to fixtures leaves the kernel and the model of hands holding the same things.
#include <rapidcheck/state.h>

#include "properties/sim/kernel/examples.hpp"
#include "properties/sim/kernel/hands_model.hpp"
#include "properties/support/generators.hpp"

namespace undercooked::drawn {
namespace {

/// The model has already aged its food for the coming tick.
Food aged_a_tick(const Food& food, const State& state) {
    return {.portions = food.portions,
            .quality = static_cast<std::int16_t>(food.quality_at(state.tick + 1)),
            .plated = food.plated};
}

Food as_food(const HandsModel::Load& load) {
    Food food{.quality = static_cast<std::int16_t>(load.quality), .plated = load.plated};
    std::ranges::copy(load.parts, food.portions.begin());
    return food;
}

void assert_same_holdings(const HandsModel& model, const State& state) {
    for (const int seat : {0, 1}) {
        RC_ASSERT(aged_a_tick(state.cooks[seat].hand, state) == as_food(model.hands[seat]));
    }
    for (const auto& [letter, load] : model.on) {
        RC_ASSERT(aged_a_tick(state.fixtures[fixture_letters.find(letter)].food, state) == as_food(load));
    }
    RC_ASSERT(state.clean_plates == model.clean_plates);
    RC_ASSERT(state.wasted == model.wasted);
    RC_ASSERT(state.served == model.served);
    RC_ASSERT(state.orders.size() == model.rail.size());
    RC_ASSERT(!testing::Test::HasFailure());
}

/// One cook presses at some fixtures in turn, each time holding the button and then resting.
struct Errand : rc::state::Command<HandsModel, Scene> {
    int seat = *any_between(0, 1);
    // Chance alone seldom cooks anything, so most stops are stretches of a recipe.
    std::string stops =
        *rc::gen::element<std::string>("T", "L", "R", "N", "=", "B", "S", "P", "k", "x", "w", "RS", "TB",
                                       "BS", "PP", "TBBS", "SPPw", "xRSSPPwk", "xLBBPNPPw");
    int held = *rc::gen::element(1, 7, 8, 19, 29, 30, 30, 45);
    int rest = *rc::gen::weightedElement<int>({{6, 1}, {2, 51}, {1, 130}});

    void apply(HandsModel& model) const override {
        for (const char fixture : stops) {
            model.visit(seat, fixture, held);
            model.idle(rest);
        }
    }

    void run(const HandsModel& before, Scene& scene) const override {
        HandsModel model = before;
        for (const char fixture : stops) {
            const HandsModel::Answer expected = model.visit(seat, fixture, held);
            model.idle(rest);
            scene.standing_at(1000 * static_cast<int>(fixture_letters.find(fixture)) + 500, 1500, seat);
            scene.standing_at(500, 500, 1 - seat).hold(seat).wait(held).release(seat).wait(rest);
            RC_ASSERT(scene.answer(seat).type == expected.type);
            RC_ASSERT(scene.answer(seat).reason == expected.reason);
            assert_same_holdings(model, scene.state());
        }
    }

    void show(std::ostream& out) const override {
        out << "cook " << seat << " visits " << stops << ", holding for " << held << " and resting for "
            << rest;
    }
};

RC_GTEST_PROP(HandsModel, AgreesAfterEveryPress, ()) {
    Scene scene({"12", std::string(fixture_letters.size(), '.'), std::string(fixture_letters)},
                [](LevelSpec& spec) {
                    spec.orders = {spec.orders.menu, 250, 250, 300, 4, 10};
                    spec.time_ticks = 1'000'000;
                });
    const auto errands = rc::state::gen::commands(HandsModel{}, rc::state::gen::execOneOfWithArgs<Errand>());
    rc::state::runAll(*rc::gen::scale(0.4, errands), HandsModel{}, scene);
}

}  // namespace
}  // namespace undercooked::drawn
