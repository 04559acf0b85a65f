#include "fuzz/rig/report/trace.hpp"

#include <charconv>
#include <sstream>

#include "sim/content/json_reader.hpp"
#include "sim/content/report.hpp"

namespace undercooked {
namespace {

struct TracedChange {
    std::string name;
    std::string before;
    std::string after;
};

std::vector<TracedChange> read_changes(const std::string& line) {
    std::vector<TracedChange> changes;
    if (Expected<Document> document = parse_json(line, "")) {
        for (const auto& [name, values] : document->root()["changes"].members()) {
            const auto [before, after] = values.pair();
            changes.push_back({std::string(name.string()), read_field(before), read_field(after)});
        }
    }
    return changes;
}

/// What one side made of the field that `change` is about. Both agreed on it before.
std::string value_after(const std::vector<TracedChange>& side, const TracedChange& change) {
    const auto found = std::ranges::find(side, change.name, &TracedChange::name);
    return found == side.end() ? change.before : found->after;
}

}  // namespace

std::string read_field(Value value) {
    if (value.is(ValueKind::number)) {
        return std::to_string(value.integer(INT32_MIN, UINT32_MAX));
    }
    return value.is(ValueKind::boolean) ? to_text(value.boolean_or(false)) : json_string(value.string());
}

std::vector<FieldChange> changes_between(const State& before, const State& after) {
    std::vector<FieldChange> changes = diff(before, after);
    std::erase_if(changes, [](const FieldChange& change) { return change.name == "tick"; });
    return changes;
}

std::string field_json(const FieldValue& value) {
    return std::holds_alternative<std::string>(value) ? json_string(to_text(value)) : to_text(value);
}

const FixtureSpec* fixture_of_field(const Level& level, std::string_view field) {
    constexpr std::string_view prefix = "fixtures[";
    std::size_t id = max_fixtures;
    if (field.starts_with(prefix)) {
        std::from_chars(field.data() + prefix.size(), field.data() + field.size(), id);
    }
    return id < level.fixtures.size() ? &level.fixtures[id] : nullptr;
}

std::string general_name(const Level& level, std::string_view field) {
    std::string name(field);
    if (const FixtureSpec* fixture = fixture_of_field(level, field)) {
        name.replace(0, name.find('['), name_of(fixture->kind));
    }
    for (std::size_t open = name.find('['); open != std::string::npos; open = name.find('[')) {
        name.erase(open, name.find(']', open) - open + 1);
    }
    return name;
}

std::vector<std::string> trace_lines(const Replay& replay) {
    std::vector<std::string> lines;
    State before = start_state(replay.kitchen->level, replay.seed, replay.cooks);
    play(replay, [&](const Round& round) {
        JsonObject changes;
        for (const auto& [name, from, to] : changes_between(before, round.state())) {
            changes.raw(name, "[" + field_json(from) + ", " + field_json(to) + "]");
        }
        JsonObject line;
        line.number("tick", round.state().tick)
            .raw("changes", changes.line())
            .raw("events", events_json(round.kitchen(), round.events()));
        lines.push_back(line.line());
        before = round.state();
    });
    return lines;
}

std::optional<Divergence> first_divergence(const Replay& replay, const std::string& other_trace) {
    std::istringstream other(other_trace);
    Tick tick = 0;
    for (const std::string& ours : trace_lines(replay)) {
        ++tick;
        std::string theirs;
        if (!std::getline(other, theirs)) {
            return Divergence{tick, "(a failed check)", "failing", "passing"};
        }
        if (theirs == ours) {
            continue;
        }
        const std::vector<TracedChange> here = read_changes(ours);
        const std::vector<TracedChange> there = read_changes(theirs);
        for (const auto* side : {&here, &there}) {
            for (const TracedChange& change : *side) {
                if (value_after(here, change) != value_after(there, change)) {
                    return Divergence{tick, change.name, value_after(there, change),
                                      value_after(here, change)};
                }
            }
        }
        const auto events_of = [](const std::string& line) {
            return line.substr(std::min(line.rfind('['), line.size()));
        };
        return Divergence{tick, "events", events_of(theirs), events_of(ours)};
    }
    return std::nullopt;
}

}  // namespace undercooked
