#include "sim/wasm/editor/trial.hpp"

#include "sim/content/json_writer.hpp"
#include "sim/kernel/result.hpp"

namespace undercooked {

static Replay unplayed(std::shared_ptr<const Kitchen> kitchen, std::uint64_t seed, int cooks) {
    Replay replay;
    replay.kitchen = std::move(kitchen);
    replay.seed = seed;
    replay.cooks = cooks;
    return replay;
}

Trial::Trial(std::shared_ptr<const Kitchen> kitchen, std::uint64_t seed, int cooks)
    : timeline_(unplayed(std::move(kitchen), seed, cooks)),
      bot_(timeline_.round().level(), hesitation_ticks) {}

bool Trial::undecided() const {
    return !timeline_.round().failure() && timeline_.round().state().verdict == Verdict::playing;
}

bool Trial::play_to(Tick tick) {
    const Round& round = timeline_.round();
    while (undecided() && timeline_.last_tick() < tick) {
        bot_.drive(round.state(), round.events(), first_seats(round.state().crew), timeline_.inputs());
        timeline_.advance();
    }
    return undecided();
}

std::string Trial::standing_json() const {
    const State& state = timeline_.round().state();
    const std::optional<Failure>& failure = timeline_.round().failure();
    return JsonObject()
        .number("tick", state.tick)
        .number("stars", stars_of(state))
        .number("served", state.served)
        .number("missed", state.missed)
        .text("failure", failure ? failure->message : "")
        .line();
}

}  // namespace undercooked
