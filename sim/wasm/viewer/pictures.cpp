// What the viewer draws: the kitchen at an instant, and the round as tracks.
#include <cmath>

#include "sim/wasm/view_json.hpp"
#include "sim/wasm/viewer/describe.hpp"

namespace undercooked {
namespace {

/// Beside the bits of `Buttons`.
constexpr std::uint8_t moving_bit = 128;

int column_of(Window window, Tick tick) {
    return static_cast<int>(std::int64_t{tick - window.from - 1} * window.columns /
                            (window.to - window.from));
}

/// For each column, every button that the cook had down at some time in it, and whether it steered.
std::vector<std::uint8_t> held_by(const Timeline& timeline, Window window, Seat seat) {
    std::vector<std::uint8_t> columns(static_cast<std::size_t>(window.columns));
    const Tick last = std::min(window.to, timeline.last_tick());
    InputChange held;
    const auto hold_until = [&](Tick end) {
        const Tick start = std::max(held.tick, window.from + 1);
        const int bits = held.control.buttons | (held.control.move == Move() ? 0 : moving_bit);
        if (start <= end) {
            for (int column = column_of(window, start); column <= column_of(window, end); ++column) {
                columns[column] |= bits;
            }
        }
    };
    for (const InputChange& line : no_later_than(timeline.round().lines(), last)) {
        if (line.command == Command::none && line.cook == seat) {
            hold_until(line.tick - 1);
            held = line;
        }
    }
    hold_until(last);
    return columns;
}

/// Leaves out an event that would be drawn on top of its like.
void write_marks(JsonOut& out, const Timeline& timeline, Window window) {
    std::vector<std::pair<EventType, Seat>> in_column;
    int column = -1;
    for (const Event& event : no_later_than(later_than(timeline.events(), window.from), window.to)) {
        if (std::exchange(column, column_of(window, event.tick)) != column_of(window, event.tick)) {
            in_column.clear();
        }
        if (!std::ranges::contains(in_column, std::pair(event.type, event.cook))) {
            in_column.emplace_back(event.type, event.cook);
            out.object("", [&] {
                out.number("tick", event.tick);
                out.word("type", name_of(event.type));
                out.number("cook", event.cook == no_seat ? -1 : event.cook);
            });
        }
    }
}

}  // namespace

void write_frame(JsonOut& out, Timeline& timeline, double time, Tick events_after) {
    const auto tick = static_cast<Tick>(std::ceil(time));
    const Instant& instant = timeline.seek(tick);
    View view{.kitchen = instant.state, .tick = static_cast<float>(time)};
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        view.spots[seat] = spot_between(instant.before.position[seat], instant.state.position[seat],
                                        static_cast<float>(time - (tick - 1)));
    }
    const std::span<const Event> events = no_later_than(later_than(timeline.events(), events_after), tick);
    for (const Event& event : events.last(std::min(events.size(), Events::capacity))) {
        view.events.push_back(event);
    }
    write_view(out, timeline.round().level(), view, instant.state);
}

void write_tracks(JsonOut& out, const Timeline& timeline, Window window) {
    out.object("", [&] {
        out.list("held", [&] {
            for (Seat seat = 0; seat < timeline.round().state().crew; ++seat) {
                out.list("", [&] {
                    for (const std::uint8_t bits : held_by(timeline, window, seat)) {
                        out.number("", bits);
                    }
                });
            }
        });
        out.list("marks", [&] { write_marks(out, timeline, window); });
    });
}

}  // namespace undercooked
