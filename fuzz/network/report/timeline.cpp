// A control message is shown without its bulk: levels, names, and whatever is null, false or empty.
#include "fuzz/network/report/timeline.hpp"

#include <fmt/format.h>

#include "fuzz/network/check/inputs.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/content/text.hpp"
#include "sim/protocol/words.hpp"

namespace undercooked::network {
namespace {

/// A message that took longer than this says when it was sent.
constexpr Micros remarkable_delay_us = 800 * millisecond_us;
constexpr std::size_t longest_text = 120;
constexpr std::size_t closing_entries = 4;

std::string abridged(std::string_view text) {
    const std::u32string letters = code_points(text);
    return letters.size() > longest_text ? utf8(letters.substr(0, longest_text)) + "..." : utf8(letters);
}

std::string chairs_text(JsonSpan seats) {
    std::vector<std::string> chairs;
    for (JsonItems items(seats); items.next();) {
        const auto is = [&](std::string_view key) { return items.value[key].boolean() == true; };
        chairs.push_back(fmt::format("{}:{}{}", items.value["seat"].text(), items.value["name"].word(),
                                     is("away")         ? "(away)"
                                     : !is("connected") ? "(gone)"
                                     : !is("ready")     ? "(unready)"
                                                        : ""));
    }
    return fmt::format("[{}]", fmt::join(chairs, " "));
}

std::string control_message_text(JsonSpan body) {
    constexpr std::array<std::string_view, 20> bulk{
        "reason", "type",    "names",    "rules", "unlocked",  "bests",         "counters",
        "replay", "message", "protocol", "room",  "stars",     "hash",          "target",
        "served", "missed",  "wasted",   "you",   "time_left", "longest_streak"};
    const std::string_view type = body["type"].word();
    std::string text(type);
    for (JsonItems fields(body); fields.next();) {
        const std::string_view key = fields.key.word();
        const std::string_view value = fields.value.text();
        if (type == "lobby" && key == "seats") {
            text += ' ' + chairs_text(fields.value);
        } else if (key == "reason" && fields.value && fields.value.word() != "wrong_state") {
            text += fmt::format(" ({})", fields.value.word());
        } else if (key == "token") {
            text += fmt::format(" token={}", fields.value.word().substr(0, 6));
        } else if (!std::ranges::contains(bulk, key) && fields.value && !value.starts_with("[{") &&
                   !fields.value.is_object() && value != "[]" && (value != "false" || key == "ready") &&
                   (value != "0" || key != "spectators")) {
            text += fmt::format(" {}={}", key, fields.value.word().empty() ? value : fields.value.word());
        }
    }
    return text;
}

Entry binary_entry(std::string_view bytes, bool from_server) {
    if (from_server) {
        ByteReader in(as_bytes(bytes));
        const std::uint64_t tag = in.number();
        return {.text = tag == 1 ? "the round's setup"
                                 : fmt::format("{} of tick {}", tag == 2 ? "snapshot" : "delta", in.number()),
                .routine = tag != 1};
    }
    const std::optional<SeatInput> input = read_input(bytes);
    return {.text = input ? fmt::format("input seq={} seat={} tick={} {}", input->seq, input->seat,
                                        input->tick, control_text(input->control))
                          : fmt::format("bytes {}", fmt::join(as_bytes(bytes), " ")),
            .routine = input.has_value()};
}

}  // namespace

std::string time_text(Micros time_us) {
    return fmt::format("{}.{:03} s", time_us / second_us, time_us % second_us / millisecond_us);
}

void add_message(Journal& journal, std::string_view from, std::string_view to, Frame frame, Micros sent_at) {
    Entry entry{.text = frame.kind == FrameKind::ping ? "socket ping" : "socket pong", .routine = true};
    if (frame.kind == FrameKind::binary) {
        entry = binary_entry(frame.payload, from == "server");
    } else if (frame.kind == FrameKind::close) {
        entry = {.text =
                     frame.payload.empty() ? "close" : fmt::format("close {}", close_code_in(frame.payload))};
    } else if (frame.kind == FrameKind::text) {
        const JsonSpan body = JsonSpan::parse(frame.payload);
        const std::string_view type = body["type"].word();
        entry = {.text = type.empty() ? in_quotes(frame.payload) : control_message_text(body),
                 .routine = type == "ping" || type == "pong" || type == "snap" || type == "input"};
    }
    const bool late = journal.now - sent_at > remarkable_delay_us;
    journal.timeline->push_back({journal.now, std::string(from), std::string(to),
                                 abridged(entry.text) + (late ? " (sent at " + time_text(sent_at) + ")" : ""),
                                 entry.routine});
}

std::string step_text(const Step& step) {
    std::string text(name_of(step.deed));
    if (lasts(step.deed)) {
        text += " for " + time_text(step.for_ms * millisecond_us);
    } else if (step.deed == Deed::flood) {
        text += fmt::format(" of {} times", step.times);
    }
    return has_text(step.deed) && step.deed != Deed::send_bytes ? text + ' ' + abridged(step.text) : text;
}

std::string timeline_text(std::span<const Entry> entries, std::size_t most) {
    std::vector<std::string> lines;
    // What the server has just sent, with its line, so that one message to several people takes one line.
    std::vector<std::pair<const Entry*, std::size_t>> recent;
    for (const Entry& entry : entries) {
        // The last inputs are often the point.
        const auto to_go = static_cast<std::size_t>(&entries.back() - &entry);
        if (entry.routine && to_go >= (entry.text.starts_with("input") ? 4 : 1) * closing_entries) {
            continue;
        }
        const bool from_server = entry.from == "server" && !entry.to.empty();
        const auto same = std::ranges::find_if(recent, [&](const auto& sent) {
            return from_server && sent.first->text == entry.text && sent.first->to != entry.to &&
                   sent.first->at == entry.at;
        });
        if (same != recent.end()) {
            lines[same->second] += printable(", and to " + entry.to);
            continue;
        }
        from_server ? recent.push_back({&entry, lines.size()}) : recent.clear();
        const std::string route = entry.to.empty() ? entry.from : entry.from + " > " + entry.to;
        lines.push_back(printable(fmt::format("{:>11}  {:<18} {}", time_text(entry.at), route, entry.text)));
    }
    const std::size_t skipped = lines.size() - std::min(lines.size(), most);
    return fmt::format("{}{}\n",
                       skipped == 0 ? "" : fmt::format("  ({} earlier lines; --trace shows all)\n", skipped),
                       fmt::join(std::span(lines).subspan(skipped), "\n"));
}

std::string entry_json(const Entry& entry) {
    JsonObject object;
    object.number("at_us", entry.at).text("from", entry.from);
    return (entry.to.empty() ? object : object.text("to", entry.to)).text("what", entry.text).line();
}

}  // namespace undercooked::network
