// The HTTP routes. They run on one thread of their own, and send a tour for whatever the rooms know.
#pragma once

#include <functional>
#include <variant>

#include "server/net/assets.hpp"
#include "server/net/settings.hpp"
#include "server/rooms/door.hpp"
#include "server/rooms/room_code.hpp"

namespace undercooked {

class Hub;
struct Campaign;

/// Hand the socket to this room's hub.
struct Upgrade {
    RoomCode code{};
};

/// How a request ends.
using Reply = std::variant<Response, Upgrade>;

/// A visit to each hub in turn, on its thread, and then an answer on the site's.
struct Tour {
    unsigned first_shard = 0;
    /// Says whether to stop here.
    std::function<bool(Hub&, Micros)> visit;
    std::function<Reply(Micros)> finish;
};

class Site {
public:
    Site(const Settings& settings, const Campaign& campaign, std::vector<EmbeddedFile> page);

    std::variant<Response, Tour> route(const Request& request, Micros now);

    /// The name under which the door counts whoever sent this.
    [[nodiscard]] std::string visitor(const Request& request) const;

    Door door;

private:
    [[nodiscard]] bool origin_allowed(const Request& request) const;
    [[nodiscard]] Response level(std::string_view id) const;
    [[nodiscard]] Response config() const;
    std::variant<Response, Tour> get(const std::string& path, const Request& request, Micros now);
    std::variant<Response, Tour> create_room(const Request& request, Micros now);
    std::variant<Response, Tour> look_up(const std::string& path, const Request& request, Micros now);

    const Settings& settings_;
    const Campaign& campaign_;
    Assets assets_;
    unsigned next_shard_ = 0;
};

}  // namespace undercooked
