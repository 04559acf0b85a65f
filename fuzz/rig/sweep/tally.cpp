#include "fuzz/rig/sweep/tally.hpp"

#include <algorithm>
#include <tuple>

#include "sim/kernel/random.hpp"

namespace undercooked {

static void add_mark(Tally& tally, std::size_t mark, std::uint64_t count, std::uint64_t first) {
    if (count > 0) {
        tally.first_to_reach[mark] =
            tally.marks[mark] == 0 ? first : std::min(first, tally.first_to_reach[mark]);
        tally.marks[mark] += count;
    }
}

void Tally::add(const Tally& other) {
    rounds += other.rounds;
    substeps += other.substeps;
    digest += other.digest;
    for (std::size_t mark = 0; mark < max_marks; ++mark) {
        add_mark(*this, mark, other.marks[mark], other.first_to_reach[mark]);
    }
}

void Tally::add_round(std::uint64_t number, std::uint64_t hash, Tick ticks, const MarkCounts& reached) {
    ++rounds;
    substeps += ticks;
    digest += Random(number, "digest", hash).next();
    for (std::size_t mark = 0; mark < max_marks; ++mark) {
        add_mark(*this, mark, reached[mark], number);
    }
}

void add_finding(std::vector<Finding>& findings, Finding finding) {
    const auto cause = [](const Finding& one) { return std::tie(one.failure.check, one.failure.clause); };
    const auto place = std::ranges::lower_bound(findings, cause(finding), {}, cause);
    if (place == findings.end() || cause(*place) != cause(finding)) {
        findings.insert(place, std::move(finding));
        return;
    }
    std::vector<std::uint64_t> numbers;
    std::ranges::merge(place->numbers, finding.numbers, std::back_inserter(numbers));
    if (std::tie(finding.failure.tick, finding.number) < std::tie(place->failure.tick, place->number)) {
        *place = std::move(finding);
    }
    place->numbers = std::move(numbers);
}

}  // namespace undercooked
