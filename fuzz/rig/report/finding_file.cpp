#include "fuzz/rig/report/finding_file.hpp"

#include <sstream>

#include "sim/content/failure_json.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/replay_file.hpp"

namespace undercooked {

JsonObject finding_object(const Finding& finding) {
    std::vector<std::string> seeds;
    for (const std::uint64_t number : finding.numbers) {
        seeds.push_back(json_string(std::to_string(number)));
    }
    JsonObject object = failure_object(finding.failure);
    object.text("seed", std::to_string(finding.number))
        .raw("seeds", json_list(seeds))
        .text("command", finding.command)
        .text("replay", finding.replay_path)
        .text("shrunk", finding.shrunk_path)
        .number("shrunk_lines", finding.shrunk_lines)
        .number("shrink_seconds", finding.shrink_seconds)
        .text("report", finding.text);
    return object;
}

std::uint64_t read_digits(Value digits) {
    const std::optional<std::uint64_t> number = parse_seed(digits.string());
    if (!number) {
        digits.fail("expected the digits of a 64-bit number");
    }
    return number.value_or(0);
}

Finding read_finding(Value object) {
    object.with_keys({"check", "clause", "tick", "message", "cook_bits", "fixture", "seed", "seeds",
                      "command", "replay", "shrunk", "shrunk_lines", "shrink_seconds", "report"});
    const auto text = [&](std::string_view key) { return std::string(object[key].string()); };
    Finding finding{.failure = {.check = text("check"),
                                .clause = text("clause"),
                                .tick = static_cast<Tick>(object["tick"].integer(INT32_MIN, INT32_MAX)),
                                .message = text("message"),
                                .cooks = static_cast<std::uint8_t>(object["cook_bits"].integer(0, UINT8_MAX)),
                                .fixture = static_cast<FixtureId>(object["fixture"].integer(0, no_fixture))},
                    .number = read_digits(object["seed"]),
                    .command = text("command"),
                    .replay_path = text("replay"),
                    .shrunk_path = text("shrunk"),
                    .shrunk_lines = static_cast<int>(object["shrunk_lines"].integer(0, INT32_MAX)),
                    .shrink_seconds = object["shrink_seconds"].number(),
                    .text = text("report")};
    for (const Value seed : object["seeds"].items()) {
        finding.numbers.push_back(read_digits(seed));
    }
    return finding;
}

// A note is the finding on one line, then its replay, then a zero byte, which JSON never holds.
std::string finding_note(const Finding& finding) {
    return finding_object(finding).line() + '\n' + finding.replay_text + '\0';
}

std::vector<Finding> read_finding_notes(const std::string& notes) {
    std::vector<Finding> findings;
    std::istringstream rest(notes);
    for (std::string line; std::getline(rest, line);) {
        Finding& finding = findings.emplace_back(read_finding(parse_json(line, "").value().root()));
        finding.numbers = {finding.number};
        std::getline(rest, finding.replay_text, '\0');
    }
    return findings;
}

}  // namespace undercooked
