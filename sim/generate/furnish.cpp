// Puts fixtures where cooks can reach them, and tries again until the planner agrees that the kitchen works.
#include <algorithm>

#include "sim/generate/draws.hpp"
#include "sim/generate/shell.hpp"
#include "sim/plan/flow.hpp"
#include "sim/plan/route.hpp"

namespace undercooked {
namespace {

struct Furniture {
    FixtureKind kind;
    /// Every kitchen has one, and at most this many.
    int most;
    bool may_be_walked_on = false;
};

/// Counters come with the shell, and there is a shelf for each ingredient.
constexpr std::array furniture{
    Furniture{FixtureKind::chop_board, 2},  Furniture{FixtureKind::stove, 3},
    Furniture{FixtureKind::prep, 2},        Furniture{FixtureKind::sink, 2, true},
    Furniture{FixtureKind::trash, 2, true}, Furniture{FixtureKind::serve, 2, true},
};

/// After this many failures the shape gives way to open rooms, and then to ones with space for any menu.
constexpr int tries_per_shape = 40;

/// Fixtures stay within this many tiles of some one spot, or food would spoil on its way across a huge room.
constexpr int farthest_apart = 10;

class Furnisher {
public:
    Furnisher(Level& level, Random& random) : level_(level), floor_(level), random_(random) {
        spots_ = cells_where(level, [&](Cell cell) {
            return !std::ranges::contains(level.starts, cell) && borders(cell, no_node);
        });
        mix(random, spots_);
        const Cell middle = spots_.empty() ? Cell{} : spots_.front();
        std::erase_if(spots_, [&](Cell cell) {
            return std::max(std::abs(cell.x - middle.x), std::abs(cell.y - middle.y)) > farthest_apart;
        });
    }

    /// Returns false if the room ran out.
    bool furnish() {
        bool fits = true;
        for (const Node room : rooms()) {
            fits &= place({FixtureKind::trash, 1, true}, 0, room);
        }
        for (ItemId item = 0; item < static_cast<ItemId>(level_.items.size()); ++item) {
            fits &= place({FixtureKind::spawn_shelf, 1}, item);
        }
        for (const Furniture& piece : furniture) {
            fits &= piece.kind == FixtureKind::trash || place(piece);
        }
        for (const Furniture& piece : furniture) {
            // The greater of two draws, as fixtures of one kind can get in each other's way.
            const int first_draw = random_.below(piece.most);
            for (int more = std::max<int>(first_draw, random_.below(piece.most));
                 more > 0 && has_spare_spots(); --more) {
                place(piece);
            }
        }
        return fits;
    }

private:
    [[nodiscard]] std::vector<Node> rooms() const {
        std::vector<Node> found;
        for (const Cell start : level_.starts) {
            if (const Node room = floor_[floor_.at(start)].room; !std::ranges::contains(found, room)) {
                found.push_back(room);
            }
        }
        return found;
    }

    /// Whether a cook in that room, or with `no_node` in any, can stand beside the tile.
    [[nodiscard]] bool borders(Cell cell, Node room) const {
        return std::ranges::any_of(four_ways, [&](Cell way) {
            const Node node = floor_.at(cell + way);
            return node != no_node && (room == no_node || floor_[node].room == room);
        });
    }

    /// A few stay counters.
    [[nodiscard]] bool has_spare_spots() const {
        return std::ranges::count_if(spots_, [&](Cell cell) { return level_.tile(cell).blocks; }) > 2;
    }

    bool place(const Furniture& piece, ItemId item = 0, Node room = no_node) {
        const bool solid = !piece.may_be_walked_on || !one_in(random_, 3);
        const auto spot = std::ranges::find_if(
            spots_, [&](Cell cell) { return level_.tile(cell).blocks == solid && borders(cell, room); });
        if (spot == spots_.end()) {
            return false;
        }
        level_.grid[spot->y][spot->x] = {Terrain::floor, piece.kind, item, solid && piece.may_be_walked_on};
        spots_.erase(spot);
        return true;
    }

    Level& level_;
    Floor floor_;
    Random& random_;
    std::vector<Cell> spots_;
};

}  // namespace

bool works(const Level& level) {
    const Access access(level, max_cooks);
    return access.users(FixtureKind::trash) == first_seats(max_cooks) &&
           access.users(FixtureKind::sink) != 0 &&
           access.all(FixtureKind::stove).size() == level.stoves.size() &&
           std::ranges::all_of(level.orders.menu, [&](RecipeId recipe) {
               return can_make(level, access, level.recipes[recipe]) &&
                      stays_fresh(level, access, level.recipes[recipe]);
           });
}

void lay_out(Level& level, Shape shape, Random& random) {
    for (int tries = 0;; ++tries) {
        draw_shell(level,
                   tries < tries_per_shape       ? shape
                   : tries < 2 * tries_per_shape ? Shape::open
                                                 : Shape::huge,
                   random);
        level = build_level(level);
        if (level.starts.size() == max_cooks && Furnisher(level, random).furnish()) {
            level = build_level(level);
            if (works(level)) {
                return;
            }
        }
    }
}

}  // namespace undercooked
