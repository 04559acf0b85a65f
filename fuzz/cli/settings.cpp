#include "fuzz/cli/settings.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <boost/describe/enum_from_string.hpp>
#include <charconv>

#include "fuzz/rig/report/explain.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/content/text.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked::rig {
namespace {

constexpr int most_jobs = 1024;

std::unexpected<Error> expected_instead(const char* option, std::string_view wanted, std::string_view given) {
    return refusal(option, fmt::format("expected {}, found {}", wanted, in_quotes(given)));
}

/// Two numbers with `between` between them, the first no larger than the second.
std::optional<std::pair<std::uint64_t, std::uint64_t>> ordered_pair(std::string_view text,
                                                                    std::string_view between) {
    const std::size_t at = text.find(between);
    const auto first = parse_seed(text.substr(0, at));
    const auto second =
        at == std::string_view::npos ? std::nullopt : parse_seed(text.substr(at + between.size()));
    return first && second && *first <= *second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

Expected<double> seconds_from(const std::string& time) {
    constexpr std::array<std::pair<std::string_view, double>, 5> units{
        {{"", 1}, {"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}}};
    double amount = 0;
    const std::string_view unit =
        std::from_chars(time.data(), time.data() + time.size(), amount, std::chars_format::fixed).ptr;
    for (const auto& [name, seconds] : units) {
        if (unit == name && amount > 0 && amount < 1e9) {
            return amount * seconds;
        }
    }
    return expected_instead("--time", "a time such as 90s, 10m or 2h", time);
}

/// Those that this process may use, which in a container or under `taskset` are not all.
int usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

Expected<std::uint64_t> seed_from(const Options& options) {
    if (const std::optional<std::uint64_t> seed = parse_seed(options.seed)) {
        return *seed;
    }
    return expected_instead("--seed", fmt::format("a whole number from 0 to {}", UINT64_MAX), options.seed);
}

Expected<Choices> choices_from(const Options& options, const Catalogue& catalogue) {
    Choices choices{.cooks = options.cooks.value_or(0)};
    if (!boost::describe::enum_from_string(options.driver.c_str(), choices.driver)) {
        return expected_instead("--driver", "bot, random or swarm", options.driver);
    }
    int smallest = 1;
    int largest = max_cooks;
    if (options.level) {
        TRY(kitchen, load_level(*options.level, catalogue));
        choices.kitchen = kitchen;
        smallest = smallest_crew(kitchen->level);
        largest = static_cast<int>(kitchen->level.starts.size());
    }
    if (options.cooks && (choices.cooks < smallest || choices.cooks > largest)) {
        return refusal("--cooks", fmt::format("{} takes from {} to {} cooks, not {}",
                                              choices.kitchen ? in_quotes(choices.kitchen->id) : "a kitchen",
                                              smallest, largest, choices.cooks));
    }
    return choices;
}

Expected<Rounds> seeded_rounds(const Options& options) {
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(choices, choices_from(options, catalogue));
    const auto scenarios = std::make_shared<const Scenarios>(catalogue.levels, choices);
    return Rounds{
        [=](std::uint64_t seed) { return scenarios->opening(seed); },
        [=](std::uint64_t, const Replay& opening, Trial& trial) { scenarios->play(opening, trial); }};
}

std::string choices_text(const Options& options) {
    std::string text = options.net ? " --net" : "";
    if (const std::filesystem::path folder = content_folder(options.content_folder); !folder.empty()) {
        text += " --dir " + shell_word(folder.string());
    }
    if (options.level) {
        text += " --level " + shell_word(*options.level);
    }
    if (options.cooks) {
        text += fmt::format(" --cooks {}", *options.cooks);
    }
    return options.driver == Options().driver ? text : text + " --driver " + options.driver;
}

Expected<Sweep> sweep_from(const Options& options, std::uint64_t usual_seeds) {
    const auto seeds =
        options.seeds ? ordered_pair(*options.seeds, "..")
                      : std::pair<std::uint64_t, std::uint64_t>(1, options.time ? UINT64_MAX : usual_seeds);
    if (!seeds) {
        return expected_instead("--seeds", "A..B, two whole numbers with the smaller first", *options.seeds);
    }
    const auto shard = ordered_pair(options.shard, "/");
    if (!shard || shard->first == 0 || shard->second > most_shards) {
        return expected_instead(
            "--shard", fmt::format("K/N, with K from 1 to N and N at most {}", most_shards), options.shard);
    }
    const int jobs = options.jobs.value_or(usable_cores());
    if (jobs < 1 || jobs > most_jobs) {
        return expected_instead("--jobs", fmt::format("a number from 1 to {}", most_jobs),
                                std::to_string(jobs));
    }
    TRY(seconds, options.time ? seconds_from(*options.time) : 0);
    return Sweep{.range = {seeds->first, seeds->second, shard->first, shard->second},
                 .jobs = jobs,
                 .seconds = seconds,
                 .failure_limit = options.fail_fast ? 1 : usual_failure_limit};
}

WriteUp write_up_from(const Options& options, std::string stem, std::string origin) {
    return {.program = options.program,
            .folder = options.out.value_or("failures"),
            .stem = std::move(stem),
            .origin = std::move(origin),
            .shrink = !options.no_shrink};
}

WriteUp seed_write_up(const Options& options, std::uint64_t seed) {
    WriteUp how = write_up_from(options, fmt::format("seed_{}", seed), fmt::format("Seed {}", seed));
    how.arguments = fmt::format("run --seed {}{}", seed, choices_text(options));
    return how;
}

Expected<std::vector<std::filesystem::path>> files_in(const std::filesystem::path& folder,
                                                      std::string_view ending) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (entry->is_regular_file() && name.ends_with(ending) && !name.starts_with('.')) {
            files.push_back(entry->path());
        }
    }
    if (error) {
        return refusal(folder.string(), "cannot read the folder: " + error.message());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace undercooked::rig
