// A room's life and its rounds: when they may begin and end, and the pace of their ticks.
#include "fuzz/network/check/room_watch.hpp"

namespace undercooked::network {

RoomWatch::RoomWatch(Journal& journal, RoomCode room_code, int index)
    : code(room_code),
      name(fmt::format("room {}", index)),
      journal_(&journal),
      occupied_at_(journal.now),
      stirred_at_(journal.now) {}

void RoomWatch::observe(const Room* room, const Occasion& occasion) {
    if (room == nullptr) {
        if (std::exchange(room_, nullptr) != nullptr) {
            check_going(occasion);
        }
        return;
    }
    room_ = room;
    follow_round(occasion);
    if (std::exchange(phase_, room->phase()) != room->phase()) {
        stirred_at_ = journal_->now;
        journal_->note("server", "{} enters {}", name, word_for(phase_));
    }
    check_guests(occasion);
    check_seats(occasion);
    check_host();
}

void RoomWatch::check_going(const Occasion& occasion) {
    const Micros now = journal_->now;
    const bool draining = occasion.drain_deadline != never_us;
    const Micros empty_timeout_us = occasion.limits->empty_room_timeout_s * second_us;
    journal_->note("server", "{} closes", name);
    if (in_round()) {
        rounds.back().cut_short = true;
        journal_->mark(Mark::drained_mid_round, draining && occupied_);
    }
    if (draining) {
        const bool awaited = std::ranges::any_of(sitters_, [&](const Sitter& sitter) {
            return !sitter.token.empty() && now - sitter.seen_at < std::min(away_after_us, empty_timeout_us);
        });
        // A round that ends by itself in this instant takes its room with it.
        if (in_round() && (occupied_ || awaited) && now < occasion.drain_deadline &&
            rounds.back().state().verdict == Verdict::playing) {
            journal_->fail("rooms", "drained_early", "{} was closed in mid-round, before the deadline", name);
        }
    } else if (!occupied_) {
        if (now - occupied_at_ < empty_timeout_us) {
            journal_->fail("rooms", "expired_early", "{} was closed after only {} ms empty", name,
                           (now - occupied_at_) / millisecond_us);
        }
    } else if (in_round() || now - stirred_at_ < occasion.limits->idle_room_timeout_s * second_us) {
        journal_->fail("rooms", "closed_in_use", "{} was closed with people in it", name);
    }
}

void RoomWatch::follow_round(const Occasion& occasion) {
    const BareRound* round = room_->live_round() == nullptr ? nullptr : &room_->live_round()->round();
    const Replay* recording = room_->last_round().get();
    if (in_round()) {
        RoundWatch& watch = rounds.back();
        const Tick before = watch.state().tick;
        if (round == round_) {
            watch.follow(*round, bot_seats_);
        }
        if (recording != recording_) {
            watch.finish(*recording, bot_seats_);
        } else if (phase_ == Phase::playing && room_->phase() != Phase::playing) {
            journal_->fail("recording", "missing", "{} ended a round, and kept no recording of it", name);
        } else if (occasion.advanced) {
            check_pace(watch.state().tick - before, occasion);
        }
    }
    recording_ = recording;
    if (std::exchange(round_, round) != round && round != nullptr) {
        check_beginning(occasion);
        rounds.emplace_back(*journal_, fmt::format("round {} in {}", rounds.size() + 1, name), *round);
        // The room's first beat may be up to a tick after the countdown.
        ticked_at_ = journal_->now + countdown_us + tick_us;
    }
}

void RoomWatch::check_beginning(const Occasion& occasion) {
    if (occasion.drain_deadline != never_us) {
        journal_->fail("rooms", "began_in_drain", "{} began a round while the server was stopping", name);
    }
    for (const Chair& chair : room_->roster().chairs) {
        if (phase_ == Phase::lobby && chair.owner && chair.owner->connection && !chair.owner->ready) {
            journal_->fail("rooms", "not_ready", "{} began a round before {} was ready", name, chair.name);
        }
    }
}

void RoomWatch::check_pace(Tick ticks_run, const Occasion& occasion) {
    const Micros since_us = journal_->now - ticked_at_;
    const bool paused = occasion.paused_until >= ticked_at_ - tick_us;
    const bool first = rounds.back().state().tick == ticks_run;
    journal_->mark(Mark::round_caught_up, ticks_run > 1);
    if (ticks_run > (paused ? ticks_per_second / 2 : 1) ||
        (ticks_run == 1 && !paused && since_us < (first ? 0 : tick_us))) {
        journal_->fail("pace", "rushed", "{} ran {} ticks, {} ms after its last", name, ticks_run,
                       since_us / millisecond_us);
    } else if (since_us > tick_us && (ticks_run == 0 || !paused)) {
        journal_->fail("pace", "late", "{} went {} ms without a tick", name, since_us / millisecond_us);
    }
    ticked_at_ = ticks_run > 0 ? journal_->now : ticked_at_;
}

Truth RoomWatch::truth_for(const Connection& connection) const {
    const Roster& roster = room_->roster();
    const Guest* guest = &*std::ranges::find(roster.guests, &connection, &Guest::connection);
    return {.known = true,
            .host = roster.host == guest,
            .phase = room_->phase(),
            .seats = roster.seats_of(guest),
            .tick = round_ == nullptr ? -1 : round_->state().tick};
}

}  // namespace undercooked::network
