// A summary in the two forms that CI systems display: JUnit XML and Markdown.
#include <fmt/format.h>

#include <sstream>

#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/summary.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

/// Text that stays text in XML, and in a line of Markdown.
std::string without_markup(std::string_view text) {
    std::string result;
    for (const char c : text) {
        const bool special = std::string_view("&<>\"`*[]\\").contains(c);
        result += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
    }
    return result;
}

/// Indented, as no text can break out of that the way it can out of a fence.
std::string code_block(const std::string& text) {
    std::string block;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        block += "    " + line + '\n';
    }
    return block + '\n';
}

std::string test_case(const std::string& name, const std::string& message, const std::string& details) {
    const std::string failure = message.empty()
                                    ? ""
                                    : fmt::format(R"(<failure message="{}">{}</failure>)",
                                                  without_markup(message), without_markup(details));
    return fmt::format("    <testcase classname=\"soak\" name=\"{}\">{}</testcase>\n",
                       without_markup(printable(name)), failure);
}

std::string unreached_text(const Summary& summary) {
    const std::vector<std::string> unreached = summary.unreached_marks();
    return unreached.empty() ? "" : fmt::format("Marks never reached: {}", fmt::join(unreached, ", "));
}

}  // namespace

std::string junit_xml(const Summary& summary) {
    std::vector<std::string> cases;
    for (const Finding& finding : summary.harvest.findings) {
        cases.push_back(test_case(finding.failure.check + "." + finding.failure.clause,
                                  headline(finding.failure),
                                  finding.text + frequency_text(summary, finding)));
    }
    std::size_t failures = cases.size();
    if (cases.empty()) {
        cases.push_back(test_case("every check holds", "", ""));
    }
    if (summary.marks_required) {
        cases.push_back(test_case("every mark is reached", unreached_text(summary), ""));
        failures += summary.unreached_marks().empty() ? 0 : 1;
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="{}" tests="{}" failures="{}" errors="0" time="{:.3f}">
{}  </testsuite>
</testsuites>
)",
                       seeds_text(summary), cases.size(), failures, summary.harvest.seconds,
                       fmt::join(cases, ""));
}

std::string summary_markdown(const Summary& summary) {
    std::string text =
        fmt::format("## Soak {}\n\n{}\nBuild {}, digest `{}`.\n\n", summary.ok() ? "passed" : "failed",
                    totals_text(summary), without_markup(printable(summary.build)),
                    hash_text(summary.harvest.tally.digest));
    for (const Finding& finding : summary.harvest.findings) {
        text += fmt::format(
            "### {}\n\n{}. To reproduce it:\n\n{}<details><summary>Report</summary>\n\n{}</details>\n\n",
            without_markup(headline(finding.failure)), frequency_text(summary, finding),
            code_block(printable(finding.command)), code_block(finding.text));
    }
    return text + unreached_text(summary) + '\n';
}

}  // namespace undercooked
