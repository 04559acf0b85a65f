// Feeds one room whatever six connections might send, and holds it to its promises.
//
// Each line is one step. Its first byte picks the connection and its second what happens: `t` sends the rest
// as text and `b` as binary, `h` says hello with the token of the guest that the rest picks, `x` breaks the
// connection, `w` lets time pass and `d` drains.
#include <cstdio>
#include <cstdlib>

#include "server/rooms/hub.hpp"
#include "sim/content/catalogue.hpp"
#include "sim/content/text.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked {
namespace {

void require(bool holds, std::string_view promise) {
    if (!holds) {
        std::fprintf(stderr, "broken: %.*s\n", static_cast<int>(promise.size()), promise.data());
        std::abort();
    }
}

void check_roster(const Room& room) {
    const Roster& roster = room.roster();
    for (const Guest& guest : roster.guests) {
        const bool seated = roster.seats_of(&guest) != 0;
        require(guest.connection == nullptr || guest.connection->room == &room,
                "a guest's connection is here");
        require(seated || guest.connection != nullptr, "only a seat outlives a connection");
        require(!seated || (roster.host != nullptr && !guest.waiting), "a room with a player has a host");
        require(!seated || !guest.connection || roster.host->connection,
                "the host is present if any player is");
    }
    require((room.live_round() == nullptr) == (room.phase() == Phase::lobby), "only a lobby has no round");
}

class Session {
public:
    explicit Session(const Campaign& campaign)
        : hub_(campaign, {.max_spectators = 2, .empty_room_timeout_s = 20},
               {[this] { return random_.next(); }, [](const Incident& bug) { require(false, bug.what); }}) {}

    void take_step(std::string_view step) {
        Connection*& connection = connections_[static_cast<unsigned char>(step[0]) % connections_.size()];
        connection = connection != nullptr ? connection : &hub_.open(code_, now_);
        const std::string_view rest = step.substr(2);
        const unsigned amount = rest.empty() ? 0 : static_cast<unsigned char>(rest[0]);
        if (step[1] == 'x') {
            hub_.closed(*std::exchange(connection, nullptr), now_);
        } else if (step[1] == 'w') {
            hub_.advance(now_ += amount * tick_us);
        } else if (step[1] == 'd') {
            hub_.drain(now_, amount * tick_us);
        } else if (step[1] == 'h') {
            hub_.receive(*connection, {FrameKind::text, hello_as(amount)}, now_);
        } else {
            hub_.receive(*connection, {step[1] == 'b' ? FrameKind::binary : FrameKind::text, rest}, now_);
        }
        hub_.flush([this](Connection& to) { deliver(to); });
        if (const Room* room = hub_.find_room(code_)) {
            check_roster(*room);
        }
    }

private:
    [[nodiscard]] std::string hello_as(unsigned pick) const {
        JsonText hello = message("hello").set("protocol", protocol_version);
        if (const Room* room = hub_.find_room(code_);
            room != nullptr && pick != 0 && !room->roster().guests.empty()) {
            const auto& guests = room->roster().guests;
            hello.set("token", std::next(guests.begin(), pick % std::ssize(guests))->token);
        }
        return hello.str();
    }

    void deliver(Connection& to) {
        std::string_view bytes = to.outbox;
        while (const auto frame = take_frame(bytes)) {
            require(frame->kind != FrameKind::text || JsonSpan::parse(frame->payload)["type"],
                    "text is a message");
            require(
                frame->kind != FrameKind::text || valid_utf8_bytes(frame->payload) == frame->payload.size(),
                "text is UTF-8");
        }
        require(bytes.empty(), "only whole frames are queued");
        to.outbox.clear();
        if (to.stage >= Stage::closing) {
            *std::ranges::find(connections_, &to) = nullptr;
            hub_.closed(to, now_);
        }
    }

    Random random_{1};
    Hub hub_;
    Micros now_ = 0;
    RoomCode code_ = *hub_.create_room(now_);
    std::array<Connection*, 6> connections_{};
};

}  // namespace
}  // namespace undercooked

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercooked;
    static const Campaign campaign(built_in_catalogue()->levels);
    Session session(campaign);
    for (std::string_view rest = as_payload({data, size}); !rest.empty();) {
        const std::string_view step = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(step.size() + 1, rest.size()));
        if (step.size() >= 2) {
            session.take_step(step);
        }
    }
    return 0;
}
