#include "fuzz/rig/report/summary.hpp"

#include <fmt/format.h>

#include "fuzz/rig/report/write_up.hpp"
#include "sim/cli/files.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

/// By `Ending`.
constexpr std::array<std::string_view, 4> ending_notes{"", "", " Interrupted.",
                                                       " Stopped early, on its failures."};

std::string marks_text(const Summary& summary, bool every_mark) {
    const Tally& tally = summary.harvest.tally;
    std::string table;
    std::vector<std::pair<std::uint64_t, std::string_view>> reached;
    for (std::size_t mark = 0; mark < summary.marks.size(); ++mark) {
        if (tally.marks[mark] > 0) {
            reached.emplace_back(tally.marks[mark], summary.marks[mark]);
            table += fmt::format("  {:<32}{:>10}  first in {} {}\n", summary.marks[mark], tally.marks[mark],
                                 summary.numbered, tally.first_to_reach[mark]);
        }
    }
    const std::vector<std::string> unreached = summary.unreached_marks();
    std::string text = fmt::format("{}Marks: {} of {} reached", every_mark ? table : "", reached.size(),
                                   reached.size() + unreached.size());
    std::ranges::sort(reached);
    for (std::size_t place = 0; place < std::min<std::size_t>(3, reached.size()); ++place) {
        text += fmt::format("{} {} ({})", place == 0 ? "; rarest" : ",", reached[place].second,
                            reached[place].first);
    }
    constexpr std::size_t most_named = 8;
    if (!unreached.empty() && (every_mark || summary.marks_required || unreached.size() <= most_named)) {
        text += fmt::format("\nNever reached: {}", fmt::join(unreached, ", "));
    }
    return text + '\n';
}

}  // namespace

std::vector<std::string> Summary::unreached_marks() const {
    std::vector<std::string> names;
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
        if (harvest.tally.marks[mark] == 0) {
            names.push_back(marks[mark]);
        }
    }
    return names;
}

bool Summary::ok() const {
    return harvest.findings.empty() && (!marks_required || unreached_marks().empty());
}

Expected<void> Summary::merge(const Summary& other, const std::string& file) {
    if (other.build != build || (other.options == options && other.marks != marks)) {
        return refusal(file, fmt::format("is from build {}, and the others from {}", in_quotes(other.build),
                                         in_quotes(build)));
    }
    if (other.options != options) {
        return refusal(file, fmt::format("was run with the options {}, and the others with {}",
                                         in_quotes(other.options), in_quotes(options)));
    }
    for (const Range& range : other.ranges) {
        if (std::ranges::any_of(ranges, [&](const Range& known) { return known.overlaps(range); })) {
            return refusal(file, "has seeds that an earlier report has too, which would count twice");
        }
        ranges.push_back(range);
    }
    harvest.tally.add(other.harvest.tally);
    for (const Finding& finding : other.harvest.findings) {
        add_finding(harvest.findings, finding);
    }
    harvest.ending = std::max(harvest.ending, other.harvest.ending);
    harvest.seconds += other.harvest.seconds;
    harvest.cpu_seconds += other.harvest.cpu_seconds;
    return {};
}

std::string seeds_text(const Summary& summary) {
    if (summary.ranges.size() != 1) {
        return counted(summary.ranges.size(), "shard");
    }
    const Range& range = summary.ranges[0];
    return fmt::format("{}s {}..{}{}", summary.numbered, range.first, range.last,
                       range.shards > 1 ? fmt::format(", shard {}/{}", range.shard, range.shards) : "");
}

std::string totals_text(const Summary& summary) {
    const Harvest& harvest = summary.harvest;
    const double rate =
        static_cast<double>(harvest.tally.substeps) / std::max(harvest.cpu_seconds, 1e-3) / 1e6;
    return fmt::format("Played {}: {}, {} in {:.1f} s ({:.2f} million a second per core).{}",
                       seeds_text(summary), counted(harvest.tally.rounds, summary.noun),
                       counted(harvest.tally.substeps, "checked substep"), harvest.seconds, rate,
                       ending_notes[static_cast<std::size_t>(harvest.ending)]);
}

std::string frequency_text(const Summary& summary, const Finding& finding) {
    const auto shown = std::span(finding.numbers).first(std::min<std::size_t>(finding.numbers.size(), 8));
    return fmt::format("{} failed in this way: {}{}", counted(finding.numbers.size(), summary.numbered),
                       fmt::join(shown, ", "), shown.size() < finding.numbers.size() ? ", ..." : "");
}

std::string summary_text(const Summary& summary, bool every_mark) {
    std::string text;
    for (const Finding& finding : summary.harvest.findings) {
        text += finding.text + frequency_text(summary, finding) + "\n\n";
    }
    const std::size_t causes = summary.harvest.findings.size();
    return text + fmt::format("{}\n{}Digest: {}\n{}\n", totals_text(summary), marks_text(summary, every_mark),
                              hash_text(summary.harvest.tally.digest),
                              summary.ok() ? "Every check held."
                              : causes > 0 ? "FAILED, with " + counted(causes, "cause") + "."
                                           : "FAILED: the search must reach every mark.");
}

Expected<void> save_summary(const Summary& summary, const std::filesystem::path& folder) {
    return write_file(folder / summary_file_name, summary_json(summary), IfExists::replace)
        .and_then([&] { return write_file(folder / "junit.xml", junit_xml(summary), IfExists::replace); })
        .and_then(
            [&] { return write_file(folder / "summary.md", summary_markdown(summary), IfExists::replace); });
}

}  // namespace undercooked
