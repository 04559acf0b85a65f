// What scripts say. Nonsense is mostly a real message with one part wrong, as that gets furthest.
#include <fmt/core.h>

#include "fuzz/network/script/scenario.hpp"
#include "sim/generate/draws.hpp"
#include "sim/protocol/frame.hpp"
#include "sim/protocol/input_queue.hpp"
#include "sim/protocol/words.hpp"

namespace undercooked::network {
namespace {

/// Each `@` is a place for any value.
constexpr std::array<std::string_view, 14> nonsense_forms{
    R"({"type":"hello","protocol":@,"name":@})",
    R"({"type":"hello","protocol":1,"name":@,"token":@,"spectate":@,"stars":@})",
    R"({"type":"hello","protocol":1,"encoding":@})",
    R"({"type":"input","seq":@,"move":[@,@],"act":true})",
    R"({"type":"input","seq":@,"move":[100,0],"act":true,"tick":@,"seat":@})",
    R"({"type":"input","seq":5000,"move":@,"act":@})",
    R"({"type":"kick","seat":@})",
    R"({"type":"leave","seat":@})",
    R"({"type":"add_seat","name":@})",
    R"({"type":"set_level","level":@})",
    R"({"type":"emote","emote":@,"seat":@})",
    R"({"type":"ping","id":@})",
    R"({"type":@,"ready":@})",
    "@"};

constexpr std::array<std::string_view, 20> odd_values{
    "0",    "1",     "1",         "2",           "3",
    "4",    "-1",    "70.7",      "1e300",       "-9223372036854775809",
    "true", "false", "null",      "\"\"",        "\"ready\"",
    "[]",   "{}",    "[[[0,1]]]", R"("\ud800")", R"("\"\u0000\u202e\n<é")"};

}  // namespace

std::string draw_command(const Script& script, Random& random) {
    const int seat = random.below(max_cooks);
    switch (weighted(random, {10, 2, 1, 1, 1, 1, 1})) {
        case 0:
            return fmt::format(R"({{"type":"{}"}})",
                               any_of(random, {"start", "retry", "next_level", "to_lobby", "to_lobby",
                                               "add_bot", "add_seat", "add_seat", "leave"}));
        case 1:
            return fmt::format(R"({{"type":"kick","seat":{}}})", seat);
        case 2:
            return fmt::format(R"({{"type":"leave","seat":{}}})", seat);
        case 3:
            return fmt::format(R"({{"type":"ready","ready":{}}})", one_in(random, 2));
        case 4:
            return fmt::format(R"({{"type":"emote","emote":"{}"}})", any_of(random, emote_words));
        case 5:
            return fmt::format(R"({{"type":"perk","command":"{}"}})",
                               any_of(random, {"pick_1", "banish_2", "reroll"}));
        default:
            return fmt::format(R"({{"type":"set_level","level":"{}"}})", any_of(random, script.levels)->id);
    }
}

std::string draw_nonsense(Random& random) {
    if (one_in(random, 40)) {
        return std::string(any_of(random, {100, Limits().max_message_bytes + 1}), '[');
    }
    std::string text;
    for (const char letter : any_of(random, nonsense_forms)) {
        letter == '@' ? text += any_of(random, odd_values) : text += letter;
    }
    // Cut before its first value, it is still whole characters, as the socket requires of text.
    return one_in(random, 10) ? text.substr(0, random.below(8)) : text;
}

std::string draw_bytes(Random& random) {
    Bytes bytes;
    append_input(bytes,
                 {.seq = any_of<std::uint64_t>(random, {0, 1, 40, 5000, max_seq}),
                  .tick = any_of(random, {0, 30, never}),
                  .control = {Move(random.between(-100, 100), 0), static_cast<Buttons>(random.below(2))},
                  .seat = static_cast<Seat>(random.below(max_cooks))});
    if (one_in(random, 2)) {
        bytes[random.below(bytes.size())] = static_cast<std::uint8_t>(random.next());
        bytes.resize(bytes.size() + 1 - random.below(3));
    }
    return std::string(as_payload(bytes));
}

}  // namespace undercooked::network
