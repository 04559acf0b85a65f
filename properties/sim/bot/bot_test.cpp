// The bot cooks, shares work, makes way and cleans up, through ordinary inputs.
#include <gmock/gmock.h>

#include "properties/support/hostile_rules.hpp"
#include "properties/support/scene.hpp"
#include "sim/bot/bot.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked::drawn {
namespace {

void order_everything(LevelSpec& spec) {
    spec.orders.menu.push_back(soup);
    spec.orders.menu.push_back(sandwich);
    spec.orders.min_interval_ticks = spec.orders.max_interval_ticks = 60;
}

/// Has the bot play some seats from a scene, checked, while a person holds one move in seat 0.
class Service {
public:
    explicit Service(const Scene& scene, Tick ticks = 1200, Seats seats = 0b1111, Move person = {},
                     Tick hesitation = 0)
        : state(scene.state()) {
        Bot bot(scene.level(), hesitation);
        Checker checker(scene.level(), state);
        InputBuilder inputs;
        inputs.set(0, {person});
        for (Events events; ticks > 0; --ticks) {
            bot.drive(state, events, seats, inputs);
            const Input& input = inputs.next();
            step(scene.level(), state, input, events);
            log_.insert(log_.end(), events.begin(), events.end());
            if (const auto failure = checker.after_step(input, state, events)) {
                ADD_FAILURE() << failure->message;
                return;
            }
        }
    }

    [[nodiscard]] std::int64_t count(EventType type, Seat cook = no_seat) const {
        return std::ranges::count_if(log_, [&](const Event& event) {
            return event.type == type && (cook == no_seat || event.cook == cook);
        });
    }

    State state;

private:
    std::vector<Event> log_;
};

const Rows diner{"#TLRN=BB#", "S1.....2P", "S3.....4P", "#x=k==w=#"};
const Rows galley{"RS=Pwk#", "1.....x"};

TEST(Bot, MakesEveryRecipeWithEveryCookAndWastesNothing) {
    const Service shift(Scene(diner, order_everything));
    EXPECT_GE(shift.state.served, 8);
    for (const ItemId item : {tomato, lettuce, rice, bun}) {
        EXPECT_GT(shift.state.ledger[item].served, 0);
    }
    for (Seat seat = 0; seat < 4; ++seat) {
        EXPECT_GT(shift.count(EventType::picked, seat), 0);
    }
    EXPECT_EQ(shift.state.missed + shift.state.wasted + shift.count(EventType::trashed), 0);
}

TEST(Bot, IsSlowerWhenItHesitates) {
    const Scene scene(diner, order_everything);
    EXPECT_LT(Service(scene, 800, 0b1111, {}, 30).state.served, Service(scene, 800).state.served);
}

TEST(Bot, PassesFoodOverCountersAndAlongConveyors) {
    EXPECT_GE(Service(Scene({"R#SPwk", "1=2...", "x#x###"})).state.served, 4);
    EXPECT_GE(Service(Scene({"R###SPwk", "1]]=2...", "x###x###"})).state.served, 4);
}

TEST(Bot, YieldsInOneTileCorridors) {
    EXPECT_GE(Service(Scene({"###xk#####", "R1.2.3.4.P", "#S#.####w#", "###.######"}), 1500).state.served, 4);
}

TEST(Bot, WorksInALineWhereNobodyCanPass) {
    EXPECT_GE(Service(Scene({"#S=xPk#", "R1...2w"})).state.served, 4);
}

TEST(Bot, BacksAwayFromAPersonInACorridor) {
    const Scene scene({"x#####", "1.2...", "####.#"});
    const Service shift(scene, 60, 0b10, Move(100, 0));
    EXPECT_EQ(shift.state.position[0].x, 5700);
    EXPECT_EQ(cell_of(shift.state.position[1]), (Cell{4, 2}));
}

TEST(Bot, CooksAloneBesideAnIdlePerson) {
    const Service shift(Scene({"RS=Pwk#", "2.1...x", "......#"}), 1200, 0b01);
    EXPECT_GE(shift.state.cooks[0].dishes, 4);
    EXPECT_EQ(shift.count(EventType::picked, 1), 0);
}

TEST(Bot, RecoversFromAKitchenFullOfRubbish) {
    const Food rubbish = food({chopped(lettuce)}, 0);
    Scene scene(galley);
    scene.with_cooked_batch({1, 0}).wait(160).with_dirty_plates(2).holding(rubbish);
    scene.with(rubbish, {0, 0}).with(rubbish, {2, 0}).with(rubbish, {3, 0});
    EXPECT_GE(Service(scene).state.served, 3);
}

TEST(Bot, MeetsABriefOrderAtTheWindow) {
    EXPECT_GE(Service(Scene(galley, [](LevelSpec& spec) { spec.orders.deadline_ticks = 5; })).state.served,
              2);
}

TEST(Bot, CrossesIceConveyorsGatesAndPortals) {
    for (const char* way : {"1.~~~....x", "1.<<<....x", "1..G.....x", "1.O#O....x"}) {
        EXPECT_GE(Service(Scene({"RS###=Pwk#", way}), 1500).state.served, 3) << way;
    }
}

TEST(Bot, TiptoesOverSpills) {
    const Service shift(Scene(galley, spills_every(40)));
    EXPECT_GE(shift.state.served, 3);
    EXPECT_LE(shift.count(EventType::stunned), 2);
}

TEST(Bot, PutsOutAFire) {
    auto scene = Scene(galley, with_fire).with_cooked_batch({1, 0}).wait(220);
    const Service shift(scene, 60);
    EXPECT_EQ(shift.count(EventType::doused), 1);
}

TEST(Bot, DashesAndThrowsDownALongKitchen) {
    const Service shift(Scene({"R##Pwkx###", "1........S"}, both(with_dash, with_throwing)));
    EXPECT_GT(shift.count(EventType::dashed), 0);
    EXPECT_GT(shift.count(EventType::landed), 0);
    EXPECT_EQ(shift.state.wasted + shift.count(EventType::overheated), 0);
    EXPECT_GE(shift.state.served, 4);
}

}  // namespace
}  // namespace undercooked::drawn
