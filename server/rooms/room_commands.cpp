// What guests ask for. One table says who may ask for what, and when.
#include <algorithm>
#include <boost/describe/enum_from_string.hpp>

#include "server/rooms/room.hpp"

namespace undercooked {
namespace {

enum class Who : std::uint8_t { anyone, player, host };

template <class... Phases>
constexpr unsigned during(Phases... phases) {
    return ((1U << static_cast<unsigned>(phases)) | ...);
}

constexpr unsigned at_any_time = during(Phase::lobby, Phase::countdown, Phase::playing, Phase::round_end);
constexpr Refusal not_now{"wrong_state", "That cannot be done just now."};
constexpr Refusal not_your_seat{"not_seated", "That needs a seat of your own."};
constexpr Refusal no_free_seat{"no_free_seat", "Every seat is taken."};

/// By their bit.
constexpr std::array<std::string_view, 3> button_words{"act", "dash", "throw"};
static_assert(act_button == 1 && dash_button == 2 && throw_button == 4);

std::int32_t axis_of(std::int64_t value) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(value, -INT32_MAX, INT32_MAX));
}

std::optional<Move> read_move(JsonSpan list) {
    JsonItems items(list);
    const auto x = list.is_array() && items.next() ? items.value.integer() : std::nullopt;
    const auto y = items.next() ? items.value.integer() : std::nullopt;
    return x && y && !items.next() ? std::optional(Move(axis_of(*x), axis_of(*y))) : std::nullopt;
}

/// Reads the fields in one pass, as this is the one message that comes many times a second.
std::optional<SeatInput> read_json_input(JsonSpan body) {
    SeatInput input;
    std::int64_t seq = -1;
    for (JsonItems fields(body); fields.next();) {
        const std::string_view key = fields.value ? fields.key.word() : "";
        if (key == "seq") {
            seq = fields.value.integer().value_or(-1);
        } else if (key == "move") {
            const auto move = read_move(fields.value);
            if (!move) {
                return std::nullopt;
            }
            input.control.move = *move;
        } else if (const auto button = find_word<unsigned>(button_words, key)) {
            if (!fields.value.boolean()) {
                return std::nullopt;
            }
            input.control.buttons |= *fields.value.boolean() ? 1U << *button : 0;
        } else if (key == "round") {
            input.round = static_cast<std::uint8_t>(fields.value.integer().value_or(0));
        } else if (key == "tick") {
            input.tick =
                static_cast<Tick>(std::clamp<std::int64_t>(fields.value.integer().value_or(0), 0, never));
        }
    }
    input.seq = static_cast<std::uint64_t>(seq);
    return seq >= 0 ? std::optional(input) : std::nullopt;
}

}  // namespace

void Room::receive(Connection& from, std::string_view type, JsonSpan body, Micros now) {
    const Call call{*roster_.find(from), body, now};
    const bool is_input = type == "input";
    if (const Outcome refusal = is_input ? on_input(call) : dispatch(type, call)) {
        world_.courier.refuse(from, *refusal);
    } else if (!is_input) {
        active_at_ = occupied_at_ = now;
        settle(now);
    }
}

void Room::receive_binary(Connection& from, std::string_view bytes) {
    const auto input = read_input(bytes);
    if (const Outcome refusal =
            input ? take_input(from, *input) : Refusal{"bad_message", "That is not a binary input."}) {
        world_.courier.refuse(from, *refusal);
    }
}

Room::Outcome Room::dispatch(std::string_view type, const Call& call) {
    struct Rule {
        std::string_view type;
        Who who;
        unsigned phases;
        Outcome (Room::*run)(const Call&);
    };
    static constexpr std::array<Rule, 14> commands{{
        {"hello", Who::anyone, 0, nullptr},
        {"ready", Who::player, during(Phase::lobby), &Room::on_ready},
        {"set_level", Who::host, during(Phase::lobby), &Room::on_set_level},
        {"upload_level", Who::host, during(Phase::lobby), &Room::on_upload_level},
        {"start", Who::host, during(Phase::lobby), &Room::on_start},
        {"retry", Who::host, during(Phase::round_end), &Room::on_retry},
        {"next_level", Who::host, during(Phase::round_end), &Room::on_next_level},
        {"to_lobby", Who::host, at_any_time - during(Phase::lobby), &Room::on_to_lobby},
        {"add_bot", Who::host, during(Phase::lobby, Phase::round_end), &Room::on_add_bot},
        {"kick", Who::host, at_any_time, &Room::on_kick},
        {"add_seat", Who::anyone, at_any_time, &Room::on_add_seat},
        {"leave", Who::anyone, at_any_time, &Room::on_leave},
        {"emote", Who::player, at_any_time, &Room::on_emote},
        {"perk", Who::player, during(Phase::playing), &Room::on_perk},
    }};
    const auto* command = std::ranges::find(commands, type, &Rule::type);
    if (command == commands.end()) {
        return Refusal{"unknown_type", "There is no message of that type."};
    }
    if (command->who == Who::host && &call.guest != roster_.host) {
        return Refusal{"not_host", "Only the host can do that."};
    }
    if (command->who == Who::player && roster_.seats_of(&call.guest) == 0) {
        return not_your_seat;
    }
    return (command->phases & during(phase_)) == 0 ? not_now : (this->*command->run)(call);
}

/// The seat that a message names, or else its sender's first; `no_seat` unless the sender owns it.
Seat Room::own_seat(const Call& call) const {
    const Seats own = roster_.seats_of(&call.guest);
    const JsonSpan named = call.body["seat"];
    const Seat seat = named ? seat_in(named) : first_seat(own);
    return has_seat(own, seat) ? seat : no_seat;
}

Room::Outcome Room::on_ready(const Call& call) {
    const auto ready = call.body["ready"].boolean();
    if (!ready) {
        return Refusal{"bad_message", "ready is true or false."};
    }
    call.guest.ready = *ready;
    return {};
}

Room::Outcome Room::on_start(const Call& call) {
    if (awaited_upload_ != 0) {
        return Refusal{"upload_busy", "Your level is still being checked."};
    }
    const Outcome refusal = why_not_start();
    if (!refusal) {
        begin_round(call.now);
        if (call.body["learning"].boolean() == true) {
            live_->teach();
        }
    }
    return refusal;
}

Room::Outcome Room::on_retry(const Call& call) {
    if (why_not_begin()) {
        enter_lobby();
    } else {
        begin_round(call.now);
    }
    return {};
}

Room::Outcome Room::on_to_lobby(const Call& call) {
    if (phase_ == Phase::playing) {
        abort_round(call.now);
    }
    enter_lobby();
    return {};
}

Room::Outcome Room::on_add_bot(const Call& /*call*/) {
    auto* empty = std::ranges::find_if_not(roster_.chairs, &Chair::taken);
    if (empty == roster_.chairs.end()) {
        return no_free_seat;
    }
    *empty = {.bot = true};
    return {};
}

Room::Outcome Room::on_add_seat(const Call& call) {
    const Seat seat = roster_.seat_for_newcomer(open_seats());
    if (seat == no_seat) {
        return no_free_seat;
    }
    const auto name = call.body["name"].string();
    roster_.chairs[seat] = {.owner = &call.guest, .name = name ? tidy_name(*name) : call.guest.name};
    return {};
}

Room::Outcome Room::on_kick(const Call& call) {
    const Seat seat = seat_in(call.body["seat"]);
    if (seat == no_seat || !roster_.chairs[seat].taken() || roster_.chairs[seat].owner == &call.guest) {
        return Refusal{"no_such_seat", "Nobody else is in that seat."};
    }
    if (Guest* owner = std::exchange(roster_.chairs[seat], {}).owner) {
        send_off(*owner, Fatal::evicted, "The host removed you from the room.", call.now,
                 R"({"kicked":true})");
    }
    return {};
}

Room::Outcome Room::on_leave(const Call& call) {
    if (call.body["seat"]) {
        const Seat seat = own_seat(call);
        if (seat == no_seat) {
            return not_your_seat;
        }
        if (std::has_single_bit(roster_.seats_of(&call.guest)) &&
            roster_.spectators() >= world_.limits.max_spectators) {
            return Refusal{"no_free_seat", "There is no room for another spectator."};
        }
        roster_.chairs[seat] = {};
        return {};
    }
    world_.courier.close(*call.guest.connection, close_normal, "left", call.now);
    detach(call.guest);
    roster_.remove(call.guest);
    return {};
}

Room::Outcome Room::on_emote(const Call& call) {
    const std::string_view emote = call.body["emote"].word();
    const Seat seat = own_seat(call);
    if (!find_word<int>(emote_words, emote)) {
        return Refusal{"bad_message", "emote is wave, cheer, thumbs_up, thumbs_down, angry or star."};
    }
    if (seat == no_seat) {
        return not_your_seat;
    }
    broadcast(message("ev").set("event", "emote").set("seat", seat).set("emote", emote));
    return {};
}

Room::Outcome Room::on_perk(const Call& call) {
    Command command = Command::none;
    boost::describe::enum_from_string(std::string(call.body["command"].word()).c_str(), command);
    if (command < Command::pick_1) {
        return Refusal{"bad_message", "command is pick_1 to pick_3, banish_1 to banish_3, or reroll."};
    }
    const Shift& shift = live_->round().state().shift;
    if (shift.offer.empty() || call.body["dealt"].integer().value_or(shift.dealt) != shift.dealt) {
        return Refusal{"wrong_state", "Those cards are not on the table."};
    }
    live_->command(command);
    return {};
}

Room::Outcome Room::on_input(const Call& call) {
    auto input = read_json_input(call.body);
    if (!input) {
        return Refusal{
            "bad_message",
            "input needs a seq of 0 or more, a move of two numbers, and buttons as true or false."};
    }
    input->seat = own_seat(call);
    return take_input(*call.guest.connection, *input);
}

Room::Outcome Room::take_input(const Connection& from, const SeatInput& input) {
    const Guest* owner = input.seat < max_cooks ? roster_.chairs[input.seat].owner : nullptr;
    if (owner == nullptr || owner->connection != &from) {
        return not_your_seat;
    }
    // After a round, input that was already on its way is nobody's mistake.
    if (!in_round()) {
        return phase_ == Phase::lobby ? Outcome(not_now) : std::nullopt;
    }
    if (input.round != 0 && input.round != static_cast<std::uint8_t>(rounds_begun_)) {
        return {};
    }
    if (!live_->receive(input)) {
        return Refusal{"input_overflow", "Too many presses are waiting."};
    }
    return {};
}

}  // namespace undercooked
