#include "fuzz/rig/report/explain.hpp"

#include <fmt/format.h>

#include "fuzz/rig/report/trace.hpp"
#include "sim/content/drawing.hpp"
#include "sim/content/names.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

constexpr std::size_t longest_story_lines = 30;

std::string place_text(const FixtureSpec& fixture) {
    return fmt::format("{} at ({}, {})", name_of(fixture.kind), fixture.cell.x, fixture.cell.y);
}

std::string input_text(const InputChange& line) {
    if (line.command != Command::none) {
        return fmt::format("command {}", name_of(line.command));
    }
    const Move move = line.control.move;
    std::string buttons;
    for (const auto& [button, name] :
         {std::pair(act_button, "act"), {dash_button, "dash"}, {throw_button, "throw"}}) {
        buttons += (line.control.buttons & button) != 0 ? fmt::format(", {} down", name) : "";
    }
    return fmt::format("cook {} {}{}", line.cook,
                       move == Move() ? "stands" : fmt::format("moves [{}, {}]", move.x(), move.y()),
                       buttons);
}

std::string event_text(const Kitchen& kitchen, const Event& event) {
    std::string text(name_of(event.type));
    if (event.reason != Denial::none) {
        text += fmt::format(" ({})", name_of(event.reason));
    }
    if (event.recipe != no_recipe) {
        text += " " + printable(recipe_id(kitchen, event.recipe));
    }
    if (event.points != 0) {
        text += fmt::format(" {:+}", event.points);
    }
    if (event.cook != no_seat) {
        text += fmt::format(", cook {}", event.cook);
    }
    if (event.fixture < kitchen.level.fixtures.size()) {
        text += ", " + place_text(kitchen.level.fixtures[event.fixture]);
    }
    return text;
}

/// Adds a line for each input and each event of the round's last substep.
void tell_substep(const Round& round, bool with_orders, std::vector<std::string>& story) {
    const Tick tick = round.state().tick;
    for (const InputChange& line : std::ranges::equal_range(round.lines(), tick, {}, &InputChange::tick)) {
        story.push_back(fmt::format("  {:>5}  {}\n", tick, input_text(line)));
    }
    for (const Event& event : round.events()) {
        if (with_orders || event.type != EventType::order_added) {
            story.push_back(fmt::format("  {:>5}    -> {}\n", tick, event_text(round.kitchen(), event)));
        }
    }
}

}  // namespace

std::string headline(const Failure& failure) {
    return printable(
        fmt::format("{} ({}) at tick {}: {}", failure.check, failure.clause, failure.tick, failure.message));
}

Replay survivable_part(Replay replay, const Failure& failure) {
    replay.ticks -= failure.clause.starts_with("substep") ? 1 : 0;
    return replay;
}

std::string last_substep_text(const Replay& replay) {
    const Level& level = replay.kitchen->level;
    State before = start_state(level, replay.seed, replay.cooks);
    const Round round = play(replay, [&](const Round& so_far) {
        if (!so_far.failure() && so_far.state().tick < replay.ticks) {
            before = so_far.state();
        }
    });
    std::vector<std::string> story;
    tell_substep(round, true, story);
    std::string text = draw_kitchen(round.kitchen(), round.state());
    text += fmt::format("\nIn substep {}:\n{}", round.state().tick, fmt::join(story, ""));
    for (const auto& [name, from, to] : changes_between(before, round.state())) {
        const FixtureSpec* fixture = fixture_of_field(level, name);
        text += fmt::format("         {:<36} {} -> {}{}\n", name, to_text(from), to_text(to),
                            fixture != nullptr ? "   (" + place_text(*fixture) + ")" : "");
    }
    return text;
}

std::string story_text(const Replay& replay) {
    std::vector<std::string> story;
    play(replay, [&](const Round& round) { tell_substep(round, round.state().tick == replay.ticks, story); });
    const std::size_t cut = story.size() - std::min(story.size(), longest_story_lines);
    return fmt::format("{}{}", cut > 0 ? fmt::format("  ({} earlier lines)\n", cut) : "",
                       fmt::join(std::span(story).subspan(cut), ""));
}

std::string shell_word(std::string_view text) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("_-./+,:@").contains(c);
    };
    if (!text.empty() && std::ranges::all_of(text, plain)) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}

}  // namespace undercooked
