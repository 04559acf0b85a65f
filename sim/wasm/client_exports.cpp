// The game's module: a `Client`, driven by static/js/net/session.js. Times are in milliseconds.
#include <optional>

#include "sim/client/client.hpp"
#include "sim/wasm/exchange.hpp"
#include "sim/wasm/kitchen_json.hpp"
#include "sim/wasm/view_json.hpp"

namespace undercooked::client_exports {
namespace {

std::optional<Client> current;

Client& client() {
    if (!current) {
        current.emplace(Join{});
    }
    return *current;
}

Micros in_micros(double milliseconds) {
    return static_cast<Micros>(milliseconds * millisecond_us);
}

std::string take_line(std::string_view& text) {
    const std::string line(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

std::string_view word_for(Link link) {
    switch (link) {
        case Link::connecting:
            return "connecting";
        case Link::joined:
            return "joined";
        case Link::reconnecting:
            return "reconnecting";
        case Link::ended:
            break;
    }
    return "ended";
}

}  // namespace

/// Starts afresh. The request is a line with the token, a line with the saved stars, and then the name.
UNDERCOOKED_EXPORT("join") void join(bool spectate) {
    std::string_view request = exchange::request();
    Join wish;
    wish.token = take_line(request);
    wish.stars = take_line(request);
    wish.name = request;
    wish.spectate = spectate;
    current.emplace(std::move(wish));
}

UNDERCOOKED_EXPORT("update") bool update(double now) {
    return client().update(in_micros(now));
}

UNDERCOOKED_EXPORT("on_open") void on_open(double now) {
    client().on_open(in_micros(now));
}

UNDERCOOKED_EXPORT("on_frame") void on_frame(bool binary, double now) {
    client().on_frame({binary ? FrameKind::binary : FrameKind::text, exchange::request()}, in_micros(now));
}

UNDERCOOKED_EXPORT("on_close") void on_close(std::uint16_t code, double now) {
    client().on_close(code, in_micros(now));
}

/// Replies with the next frame for the socket, and returns its opcode; 0 when there is none.
UNDERCOOKED_EXPORT("next_outgoing") int next_outgoing() {
    const std::optional<Frame> frame = client().next_outgoing();
    if (!frame) {
        return 0;
    }
    exchange::reply() = frame->payload;
    return static_cast<int>(frame->kind);
}

UNDERCOOKED_EXPORT("send") bool send() {
    return client().send(exchange::request());
}

/// Each axis runs from -1 to 1.
UNDERCOOKED_EXPORT("set_control")
void set_control(Seat seat, double x, double y, bool act, bool dash, bool throwing, double now) {
    const Move move(static_cast<int>(x * full_move), static_cast<int>(y * full_move));
    const int buttons = (act ? act_button : 0) | (dash ? dash_button : 0) | (throwing ? throw_button : 0);
    client().set_control(seat, {move, static_cast<Buttons>(buttons)}, in_micros(now));
}

UNDERCOOKED_EXPORT("status") void status() {
    JsonOut out(exchange::reply());
    out.object("", [&] {
        const std::optional<Fatal> fatal = client().fatal();
        out.word("link", word_for(client().link()));
        out.word("phase", undercooked::word_for(client().phase()));
        out.word("fatal", fatal ? undercooked::word_for(*fatal) : "");
        out.flag("hosting", client().is_host());
        out.number("roundTripMs", client().round_trip_us() / millisecond_us);
    });
}

/// Replies with the round's kitchen; false when there is none yet.
UNDERCOOKED_EXPORT("kitchen") bool kitchen() {
    const Level* level = client().level();
    if (level != nullptr) {
        JsonOut out(exchange::reply());
        write_kitchen(out, *level);
    }
    return level != nullptr;
}

/// Replies with what to draw now; false when there is nothing yet.
UNDERCOOKED_EXPORT("view") bool view(double now) {
    const View* seen = client().view(in_micros(now));
    if (seen != nullptr) {
        JsonOut out(exchange::reply());
        write_view(out, *client().level(), *seen, *client().confirmed());
    }
    return seen != nullptr;
}

UNDERCOOKED_EXPORT("vocabulary") void vocabulary() {
    JsonOut out(exchange::reply());
    write_vocabulary(out);
}

}  // namespace undercooked::client_exports
