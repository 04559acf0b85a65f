#include "sim/generate/shell.hpp"

#include "sim/generate/draws.hpp"

namespace undercooked {
namespace {

struct Proportions {
    /// With the border.
    Cell least;
    Cell most;
    /// At most this percentage of the inside is obstacles.
    int clutter;
};

/// By `Shape`.
constexpr std::array<Proportions, 5> proportions_by_shape{{{{4, 5}, {6, 6}, 0},
                                                           {{6, 5}, {11, 8}, 12},
                                                           {{7, 5}, {11, 7}, 5},
                                                           {{6, 5}, {10, 9}, 35},
                                                           {{20, 20}, {max_side, max_side}, 12}}};

constexpr TileSpec bare_counter{.terrain = Terrain::floor, .kind = FixtureKind::counter};

/// Counters are rationed, to leave room under the cap for the fixtures that come later.
TileSpec obstacle(int wall_percent, int& counters_left, Random& random) {
    if (counters_left == 0 || random.below(100) < wall_percent) {
        return {.terrain = one_in(random, 5) ? Terrain::none : Terrain::wall};
    }
    --counters_left;
    return bare_counter;
}

}  // namespace

void draw_shell(LevelSpec& level, Shape shape, Random& random) {
    const Proportions& size = proportions_by_shape[static_cast<std::size_t>(shape)];
    const bool largest = shape == Shape::huge && one_in(random, 2);
    level.width = largest ? size.most.x : random.between(size.least.x, size.most.x);
    level.height = largest ? size.most.y : random.between(size.least.y, size.most.y);
    level.grid = {};

    const int clutter = random.between(size.clutter / 2, size.clutter);
    const int wall_percent = any_of(random, {0, 15, 50});
    // Gaps in the border let cooks walk along the very edge of the map.
    const int gap_percent = shape != Shape::split && (one_in(random, 4) || largest) ? 25 : 0;
    const int divide = shape == Shape::split ? random.between(3, level.width - 4) : -1;
    int counters_left = max_fixtures - 2 * max_side;
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            const bool border = x == 0 || y == 0 || x == level.width - 1 || y == level.height - 1;
            const bool blocked = x == divide || random.below(100) < (border ? 100 - gap_percent : clutter);
            level.grid[y][x] = blocked ? obstacle(wall_percent, counters_left, random) : bare_floor;
        }
    }

    std::vector<Cell> free =
        cells_where(level, [&](Cell at) { return level.grid[at.y][at.x] == bare_floor; });
    mix(random, free);
    level.starts.clear();
    for (const Cell start : std::span(free).first(std::min<std::size_t>(free.size(), max_cooks))) {
        level.starts.push_back(start);
    }
}

}  // namespace undercooked
