// What a room says of itself, field for field as docs/protocol.md lists it.
#include "server/rooms/room.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/report.hpp"

namespace undercooked {
namespace {

std::optional<Seat> seat_or_null(Seats seats) {
    return seats == 0 ? std::nullopt : std::optional(first_seat(seats));
}

JsonText chair_json(Seat seat, const Chair& chair) {
    const Guest* owner = chair.owner;
    return JsonText::object()
        .set("seat", seat)
        .set("name", owner == nullptr ? "Bot" : chair.name)
        .set("ready", owner == nullptr || owner->ready)
        .set("connected", owner == nullptr || owner->connection != nullptr)
        .set("bot", owner == nullptr)
        .set("away", owner != nullptr && owner->away);
}

}  // namespace

void Room::broadcast(const JsonText& text) {
    for (const Guest& guest : roster_.guests) {
        if (guest.connection != nullptr) {
            world_.courier.send(*guest.connection, text);
        }
    }
}

JsonText Room::round_fields() const {
    return JsonText::object()
        .set("round", rounds_begun_)
        .set("cooks", live_->round().state().crew)
        .set("rules", world_.campaign.rules)
        .set("names", JsonText::verbatim(venue().names_json))
        .set("level", JsonText::verbatim(venue().level_json));
}

JsonText Room::welcome_message(const Guest& guest) const {
    const Seats own = roster_.seats_of(&guest);
    JsonText seats = JsonText::array();
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if (has_seat(own, seat)) {
            seats.add(seat);
        }
    }
    return message("welcome")
        .set("you", seat_or_null(own))
        .set("seats", seats)
        .set("token", guest.token)
        .set("visit", guest.claim.visit)
        .set("state", word_for(phase_))
        .set("spectator", own == 0)
        .set("room", to_text(code_))
        .merge(live_ ? round_fields().str() : "");
}

JsonText Room::lobby_message() const {
    JsonText seats = JsonText::array();
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        // The bot finishes the round for a cook who has left.
        if (roster_.chairs[seat].taken() || (in_round() && seat < open_seats())) {
            seats.add(chair_json(seat, roster_.chairs[seat]));
        }
    }
    JsonText waiting = JsonText::array();
    for (const Guest& guest : roster_.guests) {
        if (guest.waiting) {
            waiting.add(guest.name);
        }
    }
    const Outcome refusal = why_not_start();
    return message("lobby")
        .set("state", word_for(phase_))
        .set("seats", seats)
        .set("host", seat_or_null(roster_.seats_of(roster_.host)))
        .set("level", venue().id)
        .set("card", JsonText::verbatim(venue().card_json))
        .set("can_start", !refusal)
        .set("reason", refusal ? std::optional(refusal->code) : std::nullopt)
        .set("spectators", roster_.spectators())
        .set("waiting", waiting)
        .merge(progress_.json().str());
}

JsonText Room::draining_message(Micros now) const {
    const Micros left_us = in_round() ? std::max<Micros>(0, world_.drain_deadline - now) : 0;
    return message("ev").set("event", "draining").set("seconds", left_us / second_us);
}

JsonText Room::result_message(const State& end, bool unlocked_next) const {
    std::optional<std::string> next_id;
    if (const auto next = next_level()) {
        next_id = world_.campaign.venues[*next].kitchen->id;
    }
    const auto& hash = last_round_->hash;
    JsonObject result;
    return message("round")
        .merge(add_result(result, *venue().kitchen, end).line())
        .set("level", venue().id)
        .set("unlocked", unlocked_next ? JsonText::array().add(next_id) : JsonText::array())
        .set("next_level", next_id)
        .set("ticks", last_round_->ticks)
        .set("hash", hash ? std::optional(hash_text(*hash)) : std::nullopt)
        .set("replay", "/api/replay?room=" + to_text(code_));
}

std::string Room::session_json() const {
    return JsonText::object()
        .set("room", to_text(code_))
        .set("state", word_for(phase_))
        .merge(progress_.json().str())
        .str();
}

}  // namespace undercooked
