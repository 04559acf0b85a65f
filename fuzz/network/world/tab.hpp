// One browser tab: the real client, driven as the page's JavaScript drives it, with a person in front of it.
#pragma once

#include "fuzz/network/check/client_watch.hpp"
#include "fuzz/network/world/backend.hpp"
#include "fuzz/network/world/habits.hpp"

namespace undercooked::network {

class Tab {
public:
    /// It starts with whatever token the visitor has.
    Tab(Journal& journal, Backend& backend, Visitor& who, const Script& script);
    Tab(const Tab&) = delete;
    Tab& operator=(const Tab&) = delete;

    [[nodiscard]] Micros due() const {
        return std::max(asleep_until_,
                        socket_ == nullptr ? frame_at_ : std::min(frame_at_, socket_->down.due()));
    }
    /// Takes what has arrived, or else draws a frame.
    void run();

    /// False if the step found nothing to act on. In faults.cpp.
    bool suffer(const Step& step);
    /// Wakes up, comes into view and reads again.
    void calm();
    /// Says `leave` first if it is `polite` and can.
    void close(bool polite = false);

    [[nodiscard]] bool closed() const { return closed_; }
    [[nodiscard]] const Client& client() const { return client_; }
    [[nodiscard]] Micros agreed_at() const { return watch_.agreed_at(); }

    Visitor& visitor;
    /// The person's name, with a mark for each page before this one: `ann`, `ann'`, `ann''`.
    const std::string name;

private:
    /// A page's clock starts with the page, runs at its own rate, and may stop during a sleep.
    [[nodiscard]] Micros clock() const;
    void wake_clock();
    void take(const Packet& packet);
    void take(Frame frame, Micros sent_at);
    void lose_socket(std::uint16_t code);
    void draw_frame();
    void steer(Seat seat, Control control);
    void say(std::string_view text);
    void upkeep();
    void send_outgoing();
    void abandon_socket();
    bool disturb(Socket& socket, const Step& step);

    Journal& journal_;
    Backend& backend_;
    const int page_;
    Random random_;
    Client client_;
    ClientWatch watch_;
    Fingers fingers_;
    Socket* socket_ = nullptr;
    /// Whether the socket's handshake has come back.
    bool socket_open_ = false;
    int sockets_ = 0;
    bool welcomed_ = false;
    bool closed_ = false;
    std::string lobby_;
    std::uint64_t json_seq_ = 0;

    Micros clock_zero_at_;
    Micros clock_stopped_at_ = never_us;
    Micros frame_at_;
    Micros picture_at_ = 0;
    Micros think_at_ = 0;
    Micros asleep_until_ = 0;
    Micros hidden_until_ = 0;
    Micros deaf_until_ = 0;
};

}  // namespace undercooked::network
