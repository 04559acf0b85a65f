// A perk is data: a stat of the tuning, an amount, and the words on its card.
#include "sim/content/shift_file.hpp"

#include <fmt/core.h>

#include "sim/content/json_writer.hpp"
#include "sim/content/names.hpp"
#include "sim/content/recipe_book.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

constexpr int longest_step = 1'000'000'000;
constexpr int most_amount = 1000;
constexpr std::size_t longest_card = 200;

void review_perk(Value entry, Kitchen& kitchen, Review& review) {
    entry.with_keys({"id", "name", "blurb", "stat", "amount", "tiers"});
    const std::string id = review.text(entry["id"], 1, longest_id);
    if (std::ranges::contains(kitchen.perk_names, id, &PerkName::id)) {
        review.breach(Rule::references, entry["id"], in_quotes(id) + " is the id of an earlier perk");
    }
    kitchen.perk_names.push_back(
        {id, review.text(entry["name"], 1, longest_name), review.text(entry.find("blurb"), 0, longest_card)});
    kitchen.level.shift.perks.push_back(
        {.amount = static_cast<std::int16_t>(review.integer(entry["amount"], 1, most_amount)),
         .stat = read_enum<PerkStat>(entry["stat"]),
         .tiers = static_cast<std::uint8_t>(review.integer_or(entry.find("tiers"), 0, UINT8_MAX, 1))});
}

void review_banquet(Value banquet, ShiftRules& rules, Review& review) {
    banquet.with_keys({"interval_s", "deadline_s", "size", "bonus"});
    rules.banquet_interval_ticks = review.ticks(banquet["interval_s"], longest_time_s);
    rules.banquet_deadline_ticks = review.ticks(banquet["deadline_s"], longest_time_s);
    if (rules.banquet_deadline_ticks > rules.banquet_interval_ticks) {
        review.breach(Rule::ranges, banquet["deadline_s"],
                      "must be at most interval_s, as there is one banquet at a time");
        rules.banquet_deadline_ticks = rules.banquet_interval_ticks;
    }
    rules.banquet_size = review.integer(banquet["size"], 2, max_banquet);
    rules.banquet_bonus = review.integer(banquet["bonus"], 0, most_points);
}

std::string perk_json(const Perk& perk, const PerkName& name) {
    JsonObject object;
    object.text("id", name.id).text("name", name.name);
    if (!name.blurb.empty()) {
        object.text("blurb", name.blurb);
    }
    return object.text("stat", name_of(perk.stat))
        .number("amount", perk.amount)
        .number("tiers", perk.tiers)
        .line();
}

}  // namespace

void review_shift(Value shift, Kitchen& kitchen, Review& review) {
    if (!shift) {
        return;
    }
    shift.with_keys(
        {"first_step", "step_growth", "haste_percent", "pick_s", "rerolls", "banishes", "banquet", "perks"});
    ShiftRules& rules = kitchen.level.shift;
    rules.first_step = review.integer(shift["first_step"], 1, longest_step);
    rules.step_growth = review.integer_or(shift.find("step_growth"), 0, longest_step, 0);
    rules.haste_percent = review.integer_or(shift.find("haste_percent"), 0, 100, 0);
    rules.pick_ticks = review.ticks(shift["pick_s"], longest_time_s);
    rules.rerolls = review.integer_or(shift.find("rerolls"), 0, UINT8_MAX, 0);
    rules.banishes = review.integer_or(shift.find("banishes"), 0, UINT8_MAX, 0);
    if (const Value banquet = shift.find("banquet")) {
        review_banquet(banquet, rules, review);
    }
    for (const Value perk : review.list(shift.find("perks"), 0, max_perks, "perks")) {
        review_perk(perk, kitchen, review);
    }
}

void review_highest_score(Value shift, const LevelSpec& level, Review& review) {
    const ShiftRules& rules = level.shift;
    if (!rules.endless()) {
        return;
    }
    std::int64_t base = 0;
    for (const RecipeId recipe : level.orders.menu) {
        base = std::max<std::int64_t>(base, level.recipes[recipe].base_score);
    }
    const std::int64_t ticks = level.time_ticks + most_overtime_ticks;
    const std::int64_t banquets = rules.banquet_interval_ticks > 0 ? ticks / rules.banquet_interval_ticks : 0;
    const Tick shortest_interval =
        percent_of(level.orders.min_interval_ticks, rules.haste_percent > 0 ? 25 : 100);
    // A dish takes four presses and a wash, so not even four cooks serve one every other tick.
    const std::int64_t dishes =
        std::min(ticks / 2, ticks / shortest_interval + 1 + banquets * rules.banquet_size);
    // Streak and time each add a half, and perks can treble the base.
    const std::int64_t highest = dishes * 7 * base + std::min(banquets, dishes / 2) * rules.banquet_bonus;
    if (highest > INT32_MAX) {
        review.breach(Rule::ranges, shift,
                      fmt::format("a perfect crew could pass the highest score, {}; lower the points, or "
                                  "shorten time_s",
                                  INT32_MAX));
    }
}

std::string shift_json(const Kitchen& kitchen) {
    const ShiftRules& rules = kitchen.level.shift;
    JsonObject object;
    object.number("first_step", rules.first_step)
        .number("step_growth", rules.step_growth)
        .number("haste_percent", rules.haste_percent)
        .number("pick_s", seconds_of(rules.pick_ticks))
        .number("rerolls", rules.rerolls)
        .number("banishes", rules.banishes);
    if (rules.banquet_interval_ticks > 0) {
        JsonObject banquet;
        banquet.number("interval_s", seconds_of(rules.banquet_interval_ticks))
            .number("deadline_s", seconds_of(rules.banquet_deadline_ticks))
            .number("size", rules.banquet_size)
            .number("bonus", rules.banquet_bonus);
        object.raw("banquet", banquet.line());
    }
    std::vector<std::string> perks;
    for (std::size_t index = 0; index < rules.perks.size(); ++index) {
        perks.push_back(perk_json(rules.perks[index], perk_name(kitchen, index)));
    }
    return object.raw("perks", json_lines(perks)).lines();
}

}  // namespace undercooked
