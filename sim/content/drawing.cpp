// A tile is three characters wide, which is about square in a terminal and leaves room for a mark.
#include "sim/content/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/content/lettering.hpp"
#include "sim/content/names.hpp"
#include "sim/content/text.hpp"
#include "sim/kernel/result.hpp"
#include "sim/plan/access.hpp"

namespace undercooked {
namespace {

constexpr std::size_t key_width = 100;

class Canvas {
public:
    explicit Canvas(const std::vector<std::u32string>& rows) {
        for (const std::u32string& row : rows) {
            std::u32string& line = lines_.emplace_back();
            for (const char32_t tile : row) {
                line += {U' ', tile, U' '};
            }
        }
    }

    /// Column -1 is before the tile's own character and 1 after it. Off the map, nothing is drawn.
    void put(Cell cell, int column, char character) {
        if (static_cast<std::size_t>(cell.y) < lines_.size() && static_cast<std::size_t>(cell.x) < width()) {
            lines_[cell.y][3 * cell.x + 1 + column] = static_cast<unsigned char>(character);
        }
    }

    [[nodiscard]] std::string text() const {
        std::string text = " y\\x";
        for (std::size_t x = 0; x < width(); ++x) {
            text += fmt::format("{:>3}", x);
        }
        for (std::size_t y = 0; y < lines_.size(); ++y) {
            text += fmt::format("\n{:>3}  {}", y, utf8(lines_[y]));
            text.erase(text.find_last_not_of(' ') + 1);
        }
        return text + "\n";
    }

private:
    [[nodiscard]] std::size_t width() const { return lines_.empty() ? 0 : lines_[0].size() / 3; }

    std::vector<std::u32string> lines_;
};

std::string key_text(const Kitchen& kitchen, const Legend& legend, const std::string& last_entry) {
    std::string text;
    std::string line;
    const auto add = [&](const std::string& entry) {
        if (line.size() + entry.size() > key_width) {
            text += std::exchange(line, "") + "\n";
        }
        line += "  " + printable(entry);
    };
    for (const auto& [character, tile] : legend) {
        if (tile.kind != FixtureKind::none || tile.surface != Surface::none) {
            const bool shelf = tile.kind == FixtureKind::spawn_shelf;
            add(fmt::format("{} {}{}", utf8(character), shelf ? item_id(kitchen, tile.item) : kind_name(tile),
                            tile.surface == Surface::conveyor ? fmt::format(" {}", name_of(tile.way)) : ""));
        }
    }
    add(last_entry);
    return text + line + "\n";
}

std::string food_text(const Kitchen& kitchen, const Food& food, Tick now) {
    if (food.empty()) {
        return "nothing";
    }
    const int quality = food.quality_at(now);
    return fmt::format("{}{} ({})", portions_text(kitchen, food.portions), food.plated ? " on a plate" : "",
                       quality == 0 ? "spoiled" : fmt::format("quality {}%", quality * 100 / full_quality));
}

std::string cook_text(const Kitchen& kitchen, const State& state, Seat seat) {
    std::string text =
        fmt::format("  cook {} at ({:.3f}, {:.3f}) facing {}, holding {}", seat,
                    tiles_of(state.position[seat].x), tiles_of(state.position[seat].y),
                    facing_name(state.aim[seat]), food_text(kitchen, state.cooks[seat].hand, state.tick));
    if (state.working_at[seat] != no_fixture) {
        text += fmt::format(", working at fixture {}", state.working_at[seat]);
    }
    if (state.stunned_until[seat] > state.tick) {
        text += fmt::format(", stunned until tick {}", state.stunned_until[seat]);
    }
    if (const Dash& dash = state.hazards.dashes[seat]; dash.cool_at > state.tick) {
        text +=
            fmt::format(", {} until tick {}",
                        dash.stalled_until > state.tick ? "overheated" : "warm from dashing", dash.cool_at);
    }
    return text + "\n";
}

std::string fixture_text(const Kitchen& kitchen, const State& state, std::size_t index) {
    const FixtureSpec& spec = kitchen.level.fixtures[index];
    const Fixture& fixture = state.fixtures[index];
    std::string text = fmt::format("  fixture {}, {} at ({}, {}): {}", index, name_of(spec.kind), spec.cell.x,
                                   spec.cell.y, food_text(kitchen, fixture.food, state.tick));
    if (fixture.phase != StovePhase::idle) {
        text += fmt::format(", {}", name_of(fixture.phase));
    }
    if (fixture.cooked_at != 0) {
        text += fmt::format(", done at tick {}", fixture.cooked_at);
    }
    if (fixture.progress != 0) {
        text += fmt::format(", {} ticks of work done", fixture.progress);
    }
    return text + "\n";
}

/// Marks each hazard with a `!` before its tile, and returns a line on each.
std::string draw_hazards(const Kitchen& kitchen, const State& state, Canvas& canvas) {
    std::string text;
    const auto add = [&](Cell cell, std::string_view noun, const std::string& more) {
        canvas.put(cell, -1, '!');
        text += fmt::format("  {} at ({}, {}){}\n", noun, cell.x, cell.y, more);
    };
    for (const Spill& spill : state.hazards.spills) {
        add(spill.cell, "spill", fmt::format(", wet from tick {} to {}", spill.wet_at, spill.dry_at));
    }
    for (const Fire& fire : state.hazards.fires) {
        add(fixture_cell(kitchen, fire.fixture), fire.lit() ? "fire" : "smoke",
            fmt::format(", alight from tick {}", fire.lit_at));
    }
    for (const Gate& gate : kitchen.level.gates) {
        if (gate_closed_at(kitchen.level, state, gate.cell)) {
            add(gate.cell, "closed gate", "");
        }
    }
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if (const Flight& flight = state.hazards.flights[seat]; !flight.food.empty()) {
            add(cell_of(flight.position), "throw",
                fmt::format(" by cook {}: {}", seat, food_text(kitchen, flight.food, state.tick)));
        }
    }
    return text;
}

std::string shift_text(const Kitchen& kitchen, const Shift& shift) {
    std::string text = fmt::format("  shift step {}", shift.step);
    for (std::size_t perk = 0; perk < max_perks; ++perk) {
        if (shift.tiers[perk] > 0) {
            text += fmt::format(", {} at tier {}", perk_name(kitchen, perk).id, shift.tiers[perk]);
        }
    }
    for (std::size_t card = 0; card < shift.offer.size(); ++card) {
        text += fmt::format("; card {} is {}", card + 1, perk_name(kitchen, shift.offer[card]).id);
    }
    return printable(text) + "\n";
}

}  // namespace

std::string portions_text(const Kitchen& kitchen, const Portions& portions) {
    std::vector<std::string> parts;
    for (const auto& [portion, count] : counted_portions(portions)) {
        parts.push_back(fmt::format("{}{} {}", count > 1 ? fmt::format("{} ", count) : "",
                                    name_of(portion.form), printable(item_id(kitchen, portion.item))));
    }
    return fmt::format("{}", fmt::join(parts, " + "));
}

std::string draw_kitchen(const Kitchen& kitchen) {
    const Lettering lettering = letter_grid(kitchen);
    Canvas canvas(lettering.rows);
    for (std::size_t seat = 0; seat < kitchen.level.starts.size(); ++seat) {
        canvas.put(kitchen.level.starts[seat], 0, static_cast<char>('1' + seat));
    }
    return canvas.text() + key_text(kitchen, lettering.legend, "1-4 starts");
}

std::string draw_reach(const Kitchen& kitchen) {
    const Level& level = kitchen.level;
    const Access access(level, static_cast<int>(level.starts.size()));
    Canvas canvas(letter_grid(kitchen).rows);
    std::vector<Seats> zones;
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            const Seats walkers = access.walkers({x, y});
            const Tile& tile = level.tile({x, y});
            if (tile.fixture != no_fixture) {
                canvas.put({x, y}, 1,
                           access.users(tile.fixture) == 0 ? '!'
                           : access.bridges(tile.fixture)  ? '+'
                                                           : ' ');
            } else if (walkers != 0) {
                const auto zone = std::ranges::find(zones, walkers) - zones.begin();
                zones.resize(std::max<std::size_t>(zones.size(), zone + 1), walkers);
                canvas.put({x, y}, 0, static_cast<char>('a' + zone));
            }
        }
    }
    std::string text = canvas.text();
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
        text += fmt::format("  {} floor in reach from start", static_cast<char>('a' + zone));
        for (int seat = 0; seat < max_cooks; ++seat) {
            text += (zones[zone] & seat_bit(seat)) != 0 ? fmt::format(" {}", seat + 1) : "";
        }
        text += "\n";
    }
    return text +
           "  . floor that no cook can reach  ! fixture that no cook can reach  + shared between cooks kept "
           "apart\n";
}

std::string draw_kitchen(const Kitchen& kitchen, const State& state) {
    const Lettering lettering = letter_grid(kitchen);
    Canvas canvas(lettering.rows);
    std::string details = fmt::format(
        "  tick {}: {}, {} s left, score {} of {}, streak {}, served {}, missed {}, plates {} clean and {} "
        "dirty\n",
        state.tick, name_of(state.verdict), seconds_of(ticks_left(state)), state.score, state.target,
        state.streak, state.served, state.missed, state.clean_plates, state.dirty_plates);
    const std::string hazards = draw_hazards(kitchen, state, canvas);
    for (Seat seat = 0; seat < std::min<int>(state.crew, max_cooks); ++seat) {
        const Cell cell = cell_of(state.position[seat]);
        const Cell step = facing_of(state.aim[seat]);
        canvas.put(cell, 0, static_cast<char>('0' + seat));
        canvas.put(cell, step.x < 0 ? -1 : 1, step.x != 0 ? "< >"[step.x + 1] : "^ v"[step.y + 1]);
        details += cook_text(kitchen, state, seat);
    }
    for (std::size_t index = 0; index < state.fixtures.size(); ++index) {
        if (state.fixtures[index] != Fixture{}) {
            canvas.put(kitchen.level.fixtures[index].cell, 1, '*');
            details += fixture_text(kitchen, state, index);
        }
    }
    for (const Order& order : state.orders) {
        details += fmt::format("  order {}: {}{}, due at tick {}\n", order.number,
                               order.banquet != 0 ? "a banquet's " : "",
                               printable(recipe_id(kitchen, order.recipe)), order.expires_at);
    }
    details += hazards + (kitchen.level.shift.endless() ? shift_text(kitchen, state.shift) : "");
    const std::string marks = hazards.empty() ? "0-3 cooks  * in use" : "0-3 cooks  * in use  ! hazard";
    return canvas.text() + key_text(kitchen, lettering.legend, marks) + "\n" + details;
}

}  // namespace undercooked
