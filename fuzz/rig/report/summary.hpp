// The outcome of a soak, or of many shards of one: as text, as JSON, and in the forms that CI systems show.
#pragma once

#include <filesystem>

#include "fuzz/rig/sweep/sweep.hpp"
#include "sim/content/error.hpp"

namespace undercooked {

struct Summary {
    Harvest harvest;
    std::string build;
    /// The options that shaped its rounds, as they would be typed.
    std::string options;
    /// The seeds that were played.
    std::vector<Range> ranges;
    /// Whether a mark that was never reached is a failure.
    bool marks_required = false;
    /// What the rounds are numbered by.
    std::string_view numbered = "seed";
    /// What one of them is called.
    std::string noun = "round";
    /// The names of the tally's marks.
    std::vector<std::string> marks{mark_names().begin(), mark_names().end()};

    [[nodiscard]] std::vector<std::string> unreached_marks() const;
    [[nodiscard]] bool ok() const;
    /// Adds another shard. Refuses one from another build or with other options, or a seed counted twice.
    Expected<void> merge(const Summary& other, const std::string& file);
};

/// Such as `seeds 1..2000`.
std::string seeds_text(const Summary& summary);
/// The totals, in a line.
std::string totals_text(const Summary& summary);
/// Such as `3 seeds failed in this way: 4, 9, 11`.
std::string frequency_text(const Summary& summary, const Finding& finding);

/// Every failure's report, then the totals. With `every_mark`, a table of the marks too.
std::string summary_text(const Summary& summary, bool every_mark);

inline constexpr std::string_view summary_file_name = "report.json";
inline constexpr std::size_t summary_limit_bytes = std::size_t{16} << 20;

std::string summary_json(const Summary& summary);
Expected<Summary> read_summary(std::string_view text, const std::string& file);

std::string junit_xml(const Summary& summary);
std::string summary_markdown(const Summary& summary);

/// Writes `report.json`, `junit.xml` and `summary.md`.
Expected<void> save_summary(const Summary& summary, const std::filesystem::path& folder);

}  // namespace undercooked
