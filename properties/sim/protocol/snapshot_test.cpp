// The snapshot stream: what is read is what was written, or nothing.
#include "sim/protocol/snapshot.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "properties/support/drawn_kitchen.hpp"
#include "sim/kernel/random.hpp"
#include "sim/kernel/step.hpp"
#include "sim/protocol/frame.hpp"

namespace undercooked {
namespace {

/// Four cooks at random in a cramped kitchen, so that they bump, pick up and set down all the time.
struct Broadcast {
    explicit Broadcast(std::uint64_t seed) : random(seed), state(start_state(kitchen->level, seed, 4)) {}

    std::string next() {
        const auto seat = static_cast<Seat>(random.below(max_cooks));
        inputs.set(seat, {Move(random.between(-100, 100), random.between(-100, 100)),
                          static_cast<Buttons>(random.below(2))});
        Sent last{state, notes};
        step(kitchen->level, state, inputs.next(), events);
        notes.acks[seat] = {random.next() >> random.between(11, 63), state.tick};
        notes.moving = static_cast<std::uint8_t>(random.below(16));
        Bytes frame;
        write_snapshot(frame, last, state, notes, events);
        return std::string(as_payload(frame));
    }

    [[nodiscard]] SnapshotReader listener() const {
        SnapshotReader reader;
        reader.read(as_payload(setup_frame(kitchen->level, -7)));
        reader.read(as_payload(catch_up_frame(state, notes)));
        return reader;
    }

    std::shared_ptr<const Kitchen> kitchen = drawn::kitchen_from({"#RSB#", "T1.2P", "=3.4w", "#Rxk#"});
    Random random;
    State state;
    InputBuilder inputs;
    Events events;
    SeatNotes notes;
};

RC_GTEST_PROP(Snapshots, AnyChainFromAnyTickGivesTheServersState,
              (std::uint64_t seed, std::uint8_t join_at)) {
    Broadcast server(seed);
    while (server.state.tick < join_at) {
        server.next();
    }
    SnapshotReader reader = server.listener();
    RC_ASSERT(*reader.level == server.kitchen->level);
    RC_ASSERT(reader.start_in_us == -7);
    for (int tick = 0; tick < 150; ++tick) {
        RC_ASSERT(reader.read(server.next()) == Received::snapshot);
        RC_ASSERT(reader.state == server.state && reader.notes == server.notes &&
                  reader.events == server.events);
    }
}

TEST(Snapshots, StaleFramesAreDroppedAndAGapWaitsForAFullState) {
    Broadcast server(1);
    SnapshotReader reader = server.listener();
    const std::string first = server.next();
    EXPECT_EQ(reader.read(first), Received::snapshot);
    EXPECT_EQ(reader.read(first), Received::stale);
    server.next();
    while (server.state.tick + 1 < full_snapshot_every_ticks) {
        ASSERT_EQ(reader.read(server.next()), Received::gap);
    }
    EXPECT_EQ(reader.read(server.next()), Received::snapshot);
    EXPECT_EQ(reader.state, server.state);
}

TEST(Snapshots, ABrokenFrameIsNeverBuiltOn) {
    Broadcast server(2);
    SnapshotReader reader = server.listener();
    EXPECT_EQ(reader.read(""), Received::malformed);
    EXPECT_EQ(reader.read(server.next().substr(0, 4)), Received::malformed);
    EXPECT_FALSE(reader.in_step);
    EXPECT_EQ(reader.read(server.next()), Received::gap);
}

TEST(Snapshots, RefusesALevelOrAStateThatDoesNotFit) {
    const Broadcast server(3);
    SnapshotReader reader;
    LevelSpec huge = server.kitchen->level;  // NOLINT(cppcoreguidelines-slicing)
    huge.width = max_side + 1;
    EXPECT_EQ(reader.read(as_payload(setup_frame(huge, 0))), Received::malformed);
    EXPECT_EQ(reader.read(as_payload(setup_frame(drawn::kitchen_from({"1234"})->level, 0))), Received::setup);
    EXPECT_EQ(reader.read(as_payload(catch_up_frame(server.state, server.notes))), Received::malformed);
}

TEST(Snapshots, RefusesMoreHazardsThanALevelHolds) {
    const auto read_with = [](TileSpec tile, int count) {
        LevelSpec spec{.width = max_side, .height = 2};
        spec.hazards.gate_schedules.resize(1);
        for (int at = 0; at < count; ++at) {
            spec.grid[at / max_side][at % max_side] = tile;
        }
        return SnapshotReader().read(as_payload(setup_frame(spec, 0)));
    };
    EXPECT_EQ(read_with({.surface = Surface::gate}, max_gates), Received::setup);
    EXPECT_EQ(read_with({.surface = Surface::gate}, max_gates + 1), Received::malformed);
    EXPECT_EQ(read_with({.surface = Surface::gate, .link = 1}, 1), Received::malformed);
    EXPECT_EQ(read_with({.surface = Surface::portal}, max_portals), Received::setup);
    EXPECT_EQ(read_with({.surface = Surface::portal}, max_portals + 1), Received::malformed);
}

TEST(Snapshots, AnotherBuildsStreamIsRecognised) {
    Bytes setup = setup_frame(Broadcast(4).kitchen->level, 0);
    setup[1] ^= 1U;
    EXPECT_EQ(SnapshotReader().read(as_payload(setup)), Received::other_rules);
}

}  // namespace
}  // namespace undercooked
