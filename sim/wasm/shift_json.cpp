// The score's steps, the cards on the table and the critic's banquet.
#include "sim/wasm/shift_json.hpp"

#include "sim/kernel/result.hpp"
#include "sim/wasm/figures.hpp"

namespace undercooked {
namespace {

void write_numbers(JsonOut& out, std::string_view key, std::span<const std::uint8_t> numbers) {
    out.list(key, [&] {
        for (const std::uint8_t number : numbers) {
            out.number("", number);
        }
    });
}

void write_banquet(JsonOut& out, const ShiftRules& rules, const State& state, Tick now) {
    const Order* dish = std::ranges::find(state.orders, 1, &Order::banquet);
    if (dish == state.orders.end()) {
        return;
    }
    out.object("banquet", [&] {
        out.number("recipe", dish->recipe);
        out.number("size", rules.banquet_size);
        out.number("served", rules.banquet_size - std::ranges::count(state.orders, 1, &Order::banquet));
        out.number("bonus", rules.banquet_bonus);
        out.decimal("left", share(dish->expires_at - now, dish->expires_at - dish->added_at));
        out.decimal("seconds", in_seconds(dish->expires_at - now));
    });
}

}  // namespace

void write_perks(JsonOut& out, const Level& level) {
    out.objects("perks", level.shift.perks, [&](Perk perk) {
        out.word("stat", name_of(perk.stat));
        out.number("tiers", perk.tiers);
    });
}

void write_shift(JsonOut& out, const Level& level, const State& state) {
    const ShiftRules& rules = level.shift;
    const Shift& shift = state.shift;
    if (!rules.endless()) {
        return;
    }
    const Tick now = state.ends_at - ticks_left(state);
    const auto reached = static_cast<double>(rules.score_of_step(shift.step));
    const std::int64_t next = rules.score_of_step(shift.step + 1);
    out.object("shift", [&] {
        out.number("step", shift.step);
        out.number("nextAt", next);
        out.decimal("filled", share(state.score - reached, static_cast<double>(next) - reached));
        write_numbers(out, "tiers", std::span(shift.tiers).first(rules.perks.size()));
        write_numbers(out, "offer", {shift.offer.begin(), shift.offer.end()});
        out.number("dealt", shift.dealt);
        out.decimal("pickLeft", share(shift.picks_at - now, rules.pick_ticks));
        out.decimal("pickSeconds", in_seconds(shift.picks_at - now));
        out.number("rerolls", rules.rerolls - shift.rerolls_used);
        out.number("banishes", rules.banishes - shift.banishes_used);
        if (ticks_left(state) <= 0) {
            out.decimal("overtime", in_seconds(-ticks_left(state)));
        }
        write_banquet(out, rules, state, now);
    });
}

}  // namespace undercooked
