#include "sim/kernel/level.hpp"

namespace undercooked {
namespace {

bool tile_blocks(TileSpec tile) {
    const bool walk_on = tile.kind == FixtureKind::none || tile.kind == FixtureKind::sink ||
                         tile.kind == FixtureKind::trash || tile.kind == FixtureKind::serve;
    return tile.terrain != Terrain::floor || tile.solid || !walk_on;
}

Corner corner_at(const Level& level, Cell vertex) {
    const auto bit = [&](Cell step, int place) { return int{level.tile(vertex + step).blocks} << place; };
    const int shared = bit({-1, -1}, 0) | bit({0, 0}, 3);
    return {.along_x = static_cast<std::int16_t>(shared | bit({-1, 0}, 1) | bit({0, -1}, 2)),
            .along_y = static_cast<std::int16_t>(shared | bit({0, -1}, 1) | bit({-1, 0}, 2))};
}

}  // namespace

Level build_level(const LevelSpec& spec) {
    Level level;
    static_cast<LevelSpec&>(level) = spec;
    for (int y = 0; y < spec.height; ++y) {
        for (int x = 0; x < spec.width; ++x) {
            const TileSpec drawn = spec.grid[y][x];
            Tile& tile = level.tiles[Level::index_of({x, y})];
            tile.blocks = tile_blocks(drawn);
            tile.wall = drawn.terrain == Terrain::wall;
            if (drawn.kind != FixtureKind::none) {
                tile.fixture = static_cast<FixtureId>(level.fixtures.size());
                level.fixtures.push_back({.cell = {x, y}, .kind = drawn.kind, .item = drawn.item});
            }
        }
    }
    for (int y = 0; y <= spec.height; ++y) {
        for (int x = 0; x <= spec.width; ++x) {
            level.corners[y * vertex_stride + x] = corner_at(level, {x, y});
        }
    }
    return level;
}

}  // namespace undercooked
