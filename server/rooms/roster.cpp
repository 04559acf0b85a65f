// A room has four seats and a few spectators, so every question is answered by looking.
#include "server/rooms/roster.hpp"

#include <algorithm>

#include "sim/content/text.hpp"

namespace undercooked {
namespace {

/// Controls, line breaks, zero-width spaces and overrides of direction. Joiners stay: emoji and many
/// scripts need them.
bool is_hidden(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x200B || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

}  // namespace

std::string tidy_name(std::string_view name) {
    std::u32string kept = code_points(name);
    std::erase_if(kept, is_hidden);
    kept.erase(0, kept.find_first_not_of(U' '));
    kept.resize(std::min<std::size_t>(kept.size(), max_name_length));
    kept.erase(kept.find_last_not_of(U' ') + 1);
    return kept.empty() ? "Cook" : utf8(kept);
}

Guest* Roster::find(const Connection& connection) {
    const auto found = std::ranges::find(guests, &connection, &Guest::connection);
    return found == guests.end() ? nullptr : &*found;
}

Guest* Roster::find(std::string_view token) {
    const auto found = std::ranges::find(guests, token, &Guest::token);
    return found == guests.end() ? nullptr : &*found;
}

Seats Roster::seats_of(const Guest* guest) const {
    Seats seats = 0;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        seats |= guest != nullptr && chairs[seat].owner == guest ? seat_bit(seat) : 0;
    }
    return seats;
}

int Roster::crew() const {
    return static_cast<int>(std::ranges::count_if(chairs, &Chair::taken));
}

int Roster::spectators() const {
    return static_cast<int>(
        std::ranges::count_if(guests, [&](const Guest& each) { return seats_of(&each) == 0; }));
}

bool Roster::anyone_connected() const {
    return std::ranges::any_of(guests, [](const Guest& each) { return each.connection != nullptr; });
}

bool Roster::full() const {
    return std::ranges::all_of(chairs,
                               [](const Chair& each) { return each.owner && each.owner->connection; });
}

bool Roster::all_ready() const {
    return std::ranges::none_of(
        chairs, [](const Chair& each) { return each.owner && each.owner->connection && !each.owner->ready; });
}

Seats Roster::bot_seats(int crew) const {
    Seats seats = 0;
    for (int seat = 0; seat < crew; ++seat) {
        seats |= chairs[seat].owner == nullptr || chairs[seat].owner->away ? seat_bit(seat) : 0;
    }
    return seats;
}

Seat Roster::seat_for_newcomer(int among) const {
    Seat bot_seat = no_seat;
    for (int seat = among - 1; seat >= 0; --seat) {
        bot_seat = chairs[seat].bot ? static_cast<Seat>(seat) : bot_seat;
    }
    const auto* empty = std::find_if_not(chairs.begin(), chairs.begin() + among, std::mem_fn(&Chair::taken));
    return empty == chairs.begin() + among ? bot_seat : static_cast<Seat>(empty - chairs.begin());
}

void Roster::remove(Guest& guest) {
    std::ranges::replace(chairs, &guest, Chair{}, &Chair::owner);
    host = host == &guest ? nullptr : host;
    guests.remove_if([&](const Guest& each) { return &each == &guest; });
}

void Roster::seat_waiting(int among) {
    for (Guest& guest : guests) {
        choose_host();
        if (guest.waiting && seat_for_newcomer(among) == no_seat && host_makes_way()) {
            remove(*host);
        }
        if (const Seat seat = seat_for_newcomer(among); guest.waiting && seat != no_seat) {
            chairs[seat] = {.owner = &guest, .name = guest.name};
            guest.waiting = false;
        }
    }
}

void Roster::choose_host() {
    host = seats_of(host) == 0 ? nullptr : host;
    for (const Chair& chair : chairs) {
        if (chair.owner != nullptr && (host == nullptr || (!host->connection && chair.owner->connection))) {
            host = chair.owner;
        }
    }
}

void Roster::close_gaps() {
    std::ranges::fill(std::ranges::remove(chairs, false, &Chair::taken), Chair{});
}

}  // namespace undercooked
