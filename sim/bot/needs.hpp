// What has to happen next in the kitchen, most urgent first, worked out afresh from the state.
//
// Food is matched to dishes anew each time, so it does not matter who made it or where it was left. Every
// move of a food makes its need more urgent, and a need may clear less urgent food out of its way; so
// the first need always gets on, and the bot cannot go round in circles.
#pragma once

#include "sim/bot/projects.hpp"

namespace undercooked::bot {

enum class NeedKind : std::uint8_t {
    /// Take a food along its next leg.
    carry,
    /// The same, for a portion that is still on its shelf.
    fetch,
    /// Plate a pile, to serve it or to be rid of it.
    plate,
    wash,
};

struct Need {
    NeedKind kind = NeedKind::carry;
    /// Where the food is: in a hand or on a fixture.
    Seat holder = no_seat;
    FixtureId at = no_fixture;
    Portions portions{};
    Leg leg;
    /// Its project's place in the list.
    std::uint8_t project = 0;
    /// Where the last leg ends. None while the prep is taken, and for a dish that nobody has ordered.
    FixtureId prep = no_fixture;
    bool ordered = false;
    /// For a batch on a stove: whether another portion of its dish is still to be cooked.
    bool more_to_cook = false;
    /// Within a project, lower comes first.
    int rank = 0;
};

/// Each project has at most a plate, a wash and its portions; each order one dish; then some spare dishes.
using Needs = FixedVector<Need, std::size_t{max_cooks} * (max_portions + 2) + max_live_orders + max_orders>;

/// A food that no need has claimed yet.
struct Stock {
    Seat holder = no_seat;
    FixtureId at = no_fixture;
    bool plated = false;
    /// As they will be when they leave their station.
    Portions portions{};
    /// Its first portion after no, one and two more stations; none if it cannot be carried through them.
    std::array<Portion, 3> becomes{};
};
using Stocks = FixedVector<Stock, max_fixtures + max_cooks>;

/// Of the cooks who can take food that lies at `at`, those who have the fewest passes to make along `leg`;
/// none if it has no way.
Seats takers(const Scene& scene, FixtureId at, const Leg& leg);

/// Also starts projects for the orders that no finished dish covers. `stocks` is only room to work in.
void list_needs(Scene& scene, Projects& projects, Stocks& stocks, Needs& needs);

}  // namespace undercooked::bot
