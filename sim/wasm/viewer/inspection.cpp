// What the inspector shows. The fields come from the kernel's own lists, so a new one appears by itself.
#include "sim/codec/diff.hpp"
#include "sim/codec/hash.hpp"
#include "sim/codec/walk.hpp"
#include "sim/content/failure_json.hpp"
#include "sim/content/report.hpp"
#include "sim/wasm/viewer/describe.hpp"

namespace undercooked {
namespace {

constexpr std::size_t recent_events = 8;

template <class T>
void write_fields(JsonOut& out, std::string_view key, const T& value) {
    if constexpr (std::is_enum_v<T>) {
        out.word(key, name_of(value));
    } else if constexpr (std::is_same_v<T, bool>) {
        out.flag(key, value);
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        out.word(key, std::to_string(value));
    } else if constexpr (Leaf<T>) {
        out.number(key, value);
    } else if constexpr (Record<T>) {
        out.object(key, [&] {
            for_each_field<T>([&](auto field) { write_fields(out, field.name, value.*field.pointer); });
        });
    } else {
        out.list(key, [&] {
            for (const auto& item : value) {
                write_fields(out, "", item);
            }
        });
    }
}

void write_changes(JsonOut& out, const Instant& instant) {
    out.objects("changes", diff(instant.before, instant.state), [&](const FieldChange& change) {
        out.word("name", change.name);
        out.word("before", to_text(change.before));
        out.word("after", to_text(change.after));
    });
}

void write_body(JsonOut& out, const Instant& instant, Seat seat) {
    const Cell here = cell_of(instant.state.position[seat]);
    const Cell ahead = facing_of(instant.state.aim[seat]);
    const Cell aside{ahead.y, ahead.x};
    out.decimal("size", double{cook_size} / tile_size);
    write_fields(out, "zone", std::array{here + ahead, here + ahead + aside, here + ahead - aside, here});
    const Control control = instant.input.control(seat);
    write_fields(out, "move", std::array{control.move.x(), control.move.y()});
    out.number("buttons", control.buttons);
}

}  // namespace

std::string outcome_json(const Timeline& timeline) {
    JsonObject object;
    object.number("ticks", timeline.last_tick()).text("hash", hash_text(hash_of(timeline.round().state())));
    const std::span<const Event> last = later_than(timeline.events(), timeline.last_tick() - 1);
    object.raw("lastEvents", events_json(timeline.round().kitchen(), last));
    if (const std::optional<Failure>& failure = timeline.round().failure()) {
        object.raw("failure", failure_object(*failure).line());
    }
    return object.line();
}

std::string inspection_json(Timeline& timeline, Tick tick) {
    const Instant& instant = timeline.seek(tick);
    const Kitchen& kitchen = timeline.round().kitchen();
    const std::span<const Event> earlier = no_later_than(timeline.events(), tick - 1);
    const std::span<const Event> so_far = no_later_than(timeline.events(), tick);
    const std::span<const Event> to_come = later_than(timeline.events(), tick);
    const std::size_t shown = std::min(so_far.size(), std::max(recent_events, instant.events.size()));

    std::string numbers;
    JsonOut out(numbers);
    out.object("", [&] {
        write_fields(out, "state", instant.state);
        write_changes(out, instant);
        out.list("bodies", [&] {
            for (Seat seat = 0; seat < instant.before.crew; ++seat) {
                out.object("", [&] { write_body(out, instant, seat); });
            }
        });
    });
    std::vector<std::string> offer;
    for (const std::uint8_t card : instant.state.shift.offer) {
        offer.push_back(json_string(perk_name(kitchen, card).name));
    }
    return JsonObject()
        .number("tick", instant.state.tick)
        .text("hash", hash_text(hash_of(instant.state)))
        .raw("substep", numbers)
        .raw("events", events_json(kitchen, so_far.last(shown)))
        .raw("offer", json_list(offer))
        .number("previousEvent", earlier.empty() ? 0 : earlier.back().tick)
        .number("nextEvent", to_come.empty() ? timeline.last_tick() : to_come.front().tick)
        .line();
}

}  // namespace undercooked
