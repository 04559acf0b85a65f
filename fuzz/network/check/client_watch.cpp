// Only confirmed states are compared with the server's: a prediction is allowed to be wrong.
#include "fuzz/network/check/client_watch.hpp"

#include <cmath>

namespace undercooked::network {

ClientWatch::ClientWatch(Journal& journal, const RoomWatch& room, const Client& client, const Person& person,
                         std::string name)
    : journal_(&journal), room_(&room), client_(&client), person_(&person), name_(std::move(name)) {}

const RoundWatch* ClientWatch::watch_of(int round) const {
    if (round < 1 || round > std::ssize(room_->rounds)) {
        journal_->fail("sync", "round", "{} was sent a snapshot of no round of {}", name_, room_->name);
        return nullptr;
    }
    return &room_->rounds[round - 1];
}

void ClientWatch::opened_socket() {
    seq_ = 0;
    rest();
}

void ClientWatch::rest() {
    playing_since_ = never_us;
    foreseeable_ = false;
}

void ClientWatch::saw_welcome(const Socket& socket) {
    const std::string token = std::exchange(token_, client_->token());
    if (token != token_ && room_->room() != nullptr &&
        std::ranges::contains(room_->room()->roster().guests, token, &Guest::token)) {
        journal_->fail("seats", "token", "{} came back as a newcomer, while its own seat waits for it",
                       name_);
    }
    journal_->mark(Mark::reconnected, !token.empty() && socket.new_page == 0);
    journal_->mark(Mark::joined_mid_round, client_->phase() == Phase::playing);
    journal_->mark(Mark::spectated, client_->seats() == 0);
    journal_->mark(Mark::waited_for_seat, client_->seats() == 0 && !person_->spectate);
    journal_->mark(Mark::several_seats, std::popcount(client_->seats()) > 1);
}

void ClientWatch::saw_text(JsonSpan body, const Socket& socket) {
    const std::string_view type = body["type"].word();
    if (type == "welcome" || type == "countdown") {
        named_round_ = static_cast<int>(body["round"].integer().value_or(0));
        rest();
    }
    if (type == "welcome") {
        saw_welcome(socket);
    } else if (type == "err") {
        kicked_ = body["kicked"].boolean() == true;
        journal_->mark(Mark::rate_limited, body["code"].word() == "rate_limited");
        journal_->mark(Mark::timed_out, body["code"].word() == "timeout");
    } else if (const RoundWatch* round = type == "snap" ? watch_of(named_round_) : nullptr) {
        journal_->mark(Mark::json_snapshot);
        const State& state = round->state();
        const std::int64_t tick = body["t"].integer().value_or(-1);
        if ((tick > state.tick && !round->cut_short) ||
            (tick == state.tick && body["score"].integer() != state.score)) {
            journal_->fail("sync", "json", "{}'s snap of tick {} is not the server's", name_, tick);
        }
    }
}

void ClientWatch::saw_binary(const Socket& socket) {
    const State* confirmed = client_->confirmed();
    const RoundWatch* round = watch_of(named_round_);
    if (confirmed == nullptr || round == nullptr) {
        return;
    }
    if (std::exchange(streamed_round_, named_round_) != named_round_) {
        shadow_ = round->start();
        played_.clear();
        foreseeable_ = confirmed->tick == 0 && confirmed->crew == 1 && client_->phase() == Phase::countdown &&
                       person_->jitter_ms == 0 && person_->clock_permille == 0 && person_->latency_ms <= 200;
        if (static_cast<const LevelSpec&>(*client_->level()) != round->level()) {
            journal_->fail("sync", "level", "{} has another level than {}", name_, room_->name);
        }
    }
    round->check_confirmed(*confirmed, shadow_, name_);
    foreseeable_ &=
        !socket.troubled && confirmed->verdict == Verdict::playing && !round->seats[0].inherited();
    const bool corrected = std::exchange(corrections_, client_->corrections()) != client_->corrections();
    journal_->mark(Mark::prediction_corrected, corrected);
    journal_->mark(Mark::prediction_exact, foreseeable_ && client_->seats() != 0);
    if (corrected && foreseeable_) {
        journal_->fail("view", "prediction",
                       "{} cooks alone on a steady line, and had to be corrected at tick {}", name_,
                       confirmed->tick);
    }
}

void ClientWatch::saw_close(std::uint16_t code, const Socket& socket) {
    if (!socket.troubled) {
        journal_->fail("link", "dropped",
                       "the server closed {} with code {}, though nothing was wrong with it", socket.name,
                       code);
    }
}

void ClientWatch::check_beliefs(const Packet& packet) {
    const Truth& truth = packet.truth;
    if (!truth.known || client_->link() == Link::ended) {
        return;
    }
    const auto require = [&](const char* clause, auto believed, auto real) {
        if (believed != real) {
            journal_->fail("sync", clause, "{} has read all that it was sent, and has {} for its {}, not {}",
                           name_, believed, clause, real);
        }
    };
    require("link", client_->link() == Link::joined, true);
    require("phase", word_for(client_->phase()), word_for(truth.phase));
    require("seats", client_->seats(), truth.seats);
    require("host", client_->is_host(), truth.host);
    if (!person_->json) {
        require("tick", client_->confirmed() == nullptr ? -1 : client_->confirmed()->tick, truth.tick);
    }
    agreed_at_ = packet.sent_at;
}

void ClientWatch::sent(const SeatInput& input) {
    if (input.seq <= std::exchange(seq_, input.seq)) {
        journal_->fail("inputs", "seq", "{} sent seq {} after one as high", name_, input.seq);
    }
    sent_[input.seat] = {journal_->now, input.control.buttons};
}

void ClientWatch::check_frame(const PerCook<Control>& held, const Socket* socket) {
    const State* confirmed = client_->confirmed();
    if (client_->link() != Link::joined || socket->troubled || confirmed == nullptr ||
        client_->phase() != Phase::playing || confirmed->verdict != Verdict::playing ||
        confirmed->tick == 0) {
        playing_since_ = never_us;
        return;
    }
    playing_since_ = std::min(playing_since_, journal_->now);
    check_sending(held);
}

void ClientWatch::check_sending(const PerCook<Control>& held) {
    // Twice the time between repeats allows for a slow clock and a long frame.
    const Micros patience_us = 2 * input_repeat_us + person_->frame_ms * millisecond_us;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        const Sent& last = sent_[seat];
        if (!has_seat(client_->seats(), seat)) {
            continue;
        }
        if (last.at >= playing_since_ &&
            last.buttons != within_level(*client_->level(), held[seat]).buttons) {
            journal_->fail("inputs", "unsent_tap", "{} did not send a change of button for seat {}", name_,
                           seat);
        } else if (journal_->now - std::max(last.at, playing_since_) > patience_us) {
            journal_->fail("inputs", "unrepeated", "{} has stopped repeating seat {}'s input", name_, seat);
        }
    }
}

void ClientWatch::check_view(const View& view) {
    const State& confirmed = *client_->confirmed();
    if (view.tick > static_cast<float>(confirmed.tick)) {
        journal_->fail("view", "extrapolated", "{} draws tick {}, and has only {}", name_, view.tick,
                       confirmed.tick);
    }
    for (const Spot spot : view.spots) {
        if (!(std::abs(spot.x) < 2 * max_side && std::abs(spot.y) < 2 * max_side)) {
            journal_->fail("view", "spot", "{} draws a cook at {}, {}", name_, spot.x, spot.y);
        }
    }
    for (const Event& event : view.events) {
        const std::size_t happened = watch_of(streamed_round_)->events_at(event.tick);
        played_.resize(std::max<std::size_t>(played_.size(), happened == 0 ? 0 : event.tick + 1));
        if (happened == 0 || ++played_[event.tick] > happened) {
            journal_->fail("view", "event", "{} plays a {} event of tick {} once too often", name_,
                           name_of(event.type), event.tick);
        }
    }
}

void ClientWatch::check_ending(bool superseded) {
    const std::optional<Fatal> fatal = client_->fatal();
    if (!fatal) {
        journal_->mark(left ? Mark::left : Mark::gave_up);
        if (!left && !token_.empty()) {
            journal_->fail("link", "gave_up", "{} stopped trying to get its seat back", name_);
        }
    } else if (fatal == Fatal::evicted) {
        journal_->mark(kicked_ ? Mark::kicked : Mark::evicted);
        if (!kicked_ && !superseded) {
            journal_->fail("link", "evicted", "{} was evicted, though no newer page has come for its seat",
                           name_);
        }
    } else if (fatal == Fatal::room_full) {
        journal_->mark(Mark::room_full);
    } else if (fatal == Fatal::room_gone && room_->room() == nullptr) {
        journal_->mark(Mark::room_gone);
    } else if (fatal != Fatal::protocol_mismatch || !misbehaved) {
        journal_->fail("link", "fatal", "{} ended with {}, for no reason", name_, word_for(*fatal));
    }
}

}  // namespace undercooked::network
