// Who may do what, whose input counts, and what must never reach whom.
#include "fuzz/network/check/audit.hpp"

#include "sim/content/text.hpp"

namespace undercooked::network {
namespace {

constexpr std::array<std::string_view, 7> host_commands{"set_level", "start",   "retry", "next_level",
                                                        "to_lobby",  "add_bot", "kick"};

/// What a JSON `input` asks for, if the room takes it.
SeatInput json_input(JsonSpan body, unsigned own_seats) {
    const auto within = [](JsonSpan number, std::int64_t least) {
        return static_cast<std::int32_t>(
            std::clamp<std::int64_t>(number.integer().value_or(0), least, INT32_MAX));
    };
    std::array<std::int32_t, 2> way{};
    JsonItems items(body["move"]);
    for (std::int32_t& axis : way) {
        axis = items.next() ? within(items.value, -INT32_MAX) : 0;
    }
    const auto button = [&](std::string_view key, Buttons bit) {
        return body[key].boolean() == true ? bit : 0;
    };
    const auto buttons = static_cast<Buttons>(button("act", act_button) | button("dash", dash_button) |
                                              button("throw", throw_button));
    return {.seq = static_cast<std::uint64_t>(body["seq"].integer().value_or(0)),
            .tick = within(body["tick"], 0),
            .control = {Move(way[0], way[1]), buttons},
            .seat = body["seat"] ? seat_in(body["seat"]) : first_seat(own_seats)};
}

/// The code of the first frame, if that is an `err`.
std::string_view refusal_in(std::string_view frames) {
    const std::optional<Frame> frame = take_frame(frames);
    return frame && frame->kind == FrameKind::text ? JsonSpan::parse(frame->payload)["code"].word() : "";
}

std::size_t queued_inputs(const Room* room) {
    std::size_t count = 0;
    for (Seat seat = 0; room != nullptr && room->live_round() != nullptr && seat < max_cooks; ++seat) {
        count += room->live_round()->queue(seat).size();
    }
    return count;
}

}  // namespace

Audit::Audit(Journal& journal, Hub& hub, const Script& script)
    : occasion{.limits = &script.limits}, journal_(&journal), hub_(&hub), script_(&script) {}

RoomCode Audit::code_of(int room) {
    if (!rooms.contains(room)) {
        // A server that is stopping makes no room, and people then try a code that it does not know.
        const RoomCode code = hub_->create_room(journal_->now).value_or(RoomCode{UINT32_MAX - room});
        rooms.try_emplace(room, *journal_, code, room).first->second.observe(hub_->find_room(code), occasion);
    }
    return rooms.at(room).code;
}

RoomWatch* Audit::find(RoomCode code) {
    const auto found = std::ranges::find(rooms, code, [](const auto& entry) { return entry.second.code; });
    return found == rooms.end() ? nullptr : &found->second;
}

void Audit::observe(bool advanced, std::string_view command) {
    occasion.advanced = advanced;
    occasion.command = command;
    int playing = 0;
    for (auto& [index, watch] : rooms) {
        watch.observe(hub_->find_room(watch.code), occasion);
        playing += watch.room() != nullptr && watch.in_round() ? 1 : 0;
    }
    journal_->mark(Mark::rooms_playing_at_once, playing > 1 && command == "start");
}

void Audit::receive(Socket& socket, Frame frame, int round) {
    Connection& from = *socket.connection;
    RoomWatch& watch = *find(socket.code);
    const Truth before = from.room == nullptr ? Truth() : watch.truth_for(from);
    const bool greeting = from.stage == Stage::greeting;
    const std::size_t written = from.outbox.size();
    const std::size_t queued = queued_inputs(from.room);
    const std::int64_t refusals = hub_->metrics().refusals;
    const JsonSpan body = frame.kind == FrameKind::text ? JsonSpan::parse(frame.payload) : JsonSpan();
    const std::string_view type = body["type"].word();
    const Guest* returning = nullptr;
    if (greeting && type == "hello" && watch.room() != nullptr) {
        const std::list<Guest>& guests = watch.room()->roster().guests;
        const auto found = std::ranges::find(guests, body["token"].word(), &Guest::token);
        returning = found == guests.end() ? nullptr : &*found;
        journal_->mark(Mark::reconnect_raced_old_socket,
                       returning && returning->connection && socket.new_page == 0);
        journal_->mark(Mark::hello_outlived_its_socket,
                       returning && returning->connection && !socket.listened_to);
    }

    hub_->receive(from, frame, journal_->now);

    const bool refused = hub_->metrics().refusals != refusals;
    const std::string_view refusal = refused ? refusal_in(std::string_view(from.outbox).substr(written)) : "";
    if (before.known && from.stage == Stage::joined) {
        if (const auto input = frame.kind == FrameKind::binary ? read_input(frame.payload)
                               : type == "input"               ? std::optional(json_input(body, before.seats))
                                                               : std::nullopt) {
            check_input(socket, *input, round, refused ? std::optional(refusal) : std::nullopt,
                        queued_inputs(from.room) > queued);
        } else if (std::ranges::contains(host_commands, type) && before.host == (refusal == "not_host")) {
            journal_->fail("seats", "host_powers", "{} {} host of {}, and its {} was {}", socket.name,
                           before.host ? "is" : "is not", watch.name, type,
                           before.host ? "refused" : "heard");
        }
    }
    if (returning != nullptr && from.room != nullptr && returning->connection != &from) {
        journal_->fail("seats", "token", "{} showed a good token, and was taken for someone else",
                       socket.name);
    }
    // Inputs are most of all events. Should one change another room, the next tick would show it.
    occasion.advanced = false;
    occasion.command = type;
    frame.kind == FrameKind::binary ? watch.observe(watch.room(), occasion) : observe(false, type);
}

void Audit::check_input(Socket& socket, SeatInput input, int round, std::optional<std::string_view> refusal,
                        bool queued) {
    RoomWatch& watch = *find(socket.code);
    const bool owner = has_seat(watch.truth_for(*socket.connection).seats, input.seat);
    if (!owner && !refusal) {
        return journal_->fail("inputs", "not_owner", "{} was let speak for seat {}", socket.name, input.seat);
    }
    if (!owner || !watch.in_round() || refusal == "bad_message") {
        return;
    }
    RoundWatch& present = watch.rounds.back();
    SeatModel& seat = present.seats[input.seat];
    if (round != 0 && round != std::ssize(watch.rounds)) {
        journal_->mark(Mark::input_of_another_round);
        if (queued) {
            journal_->fail("inputs", "other_round",
                           "{}'s input for tick {} of round {} was queued in round {}", socket.name,
                           input.tick, round, watch.rounds.size());
        }
    } else if (input.round != 0 && input.round != static_cast<std::uint8_t>(watch.rounds.size())) {
        if (round != 0) {
            journal_->fail("inputs", "round", "{}'s input names round {}, not {}", socket.name, input.round,
                           round);
        }
    } else if (!refusal) {
        input.control = within_level(present.level(), input.control);
        seat.deliver(input, present.state().tick);
    } else if (refusal == "input_overflow" && seat.waiting() >= max_queued_inputs) {
        journal_->mark(Mark::input_overflow);
    } else {
        journal_->fail("inputs", "refused", "{}'s input for its own seat was refused as {}", socket.name,
                       *refusal);
    }
}

void Audit::check_text(const Socket& socket, std::string_view text, JsonSpan body) {
    if (!body || valid_utf8_bytes(text) != text.size()) {
        return journal_->fail("protocol", "json", "{} was sent text that is not JSON: {}", socket.name,
                              in_quotes(text));
    }
    const std::string_view type = body["type"].word();
    if (type == "welcome") {
        tokens_.emplace(body["token"].word(), socket.visitor);
        if (parse_room_code(body["room"].word()) != socket.code) {
            journal_->fail("isolation", "welcome", "{} was welcomed to another room", socket.name);
        }
    }
    for (const auto& [token, holder] : tokens_) {
        if (holder != socket.visitor && text.contains(token)) {
            journal_->fail("isolation", "token", "{} was sent {}'s token, in a {} message", socket.name,
                           holder->person.name, type);
        }
    }
    for (JsonItems seats(type == "lobby" ? body["seats"] : JsonSpan()); seats.next();) {
        const auto named = std::ranges::find(script_->people, seats.value["name"].word(), &Person::name);
        if (named != script_->people.end() && named->room != socket.visitor->person.room &&
            seats.value["bot"].boolean() == false) {
            journal_->fail("isolation", "name", "{} was told of {}, from another room", socket.name,
                           named->name);
        }
    }
}

}  // namespace undercooked::network
