// Hands keep within what a person can do, so that a healthy connection never meets a limit.
#include "fuzz/network/world/habits.hpp"

#include "sim/generate/draws.hpp"
#include "sim/protocol/message.hpp"

namespace undercooked::network {

std::optional<std::pair<Seat, Control>> Fingers::stir(unsigned seats, Micros now) {
    if (hands_ == Hands::still || seats == 0 || now < still_until_) {
        return std::nullopt;
    }
    const Seat drawn = static_cast<Seat>(random_.below(max_cooks));
    const Seat seat = has_seat(seats, drawn) ? drawn : first_seat(seats);
    Control& control = held[seat];
    if (hands_ == Hands::masher && ++mashes_ % 8 != 0) {
        control.buttons ^= act_button;
    } else if (one_in(random_, hands_ == Hands::stick ? 16 : 2)) {
        control.buttons ^= any_of(random_, {act_button, act_button, act_button, dash_button, throw_button});
    } else if (hands_ == Hands::stick) {
        control.move =
            Move(control.move.x() + random_.between(-30, 30), control.move.y() + random_.between(-30, 30));
    } else {
        control.move = Move(random_.between(-1, 1) * full_move, random_.between(-1, 1) * full_move);
    }
    const int rest_ms = hands_ == Hands::keys                         ? random_.between(20, 600)
                        : hands_ == Hands::masher && mashes_ % 8 == 0 ? 900
                                                                      : 12;
    still_until_ = now + rest_ms * millisecond_us;
    return std::pair(seat, control);
}

std::string eager_command(const Client& client, JsonSpan lobby, Random& random) {
    if (client.phase() == Phase::round_end && client.is_host()) {
        return message(one_in(random, 3) ? "next_level" : "retry").str();
    }
    if (client.phase() != Phase::lobby) {
        return "";
    }
    Seat last = no_seat;
    for (JsonItems seats(lobby["seats"]); seats.next();) {
        last = seat_in(seats.value["seat"]);
        if (has_seat(client.seats(), last) && seats.value["ready"].boolean() != true) {
            return message("ready").set("ready", true).str();
        }
    }
    const std::string_view reason = lobby["reason"].word();
    if (!client.is_host()) {
        return "";
    }
    if (reason == "too_many_cooks") {
        return message(has_seat(client.seats(), last) ? "leave" : "kick").set("seat", last).str();
    }
    return reason == "too_few_cooks" ? message("add_bot").str()
           : client.can_start()      ? message("start").str()
                                     : "";
}

}  // namespace undercooked::network
