// A saved replay must open in every later version, so it embeds all that it depends on.
#include "sim/content/replay_file.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "sim/codec/hash.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

constexpr std::array<std::pair<std::string_view, Buttons>, 3> button_keys{
    {{"act", act_button}, {"dash", dash_button}, {"throw", throw_button}}};

std::optional<std::uint64_t> read_hash(Value hash) {
    const std::optional<std::uint64_t> number = parse_digits(hash.string(), 16);
    if (hash && (!number || hash.string().size() != 16)) {
        hash.fail("expected 16 hexadecimal digits, found " + in_quotes(hash.string()));
    }
    return number;
}

InputChange read_input_line(Value line, const Replay& replay) {
    line.with_keys({"tick", "cook", "move", "act", "dash", "throw", "command"});
    InputChange change;
    change.tick = static_cast<Tick>(line["tick"].integer(1, longest_replay_ticks));
    if (const Value command = line.find("command")) {
        line.with_keys({"tick", "command"});
        change.command = read_enum(command, Command::abort);
        return change;
    }
    change.cook = static_cast<Seat>(line["cook"].integer(0, replay.cooks - 1));
    if (const Value move = line.find("move")) {
        const auto [x, y] = move.pair();
        const auto way_x = static_cast<std::int32_t>(x.integer(-INT32_MAX, INT32_MAX));
        change.control.move = Move(way_x, static_cast<std::int32_t>(y.integer(-INT32_MAX, INT32_MAX)));
    }
    for (const auto& [key, button] : button_keys) {
        change.control.buttons |= line.find(key).boolean_or(false) ? button : 0;
    }
    return change;
}

void read_inputs(Value inputs, Replay& replay) {
    const std::vector<Value> lines = inputs.items();
    replay.inputs.reserve(lines.size());
    for (const Value line : lines) {
        const InputChange change = read_input_line(line, replay);
        if (!replay.inputs.empty() && change.tick < replay.inputs.back().tick) {
            line["tick"].fail(fmt::format("{} comes after {}; lines must be in order of tick", change.tick,
                                          replay.inputs.back().tick));
        }
        if (line.failed()) {
            return;
        }
        replay.inputs.push_back(change);
    }
}

std::shared_ptr<const Kitchen> review_replay_level(Value replay, const Catalogue& catalogue, Review& review) {
    const Value level = replay["level"];
    const Value book = replay.find("recipes");
    if (book && (level.is(ValueKind::string) || level.find("recipes"))) {
        book.fail("would not be used: the level has its book already");
    }
    if (level.is(ValueKind::string)) {
        const Expected<std::shared_ptr<const Kitchen>> found = catalogue.find(level.string());
        if (!found) {
            level.fail(found.error().cause);
        }
        return found.value_or(nullptr);
    }
    const RecipeBook shared = book ? review_book(book, true, review) : catalogue.book;
    // A replay must outlive stricter rules of design. If its kitchen cannot be played, the checks say so.
    return std::make_shared<const Kitchen>(review_level_form(level, true, shared, review));
}

std::string input_line_json(const InputChange& change) {
    if (change.command != Command::none) {
        return fmt::format(R"({{"tick": {}, "command": "{}"}})", change.tick, name_of(change.command));
    }
    // A long round has a hundred thousand of these, so the formats are compiled.
    fmt::memory_buffer line;
    fmt::format_to(fmt::appender(line), FMT_COMPILE(R"({{"tick": {}, "cook": {})"), change.tick, change.cook);
    if (const Move move = change.control.move; move != Move()) {
        fmt::format_to(fmt::appender(line), FMT_COMPILE(R"(, "move": [{}, {}])"), move.x(), move.y());
    }
    for (const auto& [key, button] : button_keys) {
        if ((change.control.buttons & button) != 0) {
            fmt::format_to(fmt::appender(line), FMT_COMPILE(R"(, "{}": true)"), key);
        }
    }
    line.push_back('}');
    return fmt::to_string(line);
}

}  // namespace

std::optional<std::uint64_t> parse_seed(std::string_view digits) {
    return parse_digits(digits, 10);
}

std::uint64_t read_seed(Value seed) {
    // A bare number is read from its digits, as a double would round a large one.
    const std::string_view digits = seed.is(ValueKind::number) ? seed.number_text() : seed.string();
    const std::optional<std::uint64_t> number =
        parse_seed(digits.ends_with(".0") ? digits.substr(0, digits.size() - 2) : digits);
    if (!number) {
        seed.fail(fmt::format("expected the digits of a number from 0 to {}, found {}", UINT64_MAX,
                              in_quotes(digits)));
    }
    return number.value_or(0);
}

Replay review_replay(Value replay, const Catalogue& catalogue, Review& review,
                     std::span<const std::string_view> extra_keys) {
    require_format(replay, false);
    std::vector<std::string_view> keys{"$schema", "format", "build", "level",        "recipes", "seed",
                                       "cooks",   "ticks",  "hash",  "failed_check", "inputs"};
    keys.insert(keys.end(), extra_keys.begin(), extra_keys.end());
    replay.with_keys(keys);

    Replay result;
    result.build = replay.find("build").string();
    result.hash = read_hash(replay.find("hash"));
    result.failed_check = replay.find("failed_check").string();

    result.kitchen = review_replay_level(replay, catalogue, review);
    result.seed = read_seed(replay["seed"]);
    result.cooks = static_cast<int>(replay["cooks"].integer(1, max_cooks));
    if (!replay.failed() && review.breaches.empty()) {
        const Level& level = result.kitchen->level;
        result.cooks = static_cast<int>(replay["cooks"].integer(1, static_cast<int>(level.starts.size())));
    }
    result.ticks = static_cast<Tick>(replay["ticks"].integer(0, longest_replay_ticks));
    read_inputs(replay["inputs"], result);
    return result;
}

Expected<Replay> read_replay(std::string_view text, const std::string& file, const Catalogue& catalogue) {
    return parse_json(text, file, replay_limits).and_then([&](Document&& document) {
        Review review;
        return review.finish(document, review_replay(document.root(), catalogue, review));
    });
}

JsonObject replay_object(const Replay& replay) {
    JsonObject object;
    object.number("format", file_format);
    if (!replay.build.empty()) {
        object.text("build", replay.build);
    }
    object.raw("level", level_json(*replay.kitchen))
        .text("seed", std::to_string(replay.seed))
        .number("cooks", replay.cooks)
        .number("ticks", replay.ticks);
    if (replay.hash) {
        object.text("hash", hash_text(*replay.hash));
    }
    if (!replay.failed_check.empty()) {
        object.text("failed_check", replay.failed_check);
    }
    std::vector<std::string> lines;
    lines.reserve(replay.inputs.size());
    for (const InputChange& change : replay.inputs) {
        lines.push_back(input_line_json(change));
    }
    object.raw("inputs", json_lines(lines));
    return object;
}

std::string replay_json(const Replay& replay) {
    return replay_object(replay).lines() + "\n";
}

}  // namespace undercooked
