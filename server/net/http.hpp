// Requests and responses as plain values, so that routes compile, and are tested, without Beast.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/net/address.hpp"

namespace undercooked {

/// The parts of a request that routes look at. A missing header is empty.
struct Request {
    std::string method = "GET";
    std::string target;
    Address peer{};
    bool upgrade = false;
    std::string host;
    std::string origin;
    std::string forwarded_for;
    std::string forwarded_host;
    std::string accept_encoding;
    std::string if_none_match;
};

using Header = std::pair<std::string_view, std::string>;

struct Response {
    unsigned status = 200;
    std::vector<Header> headers;
    std::string body;
};

/// On every response.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> security_headers{{
    {"Content-Security-Policy",
     "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; "
     "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Permissions-Policy", "camera=(), microphone=(), geolocation=()"},
    {"Server", "undercooked"},
}};

Response json_response(std::string body, unsigned status = 200);
Response error_response(unsigned status, std::string_view code, std::string_view why);

/// The path of a request's target, with its `%XX` escapes decoded.
std::string path_of(std::string_view target);
/// The decoded value of one parameter of its query.
std::optional<std::string> query_value(std::string_view target, std::string_view key);

}  // namespace undercooked
