// A replay is refused with a place, or it reads back the same and can be played.
#include "fuzz/targets/parser_checks.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/replay/round.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercooked;
    Expected<Replay> replay = read_replay(fuzz_text(data, size), "input", *built_in_catalogue());
    if (was_read(replay)) {
        const std::string text = replay_json(*replay);
        const Replay reread = read_back(read_replay(text, "output", {}));
        demand(*reread.kitchen == *replay->kitchen && replay_json(reread) == text, "it changed");
        // Its kitchen may be one that fails the checks; only a crash counts here.
        replay->ticks = std::min(replay->ticks, 2 * first_order_tick);
        play(*replay);
    }
    return 0;
}
