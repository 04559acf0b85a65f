// A tour copies out what it needs and formats it back here, so that no request holds up a tick.
#include "server/net/site.hpp"

#include <memory>

#include "embedded/build_id.hpp"
#include "server/net/census.hpp"
#include "server/rooms/hub.hpp"
#include "sim/content/replay_file.hpp"

namespace undercooked {
namespace {

constexpr std::string_view socket_prefix = "/ws/";
constexpr std::string_view static_prefix = "/static/";
constexpr std::string_view level_prefix = "/api/levels/";

/// No room has this code, which is longer than five characters.
constexpr RoomCode unreadable_code{UINT32_MAX};

Response with_header(Response response, std::string_view name, std::string value) {
    response.headers.emplace_back(name, std::move(value));
    return response;
}

Response too_many(std::string_view why) {
    return with_header(error_response(429, "rate_limited", why), "Retry-After", "5");
}

Tour take_census(Response (*answer)(const Census&)) {
    auto census = std::make_shared<Census>();
    return {.visit =
                [census](Hub& hub, Micros /*now*/) {
                    census->add(hub);
                    return false;
                },
            .finish = [census, answer](Micros /*now*/) { return answer(*census); }};
}

Response health_response(const Census& census) {
    const JsonText body = JsonText::object()
                              .set("status", census.draining ? "draining" : "ok")
                              .set("version", build_id())
                              .set("rooms", census.rooms);
    return json_response(body.str(), census.draining ? 503 : 200);
}

Response metrics_response(const Census& census) {
    return {.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"},
                        {"Cache-Control", "no-store"}},
            .body = prometheus_text(census)};
}

/// What the routes that name a room may want of it.
struct RoomFacts {
    std::string session;
    std::shared_ptr<const Replay> last_round;
};

Response room_response(std::string_view path, const std::optional<RoomFacts>& facts) {
    if (!facts) {
        return error_response(404, "room_gone", "There is no room with that code.");
    }
    if (path == "/api/session") {
        return json_response(facts->session);
    }
    if (!facts->last_round) {
        return error_response(404, "no_replay", "This room has not finished a round yet.");
    }
    return with_header(json_response(replay_json(*facts->last_round)), "Content-Disposition",
                       "attachment; filename=\"round.replay.json\"");
}

}  // namespace

Site::Site(const Settings& settings, const Campaign& campaign, std::vector<EmbeddedFile> page)
    : door(settings.limits),
      settings_(settings),
      campaign_(campaign),
      assets_(std::move(page), settings.static_dir) {}

std::string Site::visitor(const Request& request) const {
    return visitor_name(client_address(request.peer, request.forwarded_for, settings_.trusted_proxies));
}

bool Site::origin_allowed(const Request& request) const {
    const std::string origin = origin_of(request.origin);
    if (origin.empty()) {
        return request.origin.empty();
    }
    // A proxy may end TLS, so the page's scheme says nothing about this connection's.
    const std::string scheme = origin.substr(0, origin.find("//") + 2);
    return origin == origin_of(settings_.public_url) || origin == origin_of(scheme + request.host) ||
           (within(request.peer, settings_.trusted_proxies) &&
            origin == origin_of(scheme + request.forwarded_host));
}

std::variant<Response, Tour> Site::route(const Request& request, Micros now) {
    const std::string path = path_of(request.target);
    const bool creates = path == "/api/rooms";
    if (creates ? request.method != "POST" : request.method != "GET" && request.method != "HEAD") {
        return with_header(error_response(405, "wrong_method", "That method is not allowed here."), "Allow",
                           creates ? "POST" : "GET, HEAD");
    }
    if ((creates || path.starts_with(socket_prefix)) && !origin_allowed(request)) {
        return error_response(
            403, "wrong_origin",
            "That page is from another site. Behind a proxy, start the server with --public-url.");
    }
    return creates ? create_room(request, now) : get(path, request, now);
}

std::variant<Response, Tour> Site::get(const std::string& path, const Request& request, Micros now) {
    if (path == "/" || path.starts_with(static_prefix)) {
        return assets_.serve(path == "/" ? "index.html" : path.substr(static_prefix.size()), request);
    }
    if (path == "/viewer") {
        return assets_.serve("viewer.html", request);
    }
    if (path == "/healthz" || path == "/metrics") {
        return take_census(path == "/healthz" ? health_response : metrics_response);
    }
    if (path == "/api/levels") {
        return json_response(campaign_.cards_json);
    }
    if (path.starts_with(level_prefix)) {
        return level(path.substr(level_prefix.size()));
    }
    if (path == "/api/config") {
        return config();
    }
    if (path == "/api/session" || path == "/api/replay" || path.starts_with(socket_prefix)) {
        return look_up(path, request, now);
    }
    return error_response(404, "not_found", "There is no such page.");
}

Response Site::level(std::string_view id) const {
    if (const auto seeded = campaign_.seeded_venue(id)) {
        return json_response(seeded->level_json);
    }
    const auto index = campaign_.index_of(id);
    return index ? json_response(campaign_.venues[*index].level_json)
                 : error_response(404, "unknown_level", "There is no such level.");
}

Response Site::config() const {
    const auto& url = settings_.public_url;
    return json_response(JsonText::object()
                             .set("protocol", protocol_version)
                             .set("version", build_id())
                             .set("rules", campaign_.rules)
                             .set("tick_ms", tick_us / millisecond_us)
                             .set("max_seats", max_cooks)
                             .set("max_name_length", max_name_length)
                             .set("max_message_bytes", settings_.limits.max_message_bytes)
                             .set("emotes", JsonText::array_of(emote_words))
                             .set("public_url", url.empty() ? std::nullopt : std::optional(url))
                             .str());
}

std::variant<Response, Tour> Site::create_room(const Request& request, Micros now) {
    if (!door.may_create_room(visitor(request), now)) {
        return too_many("Too many rooms were made from your address. Try again shortly.");
    }
    auto code = std::make_shared<std::optional<RoomCode>>();
    const auto visit = [code](Hub& hub, Micros then) { return (*code = hub.create_room(then)).has_value(); };
    const auto finish = [code](Micros /*now*/) {
        return *code ? json_response(JsonText::object().set("code", to_text(**code)).str())
                     : with_header(
                           error_response(503, "server_full", "The server has no room to spare just now."),
                           "Retry-After", "30");
    };
    return Tour{next_shard_++ % settings_.threads, visit, finish};
}

std::variant<Response, Tour> Site::look_up(const std::string& path, const Request& request, Micros now) {
    const bool joins = path.starts_with(socket_prefix);
    const auto text = joins ? path.substr(socket_prefix.size()) : query_value(request.target, "room");
    if (!text) {
        return error_response(400, "bad_request", "Name a room: ?room=CODE.");
    }
    if (joins && !request.upgrade) {
        return with_header(error_response(426, "bad_request", "This is a WebSocket."), "Upgrade",
                           "websocket");
    }
    const RoomCode code = parse_room_code(*text).value_or(unreadable_code);
    const std::string who = visitor(request);
    constexpr std::string_view guessing =
        "Too many unknown rooms were tried from your address. Wait a moment.";
    if (!door.may_look_up(who, now)) {
        return too_many(guessing);
    }
    auto facts = std::make_shared<std::optional<RoomFacts>>();
    const auto visit = [=](Hub& hub, Micros /*now*/) {
        if (const Room* room = hub.find_room(code)) {
            *facts = RoomFacts{joins ? "" : room->session_json(), room->last_round()};
        }
        return true;
    };
    const auto finish = [=, this](Micros then) -> Reply {
        // Guesses sent all at once have all passed the first test.
        if (!door.may_look_up(who, then)) {
            return too_many(guessing);
        }
        if (!*facts) {
            door.note_failed_join(who, then);
        }
        // A page cannot read the status of a refused WebSocket, so the hub tells it that the room is gone.
        return joins ? Reply(Upgrade{code}) : room_response(path, *facts);
    };
    return Tour{shard_of(code, settings_.threads), visit, finish};
}

}  // namespace undercooked
