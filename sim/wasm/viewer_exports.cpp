// The viewer's module: a `Viewer`, driven by static/js/viewer/tape.js. All but `open` need an open file.
#include "sim/content/replay_file.hpp"
#include "sim/wasm/exchange.hpp"
#include "sim/wasm/viewer/describe.hpp"
#include "sim/wasm/viewer/viewer.hpp"

namespace undercooked::viewer_exports {
namespace {

std::unique_ptr<Viewer> viewer;

}  // namespace

UNDERCOOKED_EXPORT("limit_bytes") std::size_t limit_bytes() {
    return replay_limit_bytes;
}

/// The request is the file's name, in `name_bytes`, and then its content; `safe_ticks` is negative if
/// unknown. Replies with the recording. False, with the reason as the reply, if the file is refused.
UNDERCOOKED_EXPORT("open") bool open_file(std::size_t name_bytes, Tick safe_ticks) {
    const std::string_view request = exchange::request();
    auto opened = Viewer::open(request.substr(name_bytes), std::string(request.substr(0, name_bytes)),
                               safe_ticks < 0 ? std::nullopt : std::optional(safe_ticks));
    if (!opened) {
        exchange::reply() = describe(opened.error());
        return false;
    }
    viewer = std::move(*opened);
    exchange::reply() = viewer->recording_json();
    return true;
}

UNDERCOOKED_EXPORT("outcome") void outcome() {
    exchange::reply() = outcome_json(viewer->shown());
}

UNDERCOOKED_EXPORT("inspect") void inspect(Tick tick) {
    exchange::reply() = inspection_json(viewer->shown(), tick);
}

UNDERCOOKED_EXPORT("frame") void frame(double time, Tick events_after) {
    JsonOut out(exchange::reply());
    write_frame(out, viewer->shown(), time, events_after);
}

UNDERCOOKED_EXPORT("tracks") void tracks(Tick from, Tick to, int columns) {
    JsonOut out(exchange::reply());
    write_tracks(out, viewer->shown(), {from, to, columns});
}

/// Returns the tick after which the new round differs.
UNDERCOOKED_EXPORT("take_over") Tick take_over(Tick tick, Seat seat, bool with_bot) {
    return viewer->take_over(tick, seat, with_bot ? Others::bot : Others::recorded).forked_at();
}

/// Each axis runs from -1 to 1.
UNDERCOOKED_EXPORT("steer") void steer(double x, double y, Buttons buttons) {
    viewer->takeover()->steer(
        {Move(static_cast<int>(x * full_move), static_cast<int>(y * full_move)), buttons});
}

/// Picks one of the perk cards on the table, counting from 0.
UNDERCOOKED_EXPORT("pick") void pick(std::size_t card) {
    constexpr std::array picks{Command::pick_1, Command::pick_2, Command::pick_3};
    viewer->takeover()->command(picks.at(card));
}

UNDERCOOKED_EXPORT("play_to") bool play_to(Tick tick) {
    return viewer->takeover()->play_to(tick);
}

UNDERCOOKED_EXPORT("drop_takeover") void drop_takeover() {
    viewer->drop_takeover();
}

/// The request is the build's name.
UNDERCOOKED_EXPORT("save") void save() {
    exchange::reply() = viewer->saved(exchange::request());
}

}  // namespace undercooked::viewer_exports
