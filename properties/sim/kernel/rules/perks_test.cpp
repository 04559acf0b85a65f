// Each step up in an endless shift deals three perk cards.
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/hostile_rules.hpp"

namespace undercooked::drawn {
namespace {

const std::vector<Perk> deck{{10, PerkStat::top_speed, 1},
                             {10, PerkStat::wash_ticks, 1},
                             {2, PerkStat::extra_plates, 1},
                             {50, PerkStat::points_percent, 1}};

/// The cards are dealt at tick 1.
Scene offered(const std::vector<Perk>& perks, const Rows& rows = {"1"}) {
    Scene scene(rows, endless(perks));
    return scene.with_score(100).wait(1);
}

Scene holding_perk(PerkStat stat, std::int16_t amount, const Rows& rows) {
    return offered({{amount, stat, 1}}, rows).command(Command::pick_1).wait(1);
}

TEST(Perks, AreDealtAtEachStepAndOneOfferAtATime) {
    Scene scene({"1"}, endless(deck));
    EXPECT_FALSE(scene.with_score(99).wait(1).saw(EventType::perks_offered));
    scene.with_score(449).wait(5).command(Command::pick_1).wait(5).command(Command::pick_1).wait(5);
    EXPECT_THAT(scene.ticks_of(EventType::perks_offered), ElementsAre(2, 8));
    EXPECT_EQ(scene.with_score(450).wait(1).state().shift.offer.size(), 2U);
}

TEST(Perks, KeepsTheCardThatIsPicked) {
    for (const Command command : {Command::pick_1, Command::pick_2, Command::pick_3}) {
        Scene scene = offered(deck);
        const std::uint8_t card =
            scene.state().shift.offer[static_cast<int>(command) - static_cast<int>(Command::pick_1)];
        EXPECT_THAT(scene.command(command).wait(9).events(EventType::perk_picked),
                    ElementsAre(Event{.tick = 2, .type = EventType::perk_picked, .subject = card}));
        EXPECT_EQ(scene.state().shift.tiers[card], 1);
    }
}

TEST(Perks, PicksTheFirstCardWhenTheCountdownEnds) {
    Scene scene = offered({deck[0], deck[1]});
    const std::uint8_t first = scene.state().shift.offer[0];
    scene.command(Command::pick_3).wait(1).command(Command::banish_3).wait(250);
    EXPECT_THAT(scene.events(EventType::perk_picked),
                ElementsAre(Event{.tick = 201, .type = EventType::perk_picked, .subject = first}));
}

TEST(Perks, RerollsAndBanishesAsOftenAsAllowed) {
    Scene scene = offered(deck);
    const std::uint8_t unwanted = scene.state().shift.offer[1];
    for (const Command command : {Command::banish_2, Command::banish_1, Command::reroll, Command::reroll}) {
        scene.command(command).wait(1);
    }
    EXPECT_THAT(scene.ticks_of(EventType::perks_offered), ElementsAre(1, 2, 4));
    EXPECT_THAT(scene.events(EventType::perk_banished),
                ElementsAre(Event{.tick = 2, .type = EventType::perk_banished, .subject = unwanted}));
    EXPECT_THAT(scene.state().shift.offer,
                testing::AllOf(testing::SizeIs(3), testing::Not(testing::Contains(unwanted))));
    EXPECT_EQ(scene.state().shift.picks_at, 204);
}

TEST(Perks, RunOutAtTheirTopTier) {
    Scene scene = offered({{20, PerkStat::top_speed, 2}});
    scene.with_score(9000).wait(600);
    EXPECT_EQ(scene.ticks_of(EventType::perk_picked).size(), 2U);
    EXPECT_EQ(scene.state().tuning.top_speed, 200);
}

TEST(Perks, ChangeTheRulesThatTheyName) {
    auto chop =
        holding_perk(PerkStat::chop_percent, 25, {"1", "B"}).holding(food({raw(tomato)})).hold().wait(40);
    EXPECT_THAT(chop.ticks_of(EventType::chopped), ElementsAre(2 + 23));
    auto cook =
        holding_perk(PerkStat::cook_percent, 999, {"1", "S"}).holding(food({raw(rice)})).hold().wait(40);
    EXPECT_THAT(cook.ticks_of(EventType::cooked), ElementsAre(3 + 16));
    EXPECT_EQ(holding_perk(PerkStat::extra_plates, 2, {"1"}).state().clean_plates, 4);
    EXPECT_EQ(holding_perk(PerkStat::deadline_percent, 10, {"1"}).wait(28).state().orders[0].expires_at,
              30 + 1320);
    auto tips = holding_perk(PerkStat::points_percent, 100, {"1", "w"})
                    .holding(dish({cooked(rice)}))
                    .with_order(rice_bowl);
    // 200 × 799/800 × 1.1 × (1 + 1199/2400) = 329.496
    EXPECT_EQ(tips.press().points, 329);
}

TEST(Perks, LeaveWorkThatIsUnderWayOneTickFromDone) {
    auto chop =
        offered({{50, PerkStat::chop_percent, 1}}, {"1", "B"}).holding(food({raw(tomato)})).hold().wait(20);
    EXPECT_THAT(chop.command(Command::pick_1).wait(9).ticks_of(EventType::chopped), ElementsAre(23));
    auto wash = offered({{20, PerkStat::wash_ticks, 1}}, {"1", "k"}).with_dirty_plates(1).hold().wait(20);
    EXPECT_THAT(wash.command(Command::pick_1).wait(9).ticks_of(EventType::washed), ElementsAre(23));
}

}  // namespace
}  // namespace undercooked::drawn
