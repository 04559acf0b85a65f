// A frame is its kind, then for a snapshot its tick, the seats' notes, the state and the events.
//
// Most of a kitchen's change is cooks moving at their velocity. Both ends add that motion, and the tick,
// themselves, so a delta holds only what they could not foresee: one byte while everyone runs straight.
#include "sim/protocol/snapshot.hpp"

#include "sim/codec/delta.hpp"
#include "sim/protocol/fingerprint.hpp"
#include "sim/protocol/frame.hpp"

namespace undercooked {
namespace {

constexpr std::uint64_t setup_tag = 1;
constexpr std::uint64_t full_tag = 2;
constexpr std::uint64_t delta_tag = 3;
constexpr unsigned every_seat = (1U << max_cooks) - 1;

/// One tick of motion. Deltas add, so it makes no difference whether this comes before one or after it.
void add_foreseen(State& state, const PerCook<Point>& velocity) {
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        Point& position = state.position[seat];
        position = {static_cast<std::int16_t>(position.x + velocity[seat].x),
                    static_cast<std::int16_t>(position.y + velocity[seat].y)};
    }
}

void write_full(Bytes& out, const State& state, const SeatNotes& notes) {
    write_number(out, full_tag);
    write_number(out, static_cast<std::uint64_t>(state.tick));
    write_number(out, notes.moving);
    for (const Ack& ack : notes.acks) {
        write_number(out, ack.seq);
        write_number(out, static_cast<std::uint64_t>(ack.tick));
    }
    write_whole(out, state);
}

void read_full(ByteReader& in, State& state, SeatNotes& notes) {
    notes.moving = static_cast<std::uint8_t>(in.number(every_seat));
    for (Ack& ack : notes.acks) {
        ack.seq = in.number();
        ack.tick = static_cast<Tick>(in.number(never));
    }
    state = read_whole<State>(in);
}

void write_change(Bytes& out, Sent& last, const State& state, const SeatNotes& notes) {
    write_number(out, delta_tag);
    write_number(out, static_cast<std::uint64_t>(state.tick));
    unsigned acked = 0;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        acked |= notes.acks[seat] == last.notes.acks[seat] ? 0 : 1U << seat;
    }
    write_number(out, acked << max_cooks | notes.moving);
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if ((acked >> seat & 1U) != 0) {
            write_signed(out, static_cast<std::int64_t>(notes.acks[seat].seq - last.notes.acks[seat].seq));
        }
    }
    last.state.tick = state.tick;
    add_foreseen(last.state, state.velocity);
    write_delta(out, last.state, state);
}

void write_events(Bytes& out, Tick tick, const Events& events) {
    for (const Event& event : events) {
        write_delta(out, Event{.tick = tick}, event);
    }
}

/// Events run to the end of the frame, so a tick without any spends nothing on them.
void read_events(ByteReader& in, Tick tick, Events& events) {
    events.clear();
    while (!in.rest().empty() && events.size() < Events::capacity) {
        Event event{.tick = tick};
        read_delta(in, event);
        events.push_back(event);
    }
}

/// Whether `build_level` would stay within its tables.
bool can_build(const LevelSpec& spec) {
    int fixtures = 0;
    int gates = 0;
    int portals = 0;
    for (const auto& row : spec.grid) {
        for (const TileSpec& tile : row) {
            fixtures += tile.kind == FixtureKind::none ? 0 : 1;
            gates += tile.surface == Surface::gate ? 1 : 0;
            portals += tile.surface == Surface::portal ? 1 : 0;
            if (tile.surface == Surface::gate && tile.link >= spec.hazards.gate_schedules.size()) {
                return false;
            }
        }
    }
    return spec.width > 0 && spec.width <= max_side && spec.height > 0 && spec.height <= max_side &&
           fixtures <= max_fixtures && gates <= max_gates && portals <= max_portals;
}

bool has_shape_of(const State& state, const Level& level) {
    return state.crew >= 1 && state.crew <= level.starts.size() &&
           state.fixtures.size() == level.fixtures.size() && state.ledger.size() == level.items.size();
}

}  // namespace

Bytes setup_frame(const LevelSpec& level, Micros start_in_us) {
    Bytes out;
    write_number(out, setup_tag);
    write_number(out, rules_fingerprint());
    write_signed(out, start_in_us);
    write_whole(out, level);
    return out;
}

void write_snapshot(Bytes& out, Sent& last, const State& state, const SeatNotes& notes,
                    const Events& events) {
    out.clear();
    if (state.tick % full_snapshot_every_ticks == 0) {
        write_full(out, state, notes);
    } else {
        write_change(out, last, state, notes);
    }
    write_events(out, state.tick, events);
}

Bytes catch_up_frame(const State& state, const SeatNotes& notes) {
    Bytes out;
    write_full(out, state, notes);
    return out;
}

Received SnapshotReader::read(std::string_view frame) {
    ByteReader in(as_bytes(frame));
    const std::uint64_t tag = in.number(delta_tag);
    if (tag == setup_tag) {
        return read_setup(in);
    }
    const auto tick = static_cast<Tick>(in.number(never));
    if (tag == 0 || !in.ok()) {
        return Received::malformed;
    }
    if (tick <= newest_) {
        return Received::stale;
    }
    if (!level || (tag == delta_tag && (!in_step || tick != newest_ + 1))) {
        return Received::gap;
    }
    if (tag == full_tag) {
        read_full(in, state, notes);
    } else {
        state.tick = tick;
        read_change(in);
    }
    read_events(in, tick, events);
    in_step = in.ok() && in.rest().empty() && state.tick == tick && has_shape_of(state, *level);
    newest_ = in_step ? tick : newest_;
    return in_step ? Received::snapshot : Received::malformed;
}

Received SnapshotReader::read_setup(ByteReader& in) {
    level.reset();
    in_step = false;
    newest_ = -1;
    if (in.number() != rules_fingerprint()) {
        return in.ok() ? Received::other_rules : Received::malformed;
    }
    start_in_us = std::clamp<Micros>(in.signed_number(), -never * tick_us, never * tick_us);
    const auto spec = read_whole<LevelSpec>(in);
    if (!in.ok() || !can_build(spec)) {
        return Received::malformed;
    }
    level = build_level(spec);
    return Received::setup;
}

void SnapshotReader::read_change(ByteReader& in) {
    const std::uint64_t flags = in.number(UINT8_MAX);
    notes.moving = static_cast<std::uint8_t>(flags & every_seat);
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if ((flags >> (max_cooks + seat) & 1U) != 0) {
            Ack& ack = notes.acks[seat];
            ack = {ack.seq + static_cast<std::uint64_t>(in.signed_number()), state.tick};
        }
    }
    read_delta(in, state);
    add_foreseen(state, state.velocity);
}

}  // namespace undercooked
