// Who is in a room, who sits where, and who is host.
#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "server/rooms/connection.hpp"
#include "sim/plan/access.hpp"

namespace undercooked {

/// After this long without a connection, the bot plays a person's cook.
constexpr Micros away_after_us = 5 * second_us;

/// A connection's right to a token. The newer page has the better one, and of one page the newer connection.
struct Claim {
    /// The number of the connection on which the page first showed the token; 0 if it was given it.
    std::int64_t visit = 0;
    std::int64_t connection = 0;
    auto operator<=>(const Claim&) const = default;
};

/// A person, or several at one keyboard. One with a seat outlives their connection.
struct Guest {
    std::string token;
    std::string name;
    Connection* connection = nullptr;
    Claim claim;
    std::vector<std::size_t> starred_levels;
    bool ready = false;
    /// Wants a seat, and watches until there is one.
    bool waiting = false;
    bool away = false;
    Micros gone_at = 0;
    /// The seats that the connection was last told of; nothing before its first `welcome`.
    std::optional<Seats> told;
};

struct Chair {
    Guest* owner = nullptr;
    bool bot = false;
    std::string name;

    [[nodiscard]] bool taken() const { return owner != nullptr || bot; }
};

/// A name that is safe to show: trimmed, cut to length, and with no characters that hide or reorder text.
std::string tidy_name(std::string_view name);

struct Roster {
    /// In order of arrival.
    std::list<Guest> guests;
    PerCook<Chair> chairs;
    /// Has a seat, and is connected if anyone with a seat is.
    Guest* host = nullptr;

    Guest* find(const Connection& connection);
    Guest* find(std::string_view token);
    [[nodiscard]] Seats seats_of(const Guest* guest) const;
    [[nodiscard]] int crew() const;
    [[nodiscard]] int spectators() const;
    [[nodiscard]] bool anyone_connected() const;
    /// Whether every seat has a person in it who is here now.
    [[nodiscard]] bool full() const;
    [[nodiscard]] bool all_ready() const;
    /// Of the first `crew` seats, those with nobody to play them.
    [[nodiscard]] Seats bot_seats(int crew) const;

    /// Among the first `among`, the first empty seat or else the first bot's; `no_seat` if there is neither.
    [[nodiscard]] Seat seat_for_newcomer(int among) const;
    /// With no host here to give a seat away, one who has been gone a while makes way for a newcomer.
    [[nodiscard]] bool host_makes_way() const { return host != nullptr && host->away; }
    void remove(Guest& guest);
    /// Seats those who wait, among the first `among` seats.
    void seat_waiting(int among);
    void choose_host();
    /// Moves everyone down to the lowest seats, in order.
    void close_gaps();
};

}  // namespace undercooked
