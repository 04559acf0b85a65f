// A recorded round as bytes, for golden-probe, which must build anywhere and so has no JSON reader.
// Like the codec that it uses, it is good between builds of one source only.
#pragma once

#include "sim/codec/delta.hpp"
#include "sim/replay/replay.hpp"

namespace undercooked {

/// The replay must have a hash.
inline void pack_round(Bytes& out, std::string_view name, const Replay& replay) {
    write_number(out, name.size());
    for (const unsigned char letter : name) {
        write_number(out, letter);
    }
    write_whole<LevelSpec>(out, replay.kitchen->level);
    for (const std::uint64_t number :
         std::array<std::uint64_t, 5>{replay.seed, *replay.hash, static_cast<std::uint64_t>(replay.cooks),
                                      static_cast<std::uint64_t>(replay.ticks), replay.inputs.size()}) {
        write_number(out, number);
    }
    for (const auto& [tick, control, cook, command] : replay.inputs) {
        for (const int number : std::array<int, 6>{tick, control.move.x(), control.move.y(), control.buttons,
                                                   cook, static_cast<int>(command)}) {
            write_signed(out, number);
        }
    }
}

/// The round's name becomes its kitchen's id.
inline Replay unpack_round(ByteReader& in) {
    const auto kitchen = std::make_shared<Kitchen>();
    for (std::uint64_t letters = in.number(); letters > 0; --letters) {
        kitchen->id += static_cast<char>(in.number());
    }
    kitchen->level = build_level(read_whole<LevelSpec>(in));
    Replay replay{.kitchen = kitchen, .seed = in.number(), .hash = in.number()};
    replay.cooks = static_cast<int>(in.number());
    replay.ticks = static_cast<Tick>(in.number());
    const auto next = [&] { return static_cast<int>(in.signed_number()); };
    for (std::uint64_t lines = in.number(); lines > 0; --lines) {
        replay.inputs.push_back({next(),
                                 {Move{next(), next()}, static_cast<Buttons>(next())},
                                 static_cast<Seat>(next()),
                                 static_cast<Command>(next())});
    }
    return replay;
}

}  // namespace undercooked
