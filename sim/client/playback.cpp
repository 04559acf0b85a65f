// Others are drawn between two snapshots, and never beyond the newest.
#include "sim/client/playback.hpp"

#include "sim/protocol/words.hpp"

namespace undercooked {
namespace {

/// A tab that comes back from hiding does not play everything that it missed.
constexpr Tick keep_events_ticks = ticks_per_second;

}  // namespace

void Playback::clear() {
    count_ = 0;
    events_.clear();
    prediction.restart();
}

Received Playback::receive(std::string_view frame, unsigned own_seats, Micros now) {
    const Received received = stream_.read(frame);
    if (received == Received::setup || !stream_.level) {
        clear();
        clock.restart(now + stream_.start_in_us, now);
    }
    if (received != Received::snapshot) {
        return received;
    }
    const Tick tick = stream_.state.tick;
    // The first snapshot is sent on joining, not on its tick.
    if (count_ > 0) {
        clock.saw_tick(tick, now);
    }
    buffer_[count_++ % buffer_.size()] = stream_.state;
    prediction.confirm(stream_, own_seats);
    std::erase_if(events_,
                  [&](const WaitingEvent& old) { return old.event.tick < tick - keep_events_ticks; });
    for (const Event& event : stream_.events) {
        if (events_.size() < Events::capacity) {
            events_.push_back({event});
        }
    }
    return received;
}

void Playback::interpolate(Micros shown_us) {
    std::size_t age = 0;
    while (age + 1 < std::min(count_, buffer_.size()) && recent(age).tick * tick_us > shown_us) {
        ++age;
    }
    const State& from = recent(age);
    const State& to = recent(age == 0 ? 0 : age - 1);
    const Micros span_us = (to.tick - from.tick) * tick_us;
    const Micros into_us = std::clamp<Micros>(shown_us - from.tick * tick_us, 0, span_us);
    const float fraction = span_us == 0 ? 0 : static_cast<float>(into_us) / static_cast<float>(span_us);
    view_.kitchen = 2 * into_us < span_us ? from : to;
    view_.lead_ticks = 0;
    view_.lead = 0;
    view_.tick = static_cast<float>(from.tick) + static_cast<float>(into_us) / tick_us;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        view_.spots[seat] = spot_between(from.position[seat], to.position[seat], fraction);
    }
}

Foreground Playback::release_events(unsigned own_seats) {
    const Tick shown = view_.kitchen.tick;
    Foreground foreground(*stream_.level, own_seats);
    view_.events.clear();
    for (auto& [event, played] : events_) {
        const bool predicted = has_seat(own_seats, event.cook) || (own_seats != 0 && is_of_a_throw(event));
        if (!played && (predicted || event.tick <= shown)) {
            played = true;
            view_.events.push_back(event);
        }
        if (event.tick > shown) {
            foreground.follow(event);
        }
    }
    std::erase_if(events_, [&](const WaitingEvent& waiting) { return waiting.event.tick <= shown; });
    return foreground;
}

const View* Playback::view(unsigned own_seats, Micros now) {
    if (count_ == 0) {
        return nullptr;
    }
    interpolate(clock.shown_us(now));
    const Foreground foreground = release_events(own_seats);
    if (own_seats != 0 && stream_.in_step) {
        prediction.overlay(view_, stream_, own_seats, clock.predicted_us(now), foreground);
    }
    return &view_;
}

}  // namespace undercooked
