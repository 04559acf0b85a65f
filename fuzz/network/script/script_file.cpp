// One person and one step to a line, so that an engineer can try a theory by deleting one.
#include "fuzz/network/script/script_file.hpp"

#include <fmt/core.h>

#include "sim/content/json_reader.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/content/text.hpp"

namespace undercooked::network {
namespace {

constexpr DocumentLimits script_limits{.bytes = std::size_t{8} << 20};
constexpr int largest_flood = 10'000;
constexpr std::size_t longest_name = 16;

std::shared_ptr<const Kitchen> review_script_level(Value level, const Catalogue& catalogue, Review& review) {
    if (!level.is(ValueKind::string)) {
        return std::make_shared<const Kitchen>(review_level_form(level, true, catalogue.book, review));
    }
    const auto found = catalogue.find(level.string());
    if (!found) {
        level.fail(found.error().cause);
    }
    return found.value_or(nullptr);
}

template <class Owner, std::size_t count>
Owner read_dials(Value object, const std::array<Dial<Owner>, count>& dials,
                 std::vector<std::string_view> keys = {}) {
    Owner owner;
    std::ranges::transform(dials, std::back_inserter(keys), &Dial<Owner>::name);
    object.with_keys(keys);
    for (const Dial<Owner>& dial : dials) {
        if (const Value number = object.find(dial.name)) {
            owner.*dial.field = static_cast<int>(number.integer(dial.least, dial.most));
        }
    }
    return owner;
}

template <class Owner, std::size_t count>
JsonObject with_dials(JsonObject object, const Owner& owner, const std::array<Dial<Owner>, count>& dials) {
    for (const Dial<Owner>& dial : dials) {
        if (owner.*dial.field != Owner().*dial.field) {
            object.number(dial.name, owner.*dial.field);
        }
    }
    return object;
}

Person read_person(Value object, const std::vector<Person>& others) {
    std::vector<std::string_view> keys{"name", "hands"};
    std::ranges::transform(person_flags, std::back_inserter(keys),
                           [](const auto& flag) { return flag.first; });
    Person person = read_dials(object, person_dials, keys);
    person.name = object["name"].string();
    if (const std::size_t length = code_points(person.name).size();
        length == 0 || length > longest_name || std::ranges::contains(others, person.name, &Person::name)) {
        object["name"].fail(fmt::format("expected 1 to {} characters, unlike any other name", longest_name));
    }
    if (others.size() == most_people) {
        object.fail(fmt::format("a script has at most {} people", most_people));
    }
    person.hands = object.find("hands") ? read_enum<Hands>(object["hands"]) : Hands::still;
    for (const auto& [name, field] : person_flags) {
        person.*field = object.find(name).boolean_or(false);
    }
    return person;
}

Step read_step(Value line, const Script& script, std::span<const std::string_view> names) {
    line.with_keys({"at_ms", "do", "who", "for_ms", "text", "bytes", "times"});
    const int earliest = script.steps.empty() ? 0 : script.steps.back().at_ms;
    Step step{static_cast<int>(line["at_ms"].integer(0, longest_ms)), read_enum<Deed>(line["do"])};
    if (step.at_ms < earliest) {
        line["at_ms"].fail(
            fmt::format("{} comes after {}; steps must be in order of time", step.at_ms, earliest));
    }
    std::vector<std::string_view> keys{"at_ms", "do"};
    const auto take = [&](std::string_view key) { return line[keys.emplace_back(key)]; };
    if (!befalls_server(step.deed)) {
        step.who = take("who").string();
        if (!std::ranges::contains(names, step.who)) {
            line["who"].fail("nobody is called " + in_quotes(step.who) + suggestion(step.who, names));
        }
    }
    step.for_ms = lasts(step.deed) ? static_cast<int>(take("for_ms").integer(0, longest_ms)) : 0;
    step.times = step.deed == Deed::flood ? static_cast<int>(take("times").integer(0, largest_flood)) : 0;
    if (step.deed == Deed::send_bytes) {
        for (const Value byte : take("bytes").items()) {
            step.text += static_cast<char>(byte.integer(0, UINT8_MAX));
        }
    } else if (has_text(step.deed)) {
        step.text = take("text").string();
    }
    line.with_keys(keys);
    return step;
}

std::string step_json(const Step& step) {
    JsonObject line;
    line.number("at_ms", step.at_ms);
    if (!befalls_server(step.deed)) {
        line.text("who", step.who);
    }
    line.text("do", name_of(step.deed));
    if (lasts(step.deed)) {
        line.number("for_ms", step.for_ms);
    } else if (step.deed == Deed::flood) {
        line.number("times", step.times);
    }
    if (step.deed == Deed::send_bytes) {
        std::vector<std::string> bytes;
        for (const unsigned char byte : step.text) {
            bytes.push_back(std::to_string(byte));
        }
        line.raw("bytes", json_list(bytes));
    } else if (has_text(step.deed)) {
        line.text("text", step.text);
    }
    return line.line();
}

Script review_script(Value file, const Catalogue& catalogue, Review& review) {
    require_format(file, false);
    file.with_keys(
        {"format", "build", "failed_check", "seed", "limits", "people", "steps", "calm_at_ms", "levels"});
    Script script{.seed = read_seed(file["seed"]),
                  .limits = read_dials(file.find("limits"), limit_dials),
                  .failed_check = std::string(file.find("failed_check").string()),
                  .build = std::string(file.find("build").string())};
    for (const Value level : file["levels"].items()) {
        script.levels.push_back(review_script_level(level, catalogue, review));
    }
    if (script.levels.empty()) {
        file["levels"].fail("expected at least one level");
    }
    std::vector<std::string_view> names;
    for (const Value person : file["people"].items()) {
        if (!file.failed()) {
            script.people.push_back(read_person(person, script.people));
            names.push_back(person["name"].string());
        }
    }
    for (const Value line : file["steps"].items()) {
        if (!file.failed()) {
            script.steps.push_back(read_step(line, script, names));
        }
    }
    const int last = script.steps.empty() ? 0 : script.steps.back().at_ms;
    const Value calm = file.find("calm_at_ms");
    script.calm_at_ms = calm ? static_cast<int>(calm.integer(last, longest_ms)) : last;
    return script;
}

template <class List, class Write>
std::string lines_of(const List& list, Write write) {
    std::vector<std::string> lines;
    std::ranges::transform(list, std::back_inserter(lines), write);
    return json_lines(lines);
}

}  // namespace

bool is_script(std::string_view text) {
    Expected<Document> document = parse_json(text, "", script_limits);
    return document && document->root().is(ValueKind::object) &&
           (document->root().find("people") || document->root().find("steps"));
}

Expected<Script> read_script(std::string_view text, const std::string& file, const Catalogue& catalogue) {
    return parse_json(text, file, script_limits).and_then([&](Document&& document) {
        Review review;
        return review.finish(document, review_script(document.root(), catalogue, review));
    });
}

std::string person_json(const Person& person) {
    JsonObject object = with_dials(JsonObject().text("name", person.name), person, person_dials);
    if (person.hands != Hands::still) {
        object.text("hands", name_of(person.hands));
    }
    for (const auto& [name, field] : person_flags) {
        if (person.*field) {
            object.flag(name, true);
        }
    }
    return object.line();
}

std::string script_json(const Script& script) {
    JsonObject file;
    file.number("format", file_format);
    for (const auto& [key, text] :
         {std::pair("build", script.build), {"failed_check", script.failed_check}}) {
        if (!text.empty()) {
            file.text(key, text);
        }
    }
    file.text("seed", std::to_string(script.seed))
        .raw("limits", with_dials({}, script.limits, limit_dials).line())
        .raw("people", lines_of(script.people, person_json))
        .raw("steps", lines_of(script.steps, step_json))
        .number("calm_at_ms", script.calm_at_ms)
        .raw("levels", lines_of(script.levels, [](const auto& kitchen) { return level_json(*kitchen); }));
    return file.lines() + '\n';
}

}  // namespace undercooked::network
