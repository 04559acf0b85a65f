// Feeds the snapshot decoder any frames, each after a byte that gives its length, in the middle of a real
// round. Whatever it accepts must survive being encoded again.
#include <cstdlib>

#include "sim/content/catalogue.hpp"
#include "sim/protocol/frame.hpp"
#include "sim/protocol/snapshot.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercooked;
    static const Level& level = built_in_catalogue()->levels.front()->level;
    static const Bytes setup = setup_frame(level, 0);
    static const SnapshotReader joined = [] {
        SnapshotReader reader;
        reader.read(as_payload(setup));
        reader.read(as_payload(catch_up_frame(start_state(level, 1, 1), {})));
        return reader;
    }();

    SnapshotReader reader = joined;
    for (std::span rest(data, size); !rest.empty();) {
        const auto bytes = rest.subspan(1, std::min<std::size_t>(rest[0], rest.size() - 1));
        rest = rest.subspan(1 + bytes.size());
        std::string frame(as_payload(bytes));
        // No fuzzer would guess the fingerprint, so a setup is the real one with these bytes laid over it.
        if (frame.size() > 2 && frame[0] == setup[0]) {
            frame =
                std::string(as_payload(setup)).replace(bytes[1] % setup.size(), frame.size() - 2, frame, 2);
        }
        if (reader.read(frame) != Received::snapshot) {
            continue;
        }
        SnapshotReader again;
        again.level = reader.level;
        if (again.read(as_payload(catch_up_frame(reader.state, {}))) != Received::snapshot ||
            again.state != reader.state) {
            std::abort();
        }
    }
    return 0;
}
