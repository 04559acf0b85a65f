// Coming and going: the hello, tokens, dropped connections, and the end of the room itself.
#include "server/rooms/room.hpp"

#include "sim/codec/hash.hpp"

namespace undercooked {

Room::Room(World& world, RoomCode code, Micros now)
    : world_(world), code_(code), progress_(world.campaign), occupied_at_(now), active_at_(now) {}

void Room::join(Connection& from, JsonSpan hello, Micros now) {
    const std::string_view encoding = hello["encoding"].word();
    if (hello["encoding"] && encoding != "json" && encoding != "binary") {
        world_.courier.refuse(from, {"bad_message", R"(encoding is "binary" or "json".)"});
        return;
    }
    Guest* guest = roster_.find(hello["token"].word());
    guest = guest == nullptr ? admit(from, hello, now) : readmit(*guest, from, hello, now);
    if (guest == nullptr) {
        return;
    }
    from.stage = Stage::joined;
    from.room = this;
    from.wants_json = encoding == "json";
    guest->connection = &from;
    guest->away = false;
    guest->told.reset();
    guest->starred_levels = starred_levels(world_.campaign, hello["stars"]);
    active_at_ = now;
    settle(now);
}

Guest* Room::readmit(Guest& guest, Connection& from, JsonSpan hello, Micros now) {
    constexpr std::string_view elsewhere = "You joined this room from somewhere else.";
    const Claim claim{std::min(hello["visit"].integer().value_or(from.number), from.number), from.number};
    if (guest.connection != nullptr) {
        // A hello that was held up on its way, or a page that never heard of its eviction, must not win.
        if (claim < guest.claim) {
            world_.courier.fail(from, Fatal::evicted, elsewhere, now);
            return nullptr;
        }
        world_.courier.fail(*guest.connection, Fatal::evicted, elsewhere, now);
        detach(guest);
    }
    guest.claim = claim;
    return &guest;
}

Guest* Room::admit(Connection& from, JsonSpan hello, Micros now) {
    const bool spectate = hello["spectate"].boolean().value_or(false);
    const bool will_watch =
        spectate || (roster_.seat_for_newcomer(open_seats()) == no_seat && !roster_.host_makes_way());
    if (!spectate && roster_.full()) {
        world_.courier.fail(from, Fatal::room_full, "All four seats are taken. You can still watch.", now);
        return nullptr;
    }
    if (will_watch && roster_.spectators() >= world_.limits.max_spectators) {
        world_.courier.fail(from, Fatal::room_full, "There is no room for another spectator.", now);
        return nullptr;
    }
    std::string token = hash_text(world_.outside.entropy());
    token += hash_text(world_.outside.entropy());
    return &roster_.guests.emplace_back(Guest{.token = std::move(token),
                                              .name = tidy_name(hello["name"].string().value_or("")),
                                              .waiting = !spectate});
}

void Room::detach(Guest& guest) {
    if (guest.connection != nullptr) {
        std::exchange(guest.connection, nullptr)->room = nullptr;
    }
}

void Room::disconnect(Connection& connection, Micros now) {
    Guest& guest = *roster_.find(connection);
    detach(guest);
    guest.gone_at = occupied_at_ = now;
    if (roster_.seats_of(&guest) == 0) {
        roster_.remove(guest);
    }
    settle(now);
}

void Room::send_off(Guest& guest, Fatal fatal, std::string_view why, Micros now, std::string_view fields) {
    if (guest.connection != nullptr) {
        world_.courier.fail(*guest.connection, fatal, why, now, fields);
    }
    detach(guest);
    roster_.remove(guest);
}

void Room::settle(Micros now) {
    roster_.seat_waiting(open_seats());
    roster_.choose_host();
    if (roster_.host != nullptr) {
        for (const std::size_t level : std::exchange(roster_.host->starred_levels, {})) {
            progress_.credit(level);
        }
    }
    const JsonText lobby = lobby_message();
    const bool changed = std::exchange(last_lobby_, lobby.str()) != lobby.str();
    for (Guest& guest : roster_.guests) {
        if (guest.connection == nullptr) {
            continue;
        }
        const bool arriving = !guest.told;
        tell_seats(guest);
        if (changed || arriving) {
            world_.courier.send(*guest.connection, lobby);
        }
        if (arriving) {
            catch_up(*guest.connection, now);
        }
    }
}

void Room::tell_seats(Guest& guest) {
    const Seats seats = roster_.seats_of(&guest);
    if (guest.told == seats) {
        return;
    }
    for (Seat seat = 0; live_ && seat < max_cooks; ++seat) {
        if (has_seat(seats, seat) && !has_seat(guest.told.value_or(0), seat)) {
            live_->hand_over(seat);
        }
    }
    guest.told = seats;
    world_.courier.send(*guest.connection, welcome_message(guest));
}

void Room::catch_up(Connection& to, Micros now) {
    if (live_) {
        send_stream(to, now);
    }
    if (phase_ == Phase::round_end) {
        world_.courier.send(to, {FrameKind::text, last_result_});
    }
    if (world_.drain_deadline != never_us) {
        world_.courier.send(to, draining_message(now));
    }
}

void Room::announce_drain(Micros now) {
    broadcast(draining_message(now));
}

bool Room::tend(Micros now) {
    bool changed = false;
    for (Guest& guest : roster_.guests) {
        if (guest.connection == nullptr && !guest.away && now - guest.gone_at >= away_after_us) {
            guest.away = changed = true;
        }
    }
    if (changed) {
        settle(now);
    }
    const bool occupied = roster_.anyone_connected();
    occupied_at_ = occupied ? now : occupied_at_;
    if (in_round() && now >= world_.drain_deadline) {
        abort_round(now);
    }
    const Limits& limits = world_.limits;
    // A player whose line has only just dropped may yet come back.
    const bool deserted = std::ranges::all_of(roster_.guests, &Guest::away);
    const bool stopping = world_.drain_deadline != never_us && (!in_round() || deserted);
    if (!stopping && now - occupied_at_ < limits.empty_room_timeout_s * second_us &&
        (!occupied || in_round() || now - active_at_ < limits.idle_room_timeout_s * second_us)) {
        return true;
    }
    while (!roster_.guests.empty()) {
        send_off(roster_.guests.front(), Fatal::room_gone,
                 stopping ? "The server is stopping." : "The room was idle for too long.", now);
    }
    return false;
}

}  // namespace undercooked
