// A substep is so cheap that every frame predicts afresh from the snapshot; nothing is rolled back.
#include "sim/client/prediction.hpp"

#include <cmath>

#include "sim/kernel/step.hpp"
#include "sim/protocol/words.hpp"

namespace undercooked {
namespace {

constexpr float ease_error_over_us = 80'000;
/// Easing across more tiles than this would slide a cook through the furniture.
constexpr float jump_beyond_tiles = 2;

/// A cook's aim is the move that it holds, except that a stun freezes the aim.
Control held_control(const SnapshotReader& stream, Seat seat, std::optional<Move> applied) {
    const State& state = stream.state;
    const Move aim(state.aim[seat].x, state.aim[seat].y);
    const Move held = state.tick <= state.stunned_until[seat] ? applied.value_or(aim) : aim;
    return {has_seat(stream.notes.moving, seat) ? held : Move(), state.buttons[seat]};
}

}  // namespace

void Prediction::restart() {
    for (InputQueue& queue : unconfirmed_) {
        queue.clear();
    }
    applied_ = {};
    drawn_tick_ = -1;
    errors_ = {};
}

void Prediction::confirm(const SnapshotReader& stream, unsigned own_seats) {
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if (const auto move = unconfirmed_[seat].forget_through(stream.notes.acks[seat].seq)) {
            applied_[seat] = move;
        }
    }
    reconcile(stream.state, own_seats);
}

void Prediction::reconcile(const State& state, unsigned own_seats) {
    if (state.tick != drawn_tick_) {
        return;
    }
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        if (has_seat(own_seats, seat) && state.position[seat] != drawn_[seat]) {
            ++corrections_;
            Spot& error = errors_[seat];
            error.x += static_cast<float>(drawn_[seat].x - state.position[seat].x) / tile_size;
            error.y += static_cast<float>(drawn_[seat].y - state.position[seat].y) / tile_size;
            error = std::abs(error.x) + std::abs(error.y) > jump_beyond_tiles ? Spot{} : error;
        }
    }
    drawn_ = state.position;
}

PerCook<Point> Prediction::run_to(Tick tick, const SnapshotReader& stream, unsigned own_seats,
                                  Foreground& foreground) {
    ahead_ = stream.state;
    PerCook<InputQueue> queues = unconfirmed_;
    InputBuilder inputs;
    for (Seat seat = 0; seat < ahead_.crew; ++seat) {
        inputs.set(seat, held_control(stream, seat, applied_[seat]));
    }
    inputs.next();
    PerCook<Point> positions{};
    while (ahead_.tick <= tick) {
        reconcile(ahead_, own_seats);
        positions = ahead_.position;
        for (Seat seat = 0; seat < ahead_.crew; ++seat) {
            if (const auto input = queues[seat].take(ahead_.tick + 1, inputs.control(seat).buttons)) {
                inputs.set(seat, input->control);
            }
        }
        step(*stream.level, ahead_, inputs.next(), events_);
        for (const Event& event : events_) {
            foreground.follow(event);
        }
    }
    return positions;
}

void Prediction::overlay(View& view, const SnapshotReader& stream, unsigned own_seats, Micros predicted_us,
                         Foreground foreground) {
    const Tick confirmed = stream.state.tick;
    const Micros time_us =
        std::clamp(predicted_us, confirmed * tick_us, (confirmed + max_prediction_ticks) * tick_us);
    const auto tick = static_cast<Tick>(time_us / tick_us);
    const float kept = 1 / (1 + static_cast<float>(std::abs(predicted_us - drawn_us_)) / ease_error_over_us);
    drawn_ = run_to(tick, stream, own_seats, foreground);
    drawn_tick_ = tick;
    drawn_us_ = predicted_us;

    State& kitchen = view.kitchen;
    // Your cook must meet a gate or a spill when the picture says so.
    kitchen.hazards = ahead_.hazards;
    view.lead_ticks = ahead_.tick - kitchen.tick;
    view.lead = static_cast<float>(time_us) / tick_us - view.tick;
    for (Seat seat = 0; seat < ahead_.crew; ++seat) {
        if (has_seat(foreground.hands, seat)) {
            kitchen.cooks[seat] = ahead_.cooks[seat];
        }
        if (!has_seat(own_seats, seat)) {
            continue;
        }
        Spot& error = errors_[seat];
        error = {error.x * kept, error.y * kept};
        const Spot spot = spot_between(drawn_[seat], ahead_.position[seat],
                                       static_cast<float>(time_us % tick_us) / tick_us);
        view.spots[seat] = {spot.x + error.x, spot.y + error.y};
        kitchen.position[seat] = ahead_.position[seat];
        kitchen.velocity[seat] = ahead_.velocity[seat];
        kitchen.aim[seat] = ahead_.aim[seat];
        kitchen.buttons[seat] = ahead_.buttons[seat];
        kitchen.working_at[seat] = ahead_.working_at[seat];
        kitchen.stunned_until[seat] = ahead_.stunned_until[seat] - view.lead_ticks;
        foreground.fixtures[ahead_.working_at[seat]] = true;
    }
    for (std::size_t id = 0; id < kitchen.fixtures.size(); ++id) {
        if (foreground.fixtures[id]) {
            kitchen.fixtures[id] = ahead_.fixtures[id];
        }
    }
}

}  // namespace undercooked
