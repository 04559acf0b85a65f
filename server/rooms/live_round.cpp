// This is the tick path: once a round has begun, it allocates only for JSON, the bot and a burst of input.
#include "server/rooms/live_round.hpp"

#include <algorithm>
#include <utility>

#include "sim/check/stock.hpp"
#include "sim/content/report.hpp"
#include "sim/protocol/frame.hpp"
#include "sim/protocol/words.hpp"

namespace undercooked {
namespace {

/// Room for every cook changing on every tick of a quarter of an hour. Untouched pages cost no memory.
constexpr Tick max_reserved_ticks = 15 * 60 * ticks_per_second;
/// More than the most crowded kitchen's full snapshot.
constexpr std::size_t reserved_frame_bytes = 1024 + 32 * max_fixtures;

}  // namespace

Workbench::Workbench() {
    snapshot.reserve(reserved_frame_bytes);
    framed.reserve(reserved_frame_bytes);
}

LiveRound::LiveRound(Workbench& bench, std::shared_ptr<const Kitchen> kitchen, std::uint64_t seed, int crew)
    : bench_(bench), round_(std::move(kitchen), seed, crew) {
    round_.reserve(static_cast<std::size_t>(crew) *
                   std::min(round_.level().time_ticks + 1, max_reserved_ticks));
}

bool LiveRound::receive(SeatInput input) {
    Feed& feed = feeds_[input.seat];
    const Tick now = round_.state().tick;
    if (feed.newest && input.seq <= feed.newest->seq) {
        feed.heard_at = input.seq == feed.newest->seq ? now : feed.heard_at;
        // A repeat that comes after a lapse takes up the move again; a button is never pressed twice.
        if (feed.heard_at == now && feed.queue.size() == 0) {
            feed.held.move = feed.newest->control.move;
        }
        return true;
    }
    input.tick = std::min(input.tick, now + max_input_lead_ticks);
    input.control = within_level(round_.level(), input.control);
    input.arrival = ++arrivals_;
    if (!feed.queue.push(input)) {
        return false;
    }
    feed.newest = input;
    feed.heard_at = now;
    return true;
}

void LiveRound::hand_over(Seat seat) {
    Feed& feed = feeds_[seat];
    feed.queue.disown();
    feed.newest.reset();
    feed.handed_over = true;
}

std::uint32_t LiveRound::take_input(Seat seat, Tick tick) {
    Feed& feed = feeds_[seat];
    if (std::exchange(feed.handed_over, false)) {
        notes_.acks[seat] = {0, tick};
    }
    if (const auto input = feed.queue.take(tick, feed.held.buttons)) {
        feed.held = input->control;
        feed.heard_at = tick - 1;
        notes_.acks[seat] = {input->seq, tick};
        return input->arrival;
    }
    if (tick - feed.heard_at > input_lapse_ticks) {
        feed.held = {};
    }
    return 0;
}

PerCook<Control> LiveRound::bot_controls(Seats seats) {
    if (!bot_) {
        bot_ = std::make_unique<BotSeats>(round_.level());
    }
    const State& state = round_.state();
    bot_->bot.leave_plating_to_people(teaching_ && state.served == 0 && state.tick < learning_ticks);
    return bot_->bot.controls(state, bot_->last_events, seats);
}

void LiveRound::gather_input(Seats bot_seats) {
    const State& state = round_.state();
    PerCook<Control> controls = bot_seats == 0 ? PerCook<Control>{} : bot_controls(bot_seats);
    // Arrival in the high bits and the seat in the low, so that sorting gives the order of contests.
    PerCook<std::uint64_t> order{};
    notes_.moving = 0;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        order[seat] = std::uint64_t{take_input(seat, state.tick + 1)} * max_cooks + seat;
        controls[seat] = has_seat(bot_seats, seat) ? controls[seat] : feeds_[seat].held;
        notes_.moving |= controls[seat].move == Move() ? 0 : seat_bit(seat);
    }
    std::ranges::sort(order);
    if (state.verdict == Verdict::playing) {
        for (const std::uint64_t key : order) {
            round_.inputs().set(key % max_cooks, controls[key % max_cooks]);
        }
    }
    round_.inputs().command(std::exchange(command_, Command::none));
}

std::optional<std::string_view> LiveRound::tick(Seats bot_seats) {
    const State& state = round_.state();
    check::copy_state(round_.level(), bench_.before, state);
    check::copy_state(round_.level(), bench_.last.state, state);
    bench_.last.notes = notes_;
    gather_input(bot_seats);
    if (!round_.advance(bench_.before, bench_.events)) {
        last_sound_ = std::make_unique<const State>(bench_.last.state);
        notes_ = bench_.last.notes;
        return std::nullopt;
    }
    if (bot_) {
        bot_->last_events.resize(bench_.events.size());
        std::ranges::copy(bench_.events, bot_->last_events.begin());
    }
    write_snapshot(bench_.snapshot, bench_.last, state, notes_, bench_.events);
    bench_.framed.clear();
    append_frame(bench_.framed, {FrameKind::binary, as_payload(bench_.snapshot)});
    return bench_.framed;
}

std::string LiveRound::snap_json(bool with_events) const {
    const State& state = shown();
    std::vector<std::string> acks;
    for (const Ack& ack : std::span(notes_.acks).first(state.crew)) {
        acks.push_back(JsonObject().number("seq", ack.seq).number("tick", ack.tick).line());
    }
    JsonObject snap;
    add_state(snap.text("type", "snap").number("t", state.tick), round_.kitchen(), state);
    return snap.raw("events", with_events ? events_json(round_.kitchen(), bench_.events) : "[]")
        .raw("acks", json_list(acks))
        .line();
}

}  // namespace undercooked
