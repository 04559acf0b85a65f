// libFuzzer's way into the simulation. fuzz/rig/play/script.hpp says what the bytes mean, and
// `undercooked-rig replay` plays, explains and shrinks any input that this saves.
#include <cstdio>
#include <cstdlib>

#include "fuzz/rig/play/script.hpp"
#include "sim/content/catalogue.hpp"

namespace undercooked {
namespace {

/// libFuzzer keeps an input that reaches a mark anew, as it keeps one that reaches a new branch.
[[gnu::used, gnu::section("__libfuzzer_extra_counters"),
  gnu::aligned(64)]] std::array<std::uint8_t, max_marks> mark_counters;

/// Says, as the process ends, how far the search got.
struct Totals {
    std::uint64_t substeps = 0;
    MarkCounts marks{};

    ~Totals() {
        std::string reached;
        for (std::size_t mark = 0; mark < names.size(); ++mark) {
            reached += marks[mark] > 0 ? " " + names[mark] : "";
        }
        std::fprintf(stderr, "stat::substeps: %s\nstat::marks:%s\n", std::to_string(substeps).c_str(),
                     reached.c_str());
    }

    /// Asked for here, so that the names outlive this.
    std::span<const std::string> names = mark_names();
};

void play_script(Script script) {
    static Scripts scripts(built_in_catalogue().value().levels);
    static const auto play =
        std::getenv("UNDERCOOKED_FUZZ_BASELINE") != nullptr ? Scripts::play_as_controls : Scripts::play;
    static Totals totals;

    Trial trial(scripts.opening(script));
    play(script, trial);
    totals.substeps += trial.undecided_ticks();
    for (std::size_t mark = 0; mark < totals.names.size(); ++mark) {
        mark_counters[mark] = static_cast<std::uint8_t>(std::min<std::uint64_t>(trial.marks()[mark], 2));
        totals.marks[mark] += trial.marks()[mark];
    }
    if (const std::optional<Failure>& failure = trial.failure()) {
        std::fprintf(stderr, "FAILED %s (%s) at tick %d: %s\nstat::substeps: %s\n", failure->check.c_str(),
                     failure->clause.c_str(), failure->tick, failure->message.c_str(),
                     std::to_string(totals.substeps).c_str());
        std::abort();
    }
}

}  // namespace
}  // namespace undercooked

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    undercooked::play_script({data, size});
    return 0;
}
