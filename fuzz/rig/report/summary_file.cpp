// `soak --json` and `report.json` are one format, so `merge` can add up whatever a shard printed or saved.
#include <charconv>
#include <sstream>

#include "fuzz/rig/report/finding_file.hpp"
#include "fuzz/rig/report/summary.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/review.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

constexpr std::int64_t largest_count = std::int64_t{1} << 53;

std::string range_json(const Range& range) {
    JsonObject object;
    object.text("first", std::to_string(range.first))
        .text("last", std::to_string(range.last))
        .number("shard", range.shard)
        .number("shards", range.shards);
    return object.line();
}

Range read_range(Value range) {
    range.with_keys({"first", "last", "shard", "shards"});
    const std::int64_t shards = range["shards"].integer(1, most_shards);
    return {read_digits(range["first"]), read_digits(range["last"]),
            static_cast<std::uint64_t>(range["shard"].integer(1, shards)),
            static_cast<std::uint64_t>(shards)};
}

Tally read_tally(Value report) {
    Tally tally;
    tally.rounds = report["seeds"].integer(0, largest_count);
    tally.substeps = report["substeps"].integer(0, largest_count);
    const std::string_view digest = report["digest"].string();
    std::from_chars(digest.data(), digest.data() + digest.size(), tally.digest, 16);
    if (hash_text(tally.digest) != digest) {
        report["digest"].fail("expected 16 hexadecimal digits");
    }
    return tally;
}

void read_marks(Value report, Summary& summary) {
    Tally& tally = summary.harvest.tally;
    summary.marks.clear();
    for (const auto& [name, count] : report["marks"].members()) {
        const std::size_t mark = summary.marks.size();
        if (mark == max_marks) {
            return name.fail("no build has so many marks");
        }
        summary.marks.push_back(printable(name.string()));
        if (tally.marks[mark] = count.integer(0, largest_count); tally.marks[mark] > 0) {
            tally.first_to_reach[mark] = read_digits(report["first_seeds"][name.string()]);
        }
    }
}

/// A saved report is printed again, and anyone may have edited it.
std::string printable_lines(const std::string& text) {
    std::string result;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        result += printable(line) + '\n';
    }
    return result;
}

}  // namespace

std::string summary_json(const Summary& summary) {
    const Harvest& harvest = summary.harvest;
    const auto each = [](const auto& list, auto to_json) {
        std::vector<std::string> items;
        std::ranges::transform(list, std::back_inserter(items), to_json);
        return items;
    };
    JsonObject marks;
    JsonObject first_seeds;
    for (std::size_t mark = 0; mark < summary.marks.size(); ++mark) {
        marks.number(summary.marks[mark], harvest.tally.marks[mark]);
        if (harvest.tally.marks[mark] > 0) {
            first_seeds.text(summary.marks[mark], std::to_string(harvest.tally.first_to_reach[mark]));
        }
    }
    JsonObject object;
    object.number("format", file_format)
        .flag("ok", summary.ok())
        .number("seeds", harvest.tally.rounds)
        .number("substeps", harvest.tally.substeps)
        .number("seconds", harvest.seconds)
        .number("cpu_seconds", harvest.cpu_seconds)
        .text("digest", hash_text(harvest.tally.digest))
        .text("ending", name_of(harvest.ending))
        .text("build", summary.build)
        .text("options", summary.options)
        .text("each", summary.noun)
        .raw("ranges", json_list(each(summary.ranges, range_json)))
        .raw("failures", json_lines(each(harvest.findings,
                                         [](const Finding& one) { return finding_object(one).line(); })))
        .raw("unreached", json_list(each(summary.unreached_marks(), json_string)))
        .raw("marks", marks.line())
        .raw("first_seeds", first_seeds.line());
    return object.lines() + '\n';
}

Expected<Summary> read_summary(std::string_view text, const std::string& file) {
    return parse_json(text, file, {.bytes = summary_limit_bytes}).and_then([](Document&& document) {
        const Value report = document.root();
        require_format(report, false);
        report.with_keys({"format", "ok", "seeds", "substeps", "seconds", "cpu_seconds", "digest", "ending",
                          "build", "options", "each", "ranges", "failures", "unreached", "marks",
                          "first_seeds"});
        const std::array endings{name_of(Ending::finished), name_of(Ending::time_up),
                                 name_of(Ending::interrupted), name_of(Ending::failures)};
        Summary summary{.harvest = {.tally = read_tally(report),
                                    .ending = static_cast<Ending>(report["ending"].one_of(endings)),
                                    .seconds = report["seconds"].number(),
                                    .cpu_seconds = report["cpu_seconds"].number()},
                        .build = std::string(report["build"].string()),
                        .options = std::string(report["options"].string())};
        summary.noun = printable(report["each"].string());
        read_marks(report, summary);
        for (const Value range : report["ranges"].items()) {
            summary.ranges.push_back(read_range(range));
        }
        for (const Value failure : report["failures"].items()) {
            Finding finding = read_finding(failure);
            finding.text = printable_lines(finding.text);
            add_finding(summary.harvest.findings, std::move(finding));
        }
        return document.finish(std::move(summary));
    });
}

}  // namespace undercooked
