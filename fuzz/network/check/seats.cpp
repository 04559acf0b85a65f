// A seat has one owner and keeps it, an occupied room has one host, and nobody is in two places.
#include "fuzz/network/check/room_watch.hpp"

namespace undercooked::network {

void RoomWatch::check_guests(const Occasion& occasion) {
    const Roster& roster = room_->roster();
    int spectators = 0;
    const bool was_occupied = std::exchange(occupied_, false);
    for (const Guest& guest : roster.guests) {
        const Connection* connection = guest.connection;
        const auto seats = std::ranges::count(roster.chairs, &guest, &Chair::owner);
        spectators += seats == 0 ? 1 : 0;
        occupied_ |= connection != nullptr;
        if (connection == nullptr && seats == 0) {
            journal_->fail("bounds", "ghost", "{} keeps {}, who has no seat and no connection", name,
                           guest.name);
        } else if (connection != nullptr && (connection->room != room_ || connection->code != code)) {
            journal_->fail("isolation", "guest", "{} has {}, whose connection is not to it", name,
                           guest.name);
        } else if (connection != nullptr &&
                   std::ranges::count(roster.guests, connection, &Guest::connection) > 1) {
            journal_->fail("seats", "shared_connection", "{} has {}'s connection twice", name, guest.name);
        }
    }
    occupied_at_ = occupied_ || was_occupied ? journal_->now : occupied_at_;
    if (spectators > occasion.limits->max_spectators) {
        journal_->fail("bounds", "spectators", "{} has {} spectators, and the limit is {}", name, spectators,
                       occasion.limits->max_spectators);
    }
}

void RoomWatch::check_seats(const Occasion& occasion) {
    // Whether anyone who had a seat before this event is still here.
    bool hosted = false;
    for (Seat seat = 0; seat < max_cooks && !hosted; ++seat) {
        const Guest* owner = room_->roster().chairs[seat].owner;
        hosted = owner != nullptr && owner->connection != nullptr &&
                 owner->connection == sitters_[seat].connection;
    }
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        check_seat(seat, hosted, occasion);
    }
}

void RoomWatch::check_seat(Seat seat, bool hosted, const Occasion& occasion) {
    const Roster& roster = room_->roster();
    const Chair& chair = roster.chairs[seat];
    const Guest* owner = chair.owner;
    if (owner != nullptr && (chair.bot || std::ranges::none_of(roster.guests, [&](const Guest& each) {
                                 return &each == owner;
                             }))) {
        return journal_->fail("seats", "owner", "seat {} of {} has a bot too, or an owner who has left", seat,
                              name);
    }
    const Micros now = journal_->now;
    Sitter& sitter = sitters_[seat];
    sitter.seen_at = sitter.connection != nullptr ? now : sitter.seen_at;
    const std::string_view token = owner == nullptr ? std::string_view() : owner->token;
    const bool changed_hands = token != sitter.token;
    if (changed_hands) {
        constexpr std::array<std::string_view, 5> may_unseat{"kick", "leave", "start", "retry", "next_level"};
        // With no host here, one who has been gone a while makes way for a newcomer.
        const bool made_way = now - sitter.seen_at >= away_after_us && !hosted;
        if (!sitter.token.empty() && !made_way && !std::ranges::contains(may_unseat, occasion.command)) {
            journal_->fail("seats", "lost", "seat {} of {} was taken from its owner", seat, name);
        }
        journal_->mark(Mark::seat_taken_mid_round, owner != nullptr && phase_ == Phase::playing);
        sitter = {std::string(token), nullptr, owner != nullptr && !owner->connection ? owner->gone_at : now};
    }
    const Connection* connection = owner == nullptr ? nullptr : owner->connection;
    if ((std::exchange(sitter.connection, connection) != connection || changed_hands) && !rounds.empty()) {
        rounds.back().seats[seat].hand_over();
    }
    const Micros gone_us = connection == nullptr ? now - sitter.seen_at : 0;
    if (owner != nullptr && (owner->away ? gone_us < away_after_us
                                         : occasion.advanced && gone_us > away_after_us + sweep_slack_us)) {
        journal_->fail("seats", "away", "the bot {} for {} in {}, who has been gone for {} ms",
                       owner->away ? "stands in" : "does not stand in", chair.name, name,
                       gone_us / millisecond_us);
    }
    const bool unplayed = owner == nullptr || owner->away;
    journal_->mark(Mark::bot_stood_in, unplayed && !has_seat(bot_seats_, seat) && owner && in_round());
    bot_seats_ = unplayed ? bot_seats_ | seat_bit(seat) : bot_seats_ & ~seat_bit(seat);
}

void RoomWatch::check_host() {
    const Roster& roster = room_->roster();
    const Guest* host = roster.host;
    const bool anyone_here = std::ranges::any_of(sitters_, &Sitter::connection);
    const bool seated = host != nullptr && std::ranges::contains(roster.chairs, host, &Chair::owner);
    if ((host != nullptr && !seated) || (anyone_here && (!seated || host->connection == nullptr))) {
        return journal_->fail("seats", "host", "{} has no host who is seated and here", name);
    }
    if (host != host_ && host != nullptr) {
        journal_->note("server", "{} is host of {}", host->name, name);
        journal_->mark(Mark::host_passed, host_ != nullptr);
        journal_->mark(Mark::host_lost_mid_round, host_ != nullptr && in_round());
    }
    host_ = host;
}

}  // namespace undercooked::network
