// What happens on the floor by itself: spills and gates.
#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

void enter_spill(Books& books, const Event& event, Cell cell) {
    auto& spills = books.kept.hazards.spills;
    Spill* const spill = std::ranges::find(spills, cell, &Spill::cell);
    const bool known = spill != spills.end();
    const bool due =
        books.level.hazards.max_spill_interval_ticks > 0 && books.now >= books.kept.hazards.next_spill_at;
    if (event.type == EventType::spilled) {
        books.require(known && spill->wet_at == books.now, event, "nothing has dripped there for its time");
    } else if (event.type == EventType::spill_dried) {
        if (books.require(known && spill->dry_at == books.now, event, "no spill there has had its time")) {
            spills.erase(spill);
        }
    } else if (books.require(!known && spills.size() < max_spills && due &&
                                 books.level.grid[cell.y][cell.x] == TileSpec{Terrain::floor},
                             event, "none is due, or that is no bare, dry floor")) {
        const Tick wet_at = books.now + warning_ticks;
        spills.push_back({cell, wet_at, wet_at + books.kept.tuning.spill_ticks});
    }
}

bool warns_now(const Books& books, const Gate& gate) {
    const auto [open, closed, offset] = gate.schedule;
    return (books.now + offset) % (open + closed) == open - warning_ticks;
}

/// That a gate then stands as its schedule says is for `no_deadlock` to see.
void enter_gate(Books& books, const Event& event, Cell cell) {
    const auto& gates = books.level.gates;
    const Gate* const gate = std::ranges::find(gates, cell, &Gate::cell);
    if (!books.require(gate != gates.end(), event, "there is no gate")) {
        return;
    }
    const std::uint32_t bit = 1U << (gate - gates.begin());
    std::uint32_t& closed = books.kept.hazards.closed_gates;
    if (event.type == EventType::gate_warned) {
        books.require(warns_now(books, *gate), event, "it is not about to close");
    } else if (books.require(((closed & bit) != 0) == (event.type == EventType::gate_opened), event,
                             "it stood so already")) {
        closed ^= bit;
    }
}

}  // namespace

void enter_on_floor(Books& books, const Event& event) {
    (event.type <= EventType::spill_dried ? enter_spill : enter_gate)(books, event, tile_of(event));
}

void expect_floor_notices(Books& books) {
    for (const Spill& spill : books.kept.hazards.spills) {
        if (spill.wet_at == books.now) {
            books.expect_somewhere({.type = EventType::spilled, .subject = subject_of(spill.cell)});
        }
    }
    for (const Gate& gate : books.level.gates) {
        if (warns_now(books, gate)) {
            books.expect_somewhere({.type = EventType::gate_warned, .subject = subject_of(gate.cell)});
        }
    }
}

}  // namespace undercooked::check
