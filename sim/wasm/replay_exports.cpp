// The module that plays replay files, which holds the WebAssembly build to the native one's hashes.
#include "sim/codec/hash.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/replay/round.hpp"
#include "sim/wasm/exchange.hpp"

namespace undercooked::replay_exports {

/// Plays the request, checked, and replies with the hash at `tick`, or at the end if that comes sooner.
/// False, with the reason as the reply, if the file is refused or a check fails.
UNDERCOOKED_EXPORT("hash_at") bool hash_at(Tick tick) {
    Expected<Replay> replay = built_in_catalogue().and_then(
        [](const Catalogue& catalogue) { return read_replay(exchange::request(), "replay", catalogue); });
    if (!replay) {
        exchange::reply() = describe(replay.error());
        return false;
    }
    replay->ticks = std::min(replay->ticks, tick);
    const Round round = play(*replay);
    const std::optional<Failure>& failure = round.failure();
    exchange::reply() = failure ? failure->message : hash_text(hash_of(round.state()));
    return !failure;
}

}  // namespace undercooked::replay_exports
