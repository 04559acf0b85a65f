// What a script's steps do to a tab and its socket.
#include "fuzz/network/world/tab.hpp"

namespace undercooked::network {
namespace {

/// In a flood, `#` counts up from a number above any that the client has used, and `?` alternates.
std::string flood_text(std::string_view form, std::int64_t count) {
    std::string text;
    for (const char letter : form) {
        letter == '#'   ? text += std::to_string(count)
        : letter == '?' ? text += count % 2 == 0 ? "true" : "false"
                        : text += letter;
    }
    return text;
}

}  // namespace

bool Tab::suffer(const Step& step) {
    const Micros now = journal_.now;
    const Micros until = now + step.for_ms * millisecond_us;
    wake_clock();
    if (now < asleep_until_ && (has_text(step.deed) || step.deed == Deed::sleep || step.deed == Deed::hide)) {
        return false;
    }
    if (step.deed == Deed::say) {
        const bool heard = client_.link() == Link::joined;
        say(step.text);
        send_outgoing();
        if (watch_.left) {
            upkeep();
        }
        return heard;
    }
    if (step.deed == Deed::hide) {
        for (Seat seat = 0; seat < max_cooks; ++seat) {
            client_.set_control(seat, fingers_.held[seat] = {}, clock());
        }
        send_outgoing();
        watch_.rest();
        hidden_until_ = until;
        frame_at_ = now;
        return true;
    }
    if (step.deed == Deed::sleep) {
        asleep_until_ = until;
        // Some browsers count the time asleep, and some do not.
        clock_stopped_at_ = random_.below(2) == 0 ? now : never_us;
    }
    return socket_ != nullptr && disturb(*socket_, step);
}

bool Tab::disturb(Socket& socket, const Step& step) {
    const Micros now = journal_.now;
    const Micros until = now + step.for_ms * millisecond_us;
    if (has_text(step.deed) && !socket_open_) {
        return false;
    }
    socket.troubled = true;
    watch_.misbehaved |= has_text(step.deed);
    switch (step.deed) {
        case Deed::cut:
            socket.reset(socket.up, now);
            socket.reset(socket.down, now);
            break;
        case Deed::cut_near:
            socket.up.hold(never_us);
            socket.reset(socket.down, now);
            break;
        case Deed::cut_far:
            socket.reset(socket.up, now);
            socket.down.hold(never_us);
            break;
        case Deed::half_open:
            socket.up.hold(never_us);
            socket.down.hold(never_us);
            break;
        case Deed::stop_reading:
            deaf_until_ = until;
            socket.down.hold(until);
            break;
        case Deed::stall_up:
            socket.up.hold(until);
            break;
        case Deed::send_text:
        case Deed::send_bytes:
            socket.send_up({step.deed == Deed::send_text ? FrameKind::text : FrameKind::binary, step.text},
                           now);
            break;
        case Deed::flood:
            for (int count = 0; count < step.times; ++count) {
                socket.send_up({FrameKind::text, flood_text(step.text, now + count)}, now);
            }
            break;
        default:
            socket.up.hold(until);
            socket.down.hold(until);
    }
    return true;
}

void Tab::calm() {
    asleep_until_ = std::min(asleep_until_, journal_.now);
    hidden_until_ = deaf_until_ = 0;
    frame_at_ = journal_.now;
}

}  // namespace undercooked::network
