// Short forms for the messages that the tests of rooms send and look at.
#pragma once

#include <gtest/gtest.h>

#include "properties/server/harness/virtual_server.hpp"

namespace undercooked {

inline std::string command(std::string_view type) {
    return message(type).str();
}

inline std::string command(std::string_view type, std::string_view key, const JsonText& value) {
    return message(type).set(key, value).str();
}

inline std::string input_text(int seq, Control control) {
    const std::array move{control.move.x(), control.move.y()};
    return message("input")
        .set("seq", seq)
        .set("move", JsonText::array_of(move))
        .set("act", control.buttons != 0)
        .str();
}

/// One field of the newest message of a type, as JSON text.
inline std::string_view told(const Line& line, std::string_view type, std::string_view key) {
    return line.last(type)[key].text();
}

/// Has cook 0 win the round that has just begun, and waits for the result.
inline void win_round(VirtualServer& server, Line& cook) {
    for (int seq = 1; server.room().phase() == Phase::playing; ++seq) {
        server.say(cook, input_text(seq, winning_control(server.state().tick)));
        server.wait_ticks(1);
    }
}

}  // namespace undercooked
