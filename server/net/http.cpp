// The few pieces of URL handling that the routes need.
#include "server/net/http.hpp"

#include <charconv>

#include "sim/protocol/message.hpp"

namespace undercooked {
namespace {

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        auto byte = static_cast<unsigned char>(text.front());
        unsigned char escaped = 0;
        const bool is_escape =
            byte == '%' && text.size() >= 3 &&
            std::from_chars(text.data() + 1, text.data() + 3, escaped, 16).ptr == text.data() + 3;
        decoded += static_cast<char>(is_escape ? escaped : byte);
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

}  // namespace

Response json_response(std::string body, unsigned status) {
    return {status, {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}, std::move(body)};
}

Response error_response(unsigned status, std::string_view code, std::string_view why) {
    return json_response(JsonText::object().set("error", code).set("message", why).str(), status);
}

std::string path_of(std::string_view target) {
    return percent_decoded(target.substr(0, target.find('?')));
}

std::optional<std::string> query_value(std::string_view target, std::string_view key) {
    for (std::size_t mark = target.find('?'); mark != std::string_view::npos; mark = target.find('&')) {
        target.remove_prefix(mark + 1);
        const std::string_view pair = target.substr(0, target.find('&'));
        if (pair.starts_with(key) && pair.substr(key.size()).starts_with('=')) {
            return percent_decoded(pair.substr(key.size() + 1));
        }
    }
    return std::nullopt;
}

}  // namespace undercooked
