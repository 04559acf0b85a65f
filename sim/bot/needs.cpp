#include "sim/bot/needs.hpp"

#include <bit>

namespace undercooked::bot {
namespace {

Stock stock_on(const Scene& scene, FixtureId id) {
    const Food& food = scene.fixture(id).food;
    const FixtureKind kind = scene.kind(id);
    Stock stock{.at = id, .plated = food.plated, .portions = food.portions};
    const bool in_station = kind == FixtureKind::stove || kind == FixtureKind::chop_board;
    for (int slot = 0; in_station && slot < count_of(food.portions); ++slot) {
        stock.portions[slot].form = kind == FixtureKind::stove ? Form::cooked : Form::chopped;
    }
    return stock;
}

void foresee(const Scene& scene, Stock& stock) {
    if (stock.holder == no_seat ? scene.kind(stock.at) == FixtureKind::prep : !scene.is_bot(stock.holder)) {
        return;
    }
    Portion portion = stock.portions[0];
    const bool takes_stations = stock.portions[1].form == Form::none && !stock.plated;
    for (Portion& next : stock.becomes) {
        next = portion;
        portion.form = next_form(scene.level.items[portion.item], portion.form);
        if (!takes_stations || portion.form == Form::none) {
            return;
        }
    }
}

/// People cannot be counted on, so the food in their hands is left out, unless it is a finished dish.
void take_stock(const Scene& scene, Stocks& stocks) {
    stocks.clear();
    for (Seat seat = 0; seat < scene.state->crew; ++seat) {
        const Food& hand = scene.hand(seat);
        if (scene.usable(hand) && (scene.is_bot(seat) || hand.plated)) {
            stocks.push_back({.holder = seat, .plated = hand.plated, .portions = hand.portions});
        }
    }
    for (const Fixture& fixture : scene.state->fixtures) {
        if (fixture.food.empty()) [[likely]] {
            continue;
        }
        const auto id = static_cast<FixtureId>(&fixture - scene.state->fixtures.begin());
        if (scene.usable(fixture.food) && scene.access.receivers(id) != 0) {
            stocks.push_back(stock_on(scene, id));
        }
    }
    for (Stock& stock : stocks) {
        foresee(scene, stock);
    }
}

int passes_left(const Scene& scene, const Stock& stock, const Leg& leg) {
    if (stock.holder != no_seat) {
        return leg.passes[stock.holder];
    }
    const Seats seats = takers(scene, stock.at, leg);
    return seats == 0 ? no_way : leg.passes[std::countr_zero(seats)];
}

/// All four slots in a few instructions, as this is asked of every food for every dish.
bool has_portion(const Portions& portions, Portion portion) {
    const auto slots = std::bit_cast<std::array<std::uint16_t, max_portions>>(portions);
    const auto wanted = std::bit_cast<std::uint16_t>(portion);
    return slots[0] == wanted || slots[1] == wanted || slots[2] == wanted || slots[3] == wanted;
}

int stations_left(const Item& item, Form form, Form wanted) {
    return form == wanted ? 0 : 1 + int{next_form(item, form) != wanted};
}

/// Falls with each station entered, each pass made, and each pick-up.
int rank_of(int stations, int passes, const Stock& stock) {
    return 16 * stations + 2 * passes + (stock.holder == no_seat ? 1 : 0);
}

/// Lists the needs of one project.
class Gathering {
public:
    Gathering(const Scene& scene, Stocks& stocks, Needs& needs, Project project, std::uint8_t index)
        : scene_(scene), stocks_(stocks), needs_(needs), project_(project), index_(index) {}

    /// `owns_prep` is false while an older project, or a finished dish, has the prep.
    void list(bool owns_prep) {
        missing_ = scene_.level.recipes[project_.recipe].portions;
        if (owns_prep) {
            count_pile();
        }
        const std::size_t first = needs_.size();
        for (int stations = 0; stations <= 2; ++stations) {
            while (missing_[0].form != Form::none && claim_best(stations)) {
            }
        }
        for (const Portion portion : used(missing_)) {
            fetch(portion);
        }
        for (Need* need = needs_.begin() + first; need != needs_.end(); ++need) {
            need->more_to_cook = more_to_cook_;
            std::rotate(std::ranges::upper_bound(needs_.begin() + first, need, need->rank, {}, &Need::rank),
                        need, need + 1);
        }
    }

private:
    void count_pile() {
        const Food& pile = scene_.fixture(project_.prep).food;
        const std::optional<Portions> rest = without(missing_, pile.portions);
        if (pile.empty() || (rest && scene_.usable(pile))) {
            missing_ = *rest;
            open_prep_ = project_.prep;
        }
        if (open_prep_ == no_fixture || missing_[0].form == Form::none) {
            const bool no_plate = !pile.plated && scene_.state->clean_plates == 0;
            needs_.push_back({.kind = no_plate ? NeedKind::wash : NeedKind::plate, .at = project_.prep});
        }
    }

    static Portions made_of(const Stock& stock, int stations) {
        return stations == 0 ? stock.portions : Portions{stock.becomes[stations]};
    }

    /// Takes the stock that is furthest on, of those that this many stations make into something missing.
    bool claim_best(int stations) {
        Stock* best = nullptr;
        Need need{.rank = rank_of(stations, no_way, {.holder = 0})};
        for (Stock& stock : stocks_) {
            const Portion first = stock.becomes[stations];
            if (first.form == Form::none || !has_portion(missing_, first) ||
                (stock.portions[1].form != Form::none && !without(missing_, stock.portions))) {
                continue;
            }
            const Leg leg =
                leg_toward(scene_.level, scene_.access, stock.portions[0], first.form, project_.prep);
            if (const int rank = rank_of(stations, passes_left(scene_, stock, leg), stock);
                rank < need.rank) {
                best = &stock;
                need = {.holder = stock.holder,
                        .at = stock.at,
                        .portions = stock.portions,
                        .leg = leg,
                        .rank = rank};
            }
        }
        if (best == nullptr) {
            return false;
        }
        const Portions made = made_of(*best, stations);
        missing_ = *without(missing_, made);
        add(need, stations > 0 ? made[0] : Portion{});
        stocks_.erase(best);
        return true;
    }

    void fetch(Portion wanted) {
        const Leg leg =
            leg_toward(scene_.level, scene_.access, {wanted.item, Form::raw}, wanted.form, project_.prep);
        const int stations = stations_left(scene_.level.items[wanted.item], Form::raw, wanted.form);
        add({.kind = NeedKind::fetch,
             .portions = {Portion{wanted.item, Form::raw}},
             .leg = leg,
             .rank = rank_of(stations, no_way, {})},
            wanted);
    }

    void add(Need need, Portion to_make) {
        need.project = index_;
        need.prep = open_prep_;
        needs_.push_back(need);
        more_to_cook_ |= to_make.form == Form::cooked;
    }

    const Scene& scene_;
    Stocks& stocks_;
    Needs& needs_;
    Project project_;
    std::uint8_t index_;
    Portions missing_{};
    FixtureId open_prep_ = no_fixture;
    bool more_to_cook_ = false;
};

/// Lists the finished dishes that `wanted(portions)` accepts, and takes them out of stock.
template <class Wanted>
void list_dishes(const Scene& scene, Stocks& stocks, Needs& needs, bool ordered, Wanted wanted) {
    for (Stock* stock = stocks.begin(); stock != stocks.end();) {
        const Leg leg = stock->plated ? leg_to_window(scene.access) : Leg{};
        if (stock->plated && passes_left(scene, *stock, leg) != no_way && wanted(stock->portions)) {
            needs.push_back({.holder = stock->holder, .at = stock->at, .leg = leg, .ordered = ordered});
            stocks.erase(stock);
        } else {
            ++stock;
        }
    }
}

}  // namespace

Seats takers(const Scene& scene, FixtureId at, const Leg& leg) {
    Seats seats = 0;
    int fewest = no_way - 1;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if ((scene.access.receivers(at) & seat_bit(seat)) != 0 && leg.passes[seat] <= fewest) {
            seats = (leg.passes[seat] < fewest ? 0 : seats) | seat_bit(seat);
            fewest = leg.passes[seat];
        }
    }
    return seats;
}

void list_needs(Scene& scene, Projects& projects, Stocks& stocks, Needs& needs) {
    take_stock(scene, stocks);
    needs.clear();
    OpenOrders orders(scene);
    list_dishes(scene, stocks, needs, true, [&](const Portions& dish) { return orders.claim(dish); });
    const std::span<const Need> dishes = needs;
    start_projects(scene, projects, orders);

    for (std::uint8_t index = 0; index < static_cast<std::uint8_t>(projects.size()); ++index) {
        const Project& project = projects[index];
        const bool owns_prep = std::ranges::find(projects, project.prep, &Project::prep) == &project &&
                               !std::ranges::contains(dishes, project.prep, &Need::at);
        Gathering(scene, stocks, needs, project, index).list(owns_prep);
        if (scene.state->clean_plates == index) {
            needs.push_back({.kind = NeedKind::wash});
        }
    }
    list_dishes(scene, stocks, needs, false, [&](const Portions& dish) {
        return needs.size() < Needs::capacity &&
               std::ranges::any_of(
                   scene.level.orders.menu,
                   [&](RecipeId recipe) { return scene.level.recipes[recipe].portions == dish; });
    });
}

}  // namespace undercooked::bot
