// Everything that a server has sent on one connection, for tests to look through.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "sim/protocol/fields.hpp"
#include "sim/protocol/frame.hpp"

namespace undercooked {

struct Inbox {
    std::deque<std::string> texts;
    std::vector<std::string> binaries;
    int pings = 0;
    int pongs = 0;
    std::uint16_t close_code = 0;

    /// Throws on text that is not a JSON object.
    void add(Frame frame);

    [[nodiscard]] std::vector<JsonSpan> all(std::string_view type) const;
    /// An empty span if none has come.
    [[nodiscard]] JsonSpan last(std::string_view type) const;
    /// The code of the newest `err`, or nothing.
    [[nodiscard]] std::string_view error() const { return last("err")["code"].word(); }
};

/// One item of an array; an empty span past its end.
JsonSpan item_of(JsonSpan array, int index);

/// A `hello` with a name, and any further fields, such as `"spectate":true`.
std::string hello_with(std::string_view fields = "");
/// A `hello` with the token of this inbox's `welcome`.
std::string hello_again(const Inbox& earlier, std::string_view fields = "");

}  // namespace undercooked
