// A level, as the renderer and the order tickets read it.
#include "sim/wasm/kitchen_json.hpp"

#include <boost/mp11/algorithm.hpp>

#include "sim/kernel/events.hpp"
#include "sim/kernel/state.hpp"
#include "sim/wasm/figures.hpp"
#include "sim/wasm/hazard_json.hpp"
#include "sim/wasm/shift_json.hpp"

namespace undercooked {
namespace {

void write_tiles(JsonOut& out, const Level& level) {
    for (int y = 0; y < level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            out.word("", name_of(level.grid[y][x].terrain));
        }
    }
}

void write_fixture_spec(JsonOut& out, const Level& level, const FixtureSpec& fixture) {
    out.word("kind", name_of(fixture.kind));
    write_cell(out, fixture.cell);
    out.flag("solid", level.tile(fixture.cell).blocks);
    if (fixture.kind == FixtureKind::spawn_shelf) {
        out.number("item", fixture.item);
    }
}

/// The stations that a raw portion visits to become `part`, each with the form in which it arrives.
void write_steps(JsonOut& out, const Item& item, Portion part) {
    const auto write_step = [&](FixtureKind station, Form takes) {
        out.object("", [&] {
            out.word("station", name_of(station));
            out.word("takes", name_of(takes));
        });
    };
    if (part.form != Form::raw && item.chop_ticks > 0) {
        write_step(FixtureKind::chop_board, Form::raw);
    }
    if (part.form == Form::cooked) {
        write_step(FixtureKind::stove, item.form_to_cook());
    }
}

void write_recipe(JsonOut& out, const Level& level, const Recipe& recipe) {
    out.number("points", recipe.base_score);
    out.objects("parts", used(recipe.portions), [&](Portion part) {
        out.number("item", part.item);
        out.word("form", name_of(part.form));
        out.list("steps", [&] { write_steps(out, level.items[part.item], part); });
    });
}

template <class Enum>
void write_enumerators(JsonOut& out, std::string_view key) {
    out.list(key, [&] {
        boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
            [&](auto enumerator) { out.word("", enumerator.name); });
    });
}

}  // namespace

void write_kitchen(JsonOut& out, const Level& level) {
    out.object("", [&] {
        out.number("width", level.width);
        out.number("height", level.height);
        out.list("tiles", [&] { write_tiles(out, level); });
        out.objects("fixtures", level.fixtures,
                    [&](const FixtureSpec& fixture) { write_fixture_spec(out, level, fixture); });
        out.objects("recipes", level.recipes,
                    [&](const Recipe& recipe) { write_recipe(out, level, recipe); });
        write_hazard_plan(out, level);
        write_perks(out, level);
        out.list("menu", [&] {
            for (const RecipeId recipe : level.orders.menu) {
                out.number("", recipe);
            }
        });
    });
}

void write_vocabulary(JsonOut& out) {
    out.object("", [&] {
        write_enumerators<EventType>(out, "events");
        write_enumerators<Denial>(out, "denials");
        write_enumerators<FixtureKind>(out, "fixtures");
        write_enumerators<Form>(out, "forms");
        write_enumerators<StovePhase>(out, "phases");
        write_enumerators<Surface>(out, "surfaces");
        write_enumerators<PerkStat>(out, "stats");
    });
}

}  // namespace undercooked
