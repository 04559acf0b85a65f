// Plays workloads through a room of four for callgrind, which counts only inside counted_room_frame.
// With --bytes, prints the bytes a second that each client was sent in the round that sent most.
#include <boost/describe/enum_from_string.hpp>
#include <iostream>

#include "bench/workload.hpp"
#include "server/rooms/hub.hpp"

namespace undercooked {

struct Delivery {
    Connection* from;
    Bytes payload;
};

/// All that the server does for one tick of a room, but for the system calls.
extern "C" __attribute__((noinline, used)) void counted_room_frame(Hub& hub,
                                                                   const std::vector<Delivery>& inputs,
                                                                   Micros now) {
    for (const Delivery& input : inputs) {
        hub.receive(*input.from, {FrameKind::binary, as_payload(input.payload)}, now);
    }
    hub.advance(now);
    hub.flush([](Connection& connection) { connection.outbox.clear(); });
}

namespace {

std::int64_t bytes_per_second(const Replay& replay) {
    const Campaign campaign(std::span(&replay.kitchen, 1));
    std::uint64_t entropy = 0;
    Hub hub(campaign, {},
            {[&] { return entropy++; }, [](const Incident& bug) { throw std::runtime_error(bug.what); }});
    const RoomCode code = *hub.create_room(0);
    PerCook<Connection*> crew{};
    for (Connection*& cook : crew) {
        cook = &hub.open(code, 0);
        hub.receive(*cook, {FrameKind::text, R"({"type":"hello","protocol":1})"}, 0);
        hub.receive(*cook, {FrameKind::text, R"({"type":"ready","ready":true})"}, 0);
    }
    entropy = replay.seed;
    hub.receive(*crew[0], {FrameKind::text, R"({"type":"start"})"}, 0);
    hub.advance(countdown_us);
    hub.flush([](Connection& connection) { connection.outbox.clear(); });

    const std::int64_t bytes_before = hub.metrics().bytes_queued;
    PerCook<SeatInput> sent{};
    std::uint64_t seq = 0;
    Tick tick = 0;
    for (const Input& input : inputs_of(replay)) {
        ++tick;
        std::vector<Delivery> deliveries;
        for (const Seat seat : input.arrival) {
            if (input.control(seat) != sent[seat].control ||
                (tick - sent[seat].tick) * tick_us >= input_repeat_us) {
                sent[seat] = {.seq = ++seq, .tick = tick, .control = input.control(seat), .seat = seat};
                append_input(deliveries.emplace_back(Delivery{crew[seat]}).payload, sent[seat]);
            }
        }
        counted_room_frame(hub, deliveries, countdown_us + tick * tick_us);
    }
    if (hub.metrics().ticks != tick || hub.metrics().refusals != 0) {
        throw std::runtime_error("the room did not play the whole round");
    }
    return (hub.metrics().bytes_queued - bytes_before) * ticks_per_second / (tick * max_cooks);
}

}  // namespace
}  // namespace undercooked

int main(int count, char** arguments) {
    using namespace undercooked;
    std::int64_t most = 0;
    const bool prints = count > 1 && arguments[1] == std::string_view("--bytes");
    for (const char* name : std::span(arguments, count).subspan(prints ? 2 : 1)) {
        Play style{};
        if (!boost::describe::enum_from_string(name, style)) {
            std::cerr << "Usage: count_room_frames [--bytes] (cooking|roaming|random)...\n";
            return 2;
        }
        for (const Replay& replay : record_rounds(Kitchens::sample, style)) {
            most = std::max(most, bytes_per_second(replay));
        }
    }
    if (prints) {
        std::cout << most << '\n';
    }
}
