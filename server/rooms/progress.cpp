// Saved stars are taken on trust: they open levels for one room, and nothing more.
#include "server/rooms/progress.hpp"

#include "sim/kernel/result.hpp"

namespace undercooked {

std::vector<std::size_t> starred_levels(const Campaign& campaign, JsonSpan stars) {
    std::vector<std::size_t> levels;
    for (JsonItems items(stars); items.next();) {
        const auto level = campaign.index_of(items.key.string().value_or(""));
        if (level && items.value.integer() > 0) {
            levels.push_back(*level);
        }
    }
    return levels;
}

bool Progress::unlocked(std::size_t level) const {
    return level == 0 || campaign_.venues[level].endless() || levels_[level - 1].starred ||
           levels_[level].starred;
}

void Progress::record(std::optional<std::size_t> level, const State& end) {
    if (end.verdict == Verdict::aborted) {
        return;
    }
    const bool won = end.verdict == Verdict::won;
    if (level) {
        Record& best = levels_[*level];
        best = {best.starred || won, true, std::max(best.score, end.score),
                std::max(best.stars, stars_of(end))};
    }
    ++rounds_;
    wins_ += won ? 1 : 0;
    served_ += end.served;
    missed_ += end.missed;
    wasted_ += end.wasted;
}

JsonText Progress::json() const {
    JsonText open = JsonText::array();
    JsonText bests = JsonText::object();
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const std::string& id = campaign_.venues[level].kitchen->id;
        if (unlocked(level)) {
            open.add(id);
        }
        if (const Record& best = levels_[level]; best.played) {
            bests.set(id, JsonText::object().set("score", best.score).set("stars", best.stars));
        }
    }
    JsonText counters = JsonText::object();
    counters.set("rounds", rounds_)
        .set("wins", wins_)
        .set("served", served_)
        .set("missed", missed_)
        .set("wasted", wasted_);
    return JsonText::object().set("unlocked", open).set("bests", bests).set("counters", counters);
}

}  // namespace undercooked
