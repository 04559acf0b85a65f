// Messages stay as text, in a deque, so that spans into them hold as more arrive.
#include "properties/server/harness/inbox.hpp"

#include <fmt/core.h>

#include <ranges>
#include <stdexcept>

namespace undercooked {

void Inbox::add(Frame frame) {
    if (frame.kind == FrameKind::text && !JsonSpan::parse(texts.emplace_back(frame.payload))) {
        throw std::runtime_error("the server sent broken JSON: " + texts.back());
    }
    if (frame.kind == FrameKind::binary) {
        binaries.emplace_back(frame.payload);
    }
    pings += frame.kind == FrameKind::ping ? 1 : 0;
    pongs += frame.kind == FrameKind::pong ? 1 : 0;
    close_code = frame.kind == FrameKind::close ? close_code_in(frame.payload) : close_code;
}

std::vector<JsonSpan> Inbox::all(std::string_view type) const {
    std::vector<JsonSpan> found;
    for (const std::string& text : texts) {
        if (const JsonSpan body = JsonSpan::parse(text); body["type"].word() == type) {
            found.push_back(body);
        }
    }
    return found;
}

JsonSpan Inbox::last(std::string_view type) const {
    for (const std::string& text : std::views::reverse(texts)) {
        // Parsing every snapshot again on every look would make a test slow.
        if (!text.substr(0, 32).contains(type)) {
            continue;
        }
        if (const JsonSpan body = JsonSpan::parse(text); body["type"].word() == type) {
            return body;
        }
    }
    return {};
}

JsonSpan item_of(JsonSpan array, int index) {
    for (JsonItems items(array); items.next(); --index) {
        if (index == 0) {
            return items.value;
        }
    }
    return {};
}

std::string hello_with(std::string_view fields) {
    return fmt::format(R"({{{}{}"type":"hello","protocol":1,"name":"Ada"}})", fields,
                       fields.empty() ? "" : ",");
}

std::string hello_again(const Inbox& earlier, std::string_view fields) {
    return hello_with(fmt::format(R"({}{}"token":{})", fields, fields.empty() ? "" : ",",
                                  earlier.last("welcome")["token"].text()));
}

}  // namespace undercooked
