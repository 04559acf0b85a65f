// The round: its countdown, its ticks, and its end.
#include <fmt/core.h>

#include "server/rooms/room.hpp"
#include "sim/content/replay_file.hpp"

namespace undercooked {

Room::Outcome Room::why_not_begin() const {
    if (world_.drain_deadline != never_us) {
        return Refusal{"draining", "The server is stopping."};
    }
    if (roster_.crew() < venue().min_cooks) {
        return Refusal{"too_few_cooks", "This kitchen needs more cooks. A bot will do."};
    }
    if (roster_.crew() > venue().max_cooks) {
        return Refusal{"too_many_cooks", "This kitchen has no room for so many cooks."};
    }
    return {};
}

Room::Outcome Room::why_not_start() const {
    if (phase_ != Phase::lobby) {
        return Refusal{"wrong_state", "A round has begun already."};
    }
    const Outcome refusal = why_not_begin();
    return refusal || roster_.all_ready() ? refusal : Refusal{"not_ready", "Not everyone is ready."};
}

void Room::begin_round(Micros now) {
    live_ = std::make_unique<LiveRound>(world_.bench, venue().kitchen,
                                        venue().seed.value_or(world_.outside.entropy()), roster_.crew());
    roster_.close_gaps();
    phase_ = Phase::countdown;
    ++rounds_begun_;
    zero_at_ = world_.metronome.add(*this, now + countdown_us, now);
    // Anyone whose seat has moved hears of that first.
    settle(now);
    broadcast(message("countdown").set("seconds", countdown_us / second_us).merge(round_fields().str()));
    for (const Guest& guest : roster_.guests) {
        if (guest.connection != nullptr && !guest.connection->wants_json) {
            send_stream(*guest.connection, now);
        }
    }
}

void Room::send_stream(Connection& to, Micros now) {
    if (!to.wants_json) {
        world_.courier.send(
            to, {FrameKind::binary, as_payload(setup_frame(live_->round().level(), zero_at_ - now))});
        world_.courier.send(to,
                            {FrameKind::binary, as_payload(catch_up_frame(live_->shown(), live_->notes()))});
    } else if (phase_ != Phase::countdown) {
        world_.courier.send(to, {FrameKind::text, live_->snap_json(false)});
    }
}

bool Room::beat(Micros now) {
    if (phase_ == Phase::countdown && now >= zero_at_) {
        phase_ = Phase::playing;
        settle(now);
    }
    if (phase_ != Phase::playing) {
        return in_round();
    }
    const State& state = live_->round().state();
    const auto due = static_cast<Tick>(std::min<Micros>((now - zero_at_) / tick_us - state.tick, never));
    // Players would rather have a pause than watch a minute go by at once.
    const Micros skipped_us = std::max(0, due - max_catch_up_ticks) * tick_us;
    zero_at_ += skipped_us;
    while (phase_ == Phase::playing && zero_at_ + (state.tick + 1) * tick_us <= now) {
        world_.metrics.count_tick(now - zero_at_ - (state.tick + 1) * tick_us + skipped_us);
        run_tick();
        if (live_->round().failure() ||
            (state.verdict != Verdict::playing && state.tick >= state.decided_at + settle_ticks)) {
            end_round(now);
        }
    }
    return in_round();
}

void Room::run_tick() {
    const auto frame = live_->tick(roster_.bot_seats(live_->round().state().crew));
    if (!frame) {
        return;
    }
    std::string json_frame;
    for (const Guest& guest : roster_.guests) {
        Connection* to = guest.connection;
        if (to == nullptr) {
            continue;
        }
        if (to->wants_json && json_frame.empty()) {
            append_frame(json_frame, {FrameKind::text, live_->snap_json(true)});
        }
        world_.courier.send_framed(*to, to->wants_json ? json_frame : *frame);
    }
}

void Room::abort_round(Micros now) {
    live_->command(Command::abort);
    run_tick();
    end_round(now);
}

void Room::end_round(Micros now) {
    last_round_ = std::make_shared<const Replay>(live_->round().replay());
    State end = live_->shown();
    if (const auto& failure = live_->round().failure()) {
        end.verdict = Verdict::aborted;
        end.decided_at = end.tick;
        ++world_.metrics.check_failures;
        world_.outside.report(
            {fmt::format("{} failed at tick {}: {}", failure->check, failure->tick, failure->message),
             replay_json(*last_round_)});
        broadcast(
            error_message("round_aborted", false, "The kitchen broke, so the round was stopped. Sorry!"));
    }
    const bool next_was_open = next_level().has_value();
    progress_.record(level_, end);
    ++world_.metrics.rounds;
    phase_ = Phase::round_end;
    active_at_ = now;
    const JsonText result = result_message(end, !next_was_open && next_level());
    last_result_ = result.str();
    broadcast(result);
    settle(now);
}

void Room::enter_lobby() {
    phase_ = Phase::lobby;
    live_.reset();
    for (Guest& guest : roster_.guests) {
        guest.ready = false;
    }
}

}  // namespace undercooked
