#include "sim/kernel/level.hpp"

namespace undercooked {
namespace {

bool tile_blocks(TileSpec tile) {
    const bool walk_on = tile.kind == FixtureKind::none || tile.kind == FixtureKind::sink ||
                         tile.kind == FixtureKind::trash || tile.kind == FixtureKind::serve;
    return tile.terrain != Terrain::floor || tile.solid || !walk_on;
}

Corner corner_at(const Level& level, Cell vertex) {
    Corner corner;
    for (const Cell tile : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
        if (level.tile(vertex + tile - Cell{1, 1}).blocks) {
            corner.along_x = static_cast<std::int16_t>(corner.along_x | corner_bit(tile.x == 1, tile.y == 1));
            corner.along_y = static_cast<std::int16_t>(corner.along_y | corner_bit(tile.y == 1, tile.x == 1));
        }
    }
    return corner;
}

void lay_floor(Level& level, Cell cell, TileSpec drawn) {
    level.moving_floor |= drawn.surface == Surface::ice || drawn.surface == Surface::conveyor;
    Point& floor = level.floors[cell.y * max_side + cell.x];
    if (drawn.surface == Surface::ice) {
        floor = {icy_floor, icy_floor};
    } else if (drawn.surface == Surface::conveyor) {
        const Cell way = step_of(drawn.way);
        floor = {static_cast<std::int16_t>(way.x), static_cast<std::int16_t>(way.y)};
    } else if (drawn.surface == Surface::gate) {
        level.gates.push_back({cell, level.hazards.gate_schedules[drawn.link]});
    } else if (drawn.surface == Surface::portal) {
        floor = {portal_floor, portal_floor};
        level.portals.push_back({cell, cell});
        for (Portal& earlier : level.portals) {
            if (level.grid[earlier.cell.y][earlier.cell.x].link == drawn.link) {
                std::swap(earlier.twin, level.portals[level.portals.size() - 1].twin);
            }
        }
    }
}

void lay_tile(Level& level, Cell cell) {
    const TileSpec drawn = level.grid[cell.y][cell.x];
    Tile& tile = level.tiles[Level::index_of(cell)];
    tile.blocks = tile_blocks(drawn);
    tile.wall = drawn.terrain == Terrain::wall;
    level.plain &= drawn.surface == Surface::none;
    if (drawn.kind == FixtureKind::none) {
        tile.surface = drawn.surface;
        return lay_floor(level, cell, drawn);
    }
    tile.fixture = static_cast<FixtureId>(level.fixtures.size());
    level.fixtures.push_back({.cell = cell, .kind = drawn.kind, .item = drawn.item});
}

void list_fixture(Level& level, FixtureId id) {
    FixtureSpec& fixture = level.fixtures[id];
    const TileSpec drawn = level.grid[fixture.cell.y][fixture.cell.x];
    if (drawn.kind == FixtureKind::stove) {
        level.stoves.push_back(id);
    } else if (drawn.kind == FixtureKind::chop_board) {
        level.chop_boards.push_back(id);
    } else if (drawn.surface == Surface::conveyor) {
        const FixtureId next = level.tile(fixture.cell + step_of(drawn.way)).fixture;
        if (next != no_fixture && level.fixtures[next].kind == FixtureKind::counter) {
            fixture.feeds = next;
            level.conveyors.push_back(id);
        }
    }
}

}  // namespace

Level build_level(const LevelSpec& spec) {
    Level level;
    static_cast<LevelSpec&>(level) = spec;
    level.plain = spec.hazards == HazardRules{} && !spec.shift.endless();
    level.buttons =
        act_button | (spec.hazards.dash ? dash_button : 0) | (spec.hazards.throwing ? throw_button : 0);
    for (int y = 0; y < spec.height; ++y) {
        for (int x = 0; x < spec.width; ++x) {
            lay_tile(level, {x, y});
        }
    }
    for (std::size_t id = 0; id < level.fixtures.size(); ++id) {
        list_fixture(level, static_cast<FixtureId>(id));
    }
    for (int y = 0; y <= spec.height; ++y) {
        for (int x = 0; x <= spec.width; ++x) {
            level.corners[y * vertex_stride + x] = corner_at(level, {x, y});
        }
    }
    return level;
}

}  // namespace undercooked
