// golden-probe: plays what `undercooked-rig goldens pack` wrote, from standard input, and compares the
// hashes. It needs only the kernel and the hash, so the gate can build it with any compiler, for any
// processor.
#include <cstdio>

#include "fuzz/rig/report/packed_round.hpp"
#include "sim/codec/hash.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked {
namespace {

std::uint64_t final_hash(const Replay& replay) {
    State state = start_state(replay.kitchen->level, replay.seed, replay.cooks);
    Events events;
    InputBuilder inputs;
    for (InputPlayer player(replay.inputs); state.tick < replay.ticks;) {
        player.feed(state.tick + 1, inputs);
        step(replay.kitchen->level, state, inputs.next(), events);
    }
    return hash_of(state);
}

int probe() {
    Bytes bytes;
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
        bytes.push_back(static_cast<std::uint8_t>(byte));
    }
    int rounds = 0;
    int agreed = 0;
    for (ByteReader in(bytes); !in.rest().empty(); ++rounds) {
        const Replay replay = unpack_round(in);
        const std::uint64_t hash = in.ok() ? final_hash(replay) : 0;
        if (in.ok() && hash == replay.hash) {
            ++agreed;
        } else {
            std::printf("%s ends in %s here, not %s\n", replay.kitchen->id.c_str(), hash_text(hash).c_str(),
                        hash_text(*replay.hash).c_str());
        }
    }
    std::printf("%d of %d goldens agree\n", agreed, rounds);
    return rounds > 0 && agreed == rounds ? 0 : 1;
}

}  // namespace
}  // namespace undercooked

int main() {
    return undercooked::probe();
}
