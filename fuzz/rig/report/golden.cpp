#include "fuzz/rig/report/golden.hpp"

#include <fmt/format.h>

#include "fuzz/rig/report/trace.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

constexpr Tick most_checkpoints = 8;
constexpr Tick closest_checkpoints_ticks = 20;

Checkpoint read_checkpoint(Value object) {
    object.with_keys({"tick", "hash", "fields"});
    Checkpoint checkpoint{.tick = static_cast<Tick>(object["tick"].integer(0, longest_replay_ticks)),
                          .hash = std::string(object["hash"].string())};
    for (const auto& [name, value] : object["fields"].members()) {
        checkpoint.fields.emplace(name.string(), read_field(value));
    }
    return checkpoint;
}

std::string checkpoint_json(const Checkpoint& checkpoint) {
    JsonObject fields;
    for (const auto& [name, value] : checkpoint.fields) {
        fields.raw(name, value);
    }
    return JsonObject()
        .number("tick", checkpoint.tick)
        .text("hash", checkpoint.hash)
        .raw("fields", fields.line())
        .line();
}

std::string differences(const Checkpoint& expected, const Checkpoint& found) {
    std::map<std::string, std::string> either = expected.fields;
    either.insert(found.fields.begin(), found.fields.end());
    std::string text;
    for (const auto& [name, unused] : either) {
        const auto value_in = [&name = name](const Checkpoint& side) {
            return side.fields.contains(name) ? side.fields.at(name) : "its default";
        };
        if (value_in(expected) != value_in(found)) {
            text += printable(fmt::format("  {} is {}; the golden has {}", name, value_in(found),
                                          value_in(expected))) +
                    '\n';
        }
    }
    return text + printable(fmt::format("  the hash is {}; the golden has {}", found.hash, expected.hash)) +
           '\n';
}

}  // namespace

Expected<Golden> read_golden(std::string_view text, const std::string& file) {
    return parse_json(text, file).and_then([](Document&& document) {
        const Value object = document.root();
        require_format(object, false);
        object.with_keys({"format", "about", "reaches", "checkpoints"});
        Golden golden{.about = std::string(object["about"].string())};
        const std::vector<std::string_view> known(mark_names().begin(), mark_names().end());
        for (const Value mark : object["reaches"].items()) {
            golden.reaches.emplace_back(known[mark.one_of(known)]);
        }
        if (golden.reaches.empty()) {
            object["reaches"].fail("must name a mark, or nothing shows that the replay still tests anything");
        }
        for (const Value checkpoint : object.find("checkpoints").items()) {
            golden.checkpoints.push_back(read_checkpoint(checkpoint));
        }
        return document.finish(std::move(golden));
    });
}

std::string golden_json(const Golden& golden) {
    std::vector<std::string> reaches;
    std::ranges::transform(golden.reaches, std::back_inserter(reaches), json_string);
    std::vector<std::string> checkpoints;
    std::ranges::transform(golden.checkpoints, std::back_inserter(checkpoints), checkpoint_json);
    JsonObject object;
    object.number("format", file_format)
        .text("about", golden.about)
        .raw("reaches", json_list(reaches))
        .raw("checkpoints", json_lines(checkpoints));
    return object.lines() + '\n';
}

std::vector<Checkpoint> take_checkpoints(const Replay& replay, Trial& trial) {
    const Tick spacing = std::max(closest_checkpoints_ticks, replay.ticks / most_checkpoints + 1);
    std::vector<Checkpoint> checkpoints;
    const State& state = trial.state();
    const auto take = [&] {
        Checkpoint& checkpoint = checkpoints.emplace_back(Checkpoint{state.tick, hash_text(hash_of(state))});
        for (const FieldChange& field : changes_between({}, state)) {
            checkpoint.fields.emplace(field.name, field_json(field.after));
        }
    };
    trial.follow(replay, [&] {
        if (state.tick % spacing == 0 && state.tick < replay.ticks) {
            take();
        }
    });
    take();
    return checkpoints;
}

std::vector<std::string> missed_marks(const Golden& golden, const Trial& trial) {
    std::vector<std::string> missed = golden.reaches;
    std::erase_if(missed, [&](const std::string& mark) { return trial.marks()[*find_mark(mark)] > 0; });
    return missed;
}

std::string first_mismatch(std::span<const Checkpoint> expected, std::span<const Checkpoint> found) {
    const auto [theirs, ours] = std::ranges::mismatch(expected, found);
    if (theirs == expected.end() && ours == found.end()) {
        return "";
    }
    if (theirs == expected.end() || ours == found.end() || theirs->tick != ours->tick) {
        return "its checkpoints are not those of a replay of this length\n";
    }
    return fmt::format("agrees at tick {}, and differs at tick {}:\n{}",
                       ours == found.begin() ? 0 : (ours - 1)->tick, ours->tick, differences(*theirs, *ours));
}

}  // namespace undercooked
