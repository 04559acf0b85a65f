// Each change is tried and then judged by sim/plan, so none can take away what a recipe needs.
#include "sim/content/import/fitting.hpp"

#include <fmt/core.h>

#include <bit>
#include <tuple>

#include "sim/content/import/tiles.hpp"
#include "sim/plan/flow.hpp"
#include "sim/plan/route.hpp"

namespace undercooked {
namespace {

using Menu = FixedVector<RecipeId, max_recipes>;

/// Enough for a trash for every cook, and a sink.
constexpr int most_widenings = max_cooks + 1;

Access full_access(const Level& level) {
    return {level, static_cast<int>(level.starts.size())};
}

Menu makeable(const Level& level, int crew) {
    const Access access(level, crew);
    Menu menu;
    for (const RecipeId recipe : level.orders.menu) {
        if (can_make(level, access, level.recipes[recipe]) &&
            stays_fresh(level, access, level.recipes[recipe])) {
            menu.push_back(recipe);
        }
    }
    return menu;
}

void seat_starts(Level& level, const std::vector<LayoutStart>& starts, unsigned chosen) {
    level.starts.clear();
    for (std::size_t index = 0; index < starts.size(); ++index) {
        if ((chosen >> index & 1U) != 0) {
            level.starts.push_back(starts[index].cell);
        }
    }
}

/// Seats the largest crew that can make any soup, and of those the earliest that can make the most. Cuts
/// the menu to what it can make.
void choose_crew(Level& level, const std::vector<LayoutStart>& starts, std::vector<std::string>& notes) {
    Menu best;
    unsigned best_crew = 0;
    for (int size = max_cooks; size > 0 && best.empty(); --size) {
        for (unsigned crew = 1; crew < 1U << starts.size() && best != level.orders.menu; ++crew) {
            if (std::popcount(crew) != size) {
                continue;
            }
            seat_starts(level, starts, crew);
            if (const Menu menu = makeable(level, size); menu.size() > best.size()) {
                best = menu;
                best_crew = crew;
            }
        }
    }
    seat_starts(level, starts, best_crew);
    level.orders.menu = best;
    for (std::size_t index = 0, seat = 0; index < starts.size(); ++index) {
        const char digit = starts[index].digit;
        if ((best_crew >> index & 1U) == 0) {
            notes.push_back(fmt::format("left out start {}: {}", digit,
                                        level.starts.size() == max_cooks ? "a crew is four at most"
                                                                         : "with it, no soup can be made"));
        } else if (digit != static_cast<char>('0' + ++seat)) {
            notes.push_back(fmt::format("start {} is now start {}", digit, seat));
        }
    }
}

/// The fixtures that `seat` can use, those that would be missed least first.
std::vector<FixtureId> spare_fixtures(const Level& level, const Access& access, int seat,
                                      FixtureKind wanted) {
    const Cell prep = level.fixtures[access.all(FixtureKind::prep).front()].cell;
    const auto loss = [&](FixtureId id) {
        const FixtureSpec& fixture = level.fixtures[id];
        // A counter with floor on two sides is a short cut even within one room.
        const auto sides = std::ranges::count_if(
            four_ways, [&](Cell way) { return access.walkers(fixture.cell + way) != 0; });
        const int to_prep = std::abs(fixture.cell.x - prep.x) + std::abs(fixture.cell.y - prep.y);
        return std::tuple(fixture.kind != FixtureKind::counter, access.bridges(id),
                          -std::popcount(access.users(id)), sides,
                          wanted == FixtureKind::sink ? to_prep : -to_prep, id);
    };
    std::vector<FixtureId> ids;
    for (const FixtureSpec& fixture : level.fixtures) {
        const FixtureId id = level.tile(fixture.cell).fixture;
        if ((access.users(id) & seat_bit(seat)) != 0 && fixture.kind != FixtureKind::trash) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids, {}, loss);
    return ids;
}

/// The sizes of crew that can make the whole menu, which was cut to what the full crew can.
std::vector<int> crews_able(const Level& level) {
    std::vector<int> crews{static_cast<int>(level.starts.size())};
    for (int crew = 1; crew < crews.front(); ++crew) {
        if (makeable(level, crew) == level.orders.menu) {
            crews.push_back(crew);
        }
    }
    return crews;
}

/// Turns a fixture that `seat` can use, and that none of `able_crews` needs, into a solid one of `kind`.
bool make_room_for(Level& level, const std::vector<int>& able_crews, FixtureKind kind, int seat,
                   std::vector<std::string>& notes) {
    for (const FixtureId id : spare_fixtures(level, full_access(level), seat, kind)) {
        const FixtureSpec old = level.fixtures[id];
        LevelSpec spec = static_cast<const LevelSpec&>(level);
        spec.grid[old.cell.y][old.cell.x] = {.terrain = Terrain::floor, .kind = kind, .solid = true};
        const Level trial = build_level(spec);
        if (std::ranges::all_of(able_crews,
                                [&](int crew) { return makeable(trial, crew) == spec.orders.menu; })) {
            notes.push_back(fmt::format("turned the {} at row {}, column {} into a {}", name_of(old.kind),
                                        old.cell.y + 1, old.cell.x + 1, name_of(kind)));
            level = trial;
            return true;
        }
    }
    return false;
}

/// Gives the start of a cook beside whom there was no room, if there was one.
std::optional<Cell> add_trashes_and_sink(Level& level, std::vector<std::string>& notes) {
    const int crew = static_cast<int>(level.starts.size());
    const std::vector<int> able_crews = crews_able(level);
    for (int seat = 0; seat < crew; ++seat) {
        if ((full_access(level).users(FixtureKind::trash) & seat_bit(seat)) == 0 &&
            !make_room_for(level, able_crews, FixtureKind::trash, seat, notes)) {
            return level.starts[seat];
        }
    }
    // The earlier the seat, the smaller the crews that have the sink.
    for (int seat = 0; seat < crew; ++seat) {
        if (make_room_for(level, able_crews, FixtureKind::sink, seat, notes)) {
            return std::nullopt;
        }
    }
    return level.starts[0];
}

std::string why_no_soup(const std::vector<std::string>& rows) {
    for (const auto& [letter, name] : {std::pair{'P', "pot"}, {'D', "dishes"}, {'S', "serving point"}}) {
        if (std::ranges::none_of(rows, [c = letter](const std::string& row) { return row.contains(c); })) {
            return fmt::format("no soup can be made: there is no {} ({})", letter, name);
        }
    }
    return "no soup on the menu can be made: the cooks cannot bring its ingredients to a pot, the dishes "
           "and a serving point, even over counters, before it spoils";
}

}  // namespace

std::expected<Level, std::string> fit_layout(std::vector<std::string> rows, const LevelSpec& level,
                                             std::vector<std::string>& notes) {
    for (int widenings = 0;; ++widenings) {
        std::vector<std::string> changes;
        LevelSpec spec = level;
        if (!lay_tiles(rows, spec, changes)) {
            return std::unexpected(
                fmt::format("has more than the limit of {} fixtures, counters aside", max_fixtures));
        }
        Level fitted = build_level(spec);
        choose_crew(fitted, layout_starts(rows), changes);
        if (fitted.orders.menu.empty()) {
            return std::unexpected(why_no_soup(rows));
        }
        const std::optional<Cell> cramped = add_trashes_and_sink(fitted, changes);
        if (!cramped) {
            notes.insert(notes.end(), changes.begin(), changes.end());
            return fitted;
        }
        if (widenings == most_widenings || fitted.width == max_side) {
            return std::unexpected(fmt::format(
                "the cook at row {} has no counter to spare for a trash or a sink", cramped->y + 1));
        }
        rows = widened(std::move(rows), cramped->x);
        notes.push_back(fmt::format("added a column after column {}, to make room for a trash or a sink",
                                    cramped->x + 1));
    }
}

}  // namespace undercooked
