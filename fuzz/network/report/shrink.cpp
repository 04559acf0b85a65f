// Each person draws from streams of their own, so taking one out leaves what the others do as it was.
#include "fuzz/network/report/shrink.hpp"

#include "fuzz/network/world/session.hpp"
#include "fuzz/rig/shrink/search.hpp"

namespace undercooked::network {
namespace {

/// About four seconds' work. Setting up a session costs as much as `setup_ticks`.
constexpr std::int64_t budget_ticks = 600'000;
constexpr Tick setup_ticks = 100;

class Shrinker {
public:
    Shrinker(Script script, const Failure& failure) : best(std::move(script)), failure_(failure) {}

    /// Keeps the edited script if it still fails. Every edit makes a script plainer, so this cannot circle.
    bool offer(const std::function<void(Script&)>& edit) {
        Script candidate = best;
        edit(candidate);
        const std::optional<Micros> failed_at = spent() ? std::nullopt : try_out(candidate);
        if (failed_at) {
            std::erase_if(candidate.steps,
                          [&](const Step& step) { return step.at_ms * millisecond_us > *failed_at; });
            best = std::move(candidate);
            ++kept;
        }
        return failed_at.has_value();
    }

    template <class Item, class Erase>
    void cut(std::vector<Item> Script::* list, Erase erase) {
        shrinking::cut_runs(
            [&] { return spent(); }, [&] { return (best.*list).size(); },
            [&](std::size_t first, std::size_t count) {
                return offer([&](Script& script) {
                    const auto from = (script.*list).begin() + static_cast<std::ptrdiff_t>(first);
                    std::for_each_n(from, count, [&](const Item& item) { erase(script, item); });
                    (script.*list).erase(from, from + static_cast<std::ptrdiff_t>(count));
                });
            });
    }

    /// Sets the value that `place` picks out to `plain`, if the script still fails with it.
    template <class Place, class Value>
    void reset(Place place, Value plain) {
        if (place(best) != plain) {
            offer([&](Script& script) { place(script) = plain; });
        }
    }

    Script best;
    int kept = 0;

private:
    [[nodiscard]] bool spent() const { return ticks_left_ <= 0; }

    std::optional<Micros> try_out(const Script& script) {
        std::optional<Failure> found;
        Micros at = never_us;
        if (is_fatal(failure_)) {
            const Rounds apart{.simulate = [&](std::uint64_t) { return play_session(script).ruling; }};
            const auto finding =
                try_round(apart, 0, {.patience = std::chrono::milliseconds(10), .quiet = true});
            found = finding ? std::optional(finding->failure) : std::nullopt;
            ticks_left_ -= failure_.check == "hang" ? budget_ticks / 50 : budget_ticks / 500;
        } else {
            const Played played = play_session(script);
            found = played.ruling.failure;
            at = played.ended_at;
            ticks_left_ -= played.ruling.ticks + setup_ticks;
        }
        note_activity(Activity::setup, 0);
        return found && found->check == failure_.check && found->clause == failure_.clause ? std::optional(at)
                                                                                           : std::nullopt;
    }

    const Failure& failure_;
    std::int64_t ticks_left_ = budget_ticks;
};

void simplify_settings(Shrinker& shrinker) {
    for (const auto& dial : limit_dials) {
        shrinker.reset([&](Script& script) -> int& { return script.limits.*dial.field; },
                       Limits().*dial.field);
    }
    for (std::size_t at = 0; at < shrinker.best.people.size(); ++at) {
        shrinker.reset([&](Script& script) -> Hands& { return script.people[at].hands; }, Hands::still);
        for (const auto& dial : person_dials) {
            shrinker.reset([&](Script& script) -> int& { return script.people[at].*dial.field; },
                           Person().*dial.field);
        }
        for (const auto& flag : person_flags) {
            shrinker.reset([&](Script& script) -> bool& { return script.people[at].*flag.second; }, false);
        }
    }
    if (shrinker.best.levels.size() > 1) {
        shrinker.offer([](Script& script) { script.levels.resize(1); });
    }
}

/// Brings step `first`, and all that follows it, nearer to the step before. The calm counts as a last step.
bool close_gap(Shrinker& shrinker, std::size_t first, int divisor) {
    const std::vector<Step>& steps = shrinker.best.steps;
    const int at_ms = first < steps.size() ? steps[first].at_ms : shrinker.best.calm_at_ms;
    const int by_ms = (at_ms - (first == 0 ? 0 : steps[first - 1].at_ms)) / divisor;
    return by_ms >= (divisor == 1 ? 1 : 250) && shrinker.offer([&](Script& script) {
        for (Step& step : std::span(script.steps).subspan(first)) {
            step.at_ms -= by_ms;
        }
        script.calm_at_ms -= by_ms;
    });
}

void shorten(Shrinker& shrinker) {
    for (std::size_t at = 0; at <= shrinker.best.steps.size(); ++at) {
        while (at <= shrinker.best.steps.size() && !close_gap(shrinker, at, 1) &&
               close_gap(shrinker, at, 2)) {
        }
        for (int Step::* amount : {&Step::for_ms, &Step::times}) {
            while (at < shrinker.best.steps.size() && shrinker.best.steps[at].*amount > 1 &&
                   shrinker.offer([&](Script& script) { script.steps[at].*amount /= 2; })) {
            }
        }
    }
}

}  // namespace

std::optional<Script> shrink_script(const Script& script, const Failure& failure) {
    Shrinker shrinker(script, failure);
    if (!shrinker.offer([](Script& /*as it is*/) {})) {
        return std::nullopt;
    }
    while (std::exchange(shrinker.kept, 0) > 0) {
        shrinker.cut(&Script::people, [](Script& without, const Person& person) {
            std::erase_if(without.steps, [&](const Step& step) { return step.who == person.name; });
        });
        shrinker.cut(&Script::steps, [](Script& /*without*/, const Step& /*step*/) {});
        simplify_settings(shrinker);
        shorten(shrinker);
    }
    return shrinker.best;
}

}  // namespace undercooked::network
