// Options that several commands share, checked and turned into the rig's own terms.
#pragma once

#include "fuzz/cli/commands.hpp"
#include "fuzz/rig/play/scenario.hpp"
#include "fuzz/rig/report/write_up.hpp"
#include "fuzz/rig/sweep/sweep.hpp"

/// Declares `name` as the value of an `Expected`, or else returns its error.
#define TRY(name, ...)                                   \
    auto name##_or_error = (__VA_ARGS__);                \
    if (!name##_or_error) {                              \
        return std::unexpected(name##_or_error.error()); \
    }                                                    \
    auto& name = *name##_or_error  // NOLINT(bugprone-macro-parentheses): a name cannot have any.

namespace undercooked::rig {

Expected<std::uint64_t> seed_from(const Options& options);

/// `--level`, `--cooks` and `--driver`.
Expected<Choices> choices_from(const Options& options, const Catalogue& catalogue);

/// The seeds' rounds under those choices.
Expected<Rounds> seeded_rounds(const Options& options);

/// Those options as they would be typed again, each after a space.
std::string choices_text(const Options& options);

/// `--seeds`, `--time`, `--shard`, `--jobs` and `--fail-fast`. With neither of the first two, the seeds
/// are from 1 to `usual_seeds`.
Expected<Sweep> sweep_from(const Options& options, std::uint64_t usual_seeds);

/// How to write up a failure, whose files will be named after `stem`.
WriteUp write_up_from(const Options& options, std::string stem, std::string origin);

/// The same for a seed, with the `run` command that repeats it.
WriteUp seed_write_up(const Options& options, std::uint64_t seed);

/// The files in a folder and below it whose names end so, in order.
Expected<std::vector<std::filesystem::path>> files_in(const std::filesystem::path& folder,
                                                      std::string_view ending);

}  // namespace undercooked::rig
