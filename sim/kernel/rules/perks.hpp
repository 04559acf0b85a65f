// In an endless shift, each step up in score deals three perk cards, of which the crew keeps one.
#pragma once

#include "sim/kernel/random.hpp"
#include "sim/kernel/rules/chop_board.hpp"

namespace undercooked::rules {

struct StatLimit {
    std::int16_t Tuning::* field;
    /// The best that it can get.
    std::int16_t best;
    bool rises;
};

/// By `PerkStat`.
inline constexpr std::array<StatLimit, 11> stat_limits{{
    {&Tuning::top_speed, max_stride, true},
    {&Tuning::acceleration, max_acceleration, true},
    {&Tuning::chop_percent, 20, false},
    {&Tuning::cook_percent, 20, false},
    {&Tuning::wash_ticks, 5, false},
    {&Tuning::burn_after_ticks, 1200, true},
    {&Tuning::deadline_percent, 200, true},
    {&Tuning::points_percent, 300, true},
    {&Tuning::extra_plates, 20, true},
    {&Tuning::stun_ticks, 2, false},
    {&Tuning::dash_heat, 10, false},
}};
static_assert(stat_limits.size() == enumerator_count<PerkStat>);

/// Work that the new tuning would already have finished is left one tick from done.
inline void cap_progress(Substep now) {
    for (std::size_t id = 0; id < now.state.fixtures.size(); ++id) {
        Fixture& fixture = now.state.fixtures[id];
        if (fixture.progress > 0) {
            const Tick needed = now.level.fixtures[id].kind == FixtureKind::chop_board
                                    ? chop_ticks_of(now.level, now.state, fixture.food)
                                    : now.state.tuning.wash_ticks;
            fixture.progress = static_cast<std::int16_t>(std::min<Tick>(fixture.progress, needed - 1));
        }
    }
}

inline void pick_perk(Substep now, std::uint8_t index) {
    State& state = now.state;
    const Perk perk = now.level.shift.perks[index];
    const StatLimit limit = stat_limits[static_cast<std::size_t>(perk.stat)];
    const std::int16_t plates_before = state.tuning.extra_plates;
    std::int16_t& stat = state.tuning.*limit.field;
    stat = static_cast<std::int16_t>(limit.rises ? std::min<int>(stat + perk.amount, limit.best)
                                                 : std::max<int>(stat - perk.amount, limit.best));
    state.clean_plates += state.tuning.extra_plates - plates_before;
    cap_progress(now);
    ++state.shift.tiers[index];
    state.shift.offer.clear();
    now.emit({.type = EventType::perk_picked, .subject = index});
}

/// Fills the table with cards that are not on it, not banished and not at their top tier.
[[gnu::noinline]] inline void deal(Substep now) {
    Shift& shift = now.state.shift;
    const auto& perks = now.level.shift.perks;
    FixedVector<std::uint8_t, max_perks> deck;
    for (std::uint8_t index = 0; index < static_cast<std::uint8_t>(perks.size()); ++index) {
        if (shift.tiers[index] < perks[index].tiers && (shift.banished >> index & 1) == 0 &&
            std::ranges::find(shift.offer, index) == shift.offer.end()) {
            deck.push_back(index);
        }
    }
    while (shift.offer.size() < offer_size && !deck.empty()) {
        std::uint8_t* card = &deck[Random(now.state.seed, "perk", ++shift.dealt).below(deck.size())];
        shift.offer.push_back(*card);
        deck.erase(card);
    }
    if (!shift.offer.empty()) {
        shift.picks_at = now.state.tick + now.level.shift.pick_ticks;
        now.emit({.type = EventType::perks_offered});
    }
}

[[gnu::noinline]] inline void obey(Substep now, Command command) {
    Shift& shift = now.state.shift;
    const auto card_from = [&](Command first) {
        return static_cast<std::size_t>(static_cast<int>(command) - static_cast<int>(first));
    };
    if (card_from(Command::pick_1) < shift.offer.size()) {
        pick_perk(now, shift.offer[card_from(Command::pick_1)]);
    } else if (card_from(Command::banish_1) < shift.offer.size() &&
               shift.banishes_used < now.level.shift.banishes) {
        std::uint8_t* card = &shift.offer[card_from(Command::banish_1)];
        ++shift.banishes_used;
        shift.banished |= 1 << *card;
        now.emit({.type = EventType::perk_banished, .subject = *card});
        shift.offer.erase(card);
        deal(now);
    } else if (command == Command::reroll && shift.rerolls_used < now.level.shift.rerolls) {
        ++shift.rerolls_used;
        shift.offer.clear();
        deal(now);
    } else if (now.state.tick >= shift.picks_at) {
        pick_perk(now, shift.offer[0]);
    }
}

/// A step that is reached while cards are on the table waits its turn.
inline void run_perks(Substep now, Command command) {
    Shift& shift = now.state.shift;
    if (!shift.offer.empty()) {
        obey(now, command);
    } else if (now.level.shift.endless() &&
               now.state.score >= now.level.shift.score_of_step(shift.step + 1)) {
        ++shift.step;
        deal(now);
    }
}

}  // namespace undercooked::rules
